//! Puzzles that describe each cell apart: as an object, an element, or a row, a column and a digit.

use super::cell;
use crate::engine::grid::{CLASSIC, Cell, Digit, DigitSet, Position};
use crate::exchange::candidates::note;
use crate::exchange::text::{counted, quoted, variant};

/// No puzzle with fewer givens has one solution, so a shorter list is something else.
pub const FEWEST_CELLS: usize = 17;
/// The cells kept of one list. Any list that is a puzzle is shorter.
pub const MOST_CELLS: usize = 1024;

/// What the members or attributes of one cell say.
#[derive(Clone, Default)]
pub struct Described {
    row: Option<usize>,
    column: Option<usize>,
    index: Option<usize>,
    /// The digit or blank, or the text that is neither.
    value: Option<Result<Option<Digit>, String>>,
    is_given: Option<bool>,
    marks: DigitSet,
    region: Option<usize>,
}

impl Described {
    pub fn at(row: usize, column: usize, digit: Option<Digit>) -> Self {
        Self { row: Some(row), column: Some(column), value: Some(Ok(digit)), ..Self::default() }
    }

    /// Takes one member. A list is given as its items with spaces between them.
    pub fn set(&mut self, name: &str, text: &str) {
        let name: String = name.chars().take(40).filter(char::is_ascii_alphabetic).collect();
        let (name, text) = (name.to_ascii_lowercase(), text.trim());
        let name = ["data", "is"].iter().find_map(|lead| name.strip_prefix(lead)).unwrap_or(&name);
        let number = text.parse().ok();
        let flag = match text {
            "true" | "True" | "yes" | "1" => Some(true),
            "false" | "False" | "no" | "0" => Some(false),
            _ => None,
        };
        match name {
            "row" | "rowindex" | "r" | "y" => self.row = number.or(self.row),
            "column" | "col" | "columnindex" | "colindex" | "c" | "x" => {
                self.column = number.or(self.column)
            }
            "position" | "pos" | "index" | "idx" => match text.split_once([' ', ',']) {
                Some((row, column)) => {
                    (self.row, self.column) = (row.parse().ok(), column.trim().parse().ok())
                }
                None => self.index = number,
            },
            "value" | "val" | "v" | "digit" | "number" | "num" => {
                self.value = Some(cell::parse(text).ok_or_else(|| quoted(text)))
            }
            "given" | "fixed" | "clue" | "locked" | "readonly" | "initial" | "original"
            | "prefilled" => self.is_given = flag,
            "editable" => self.is_given = flag.map(|editable| !editable),
            "region" => self.region = number,
            // Marks with a 0 are flags or count from zero, and are no list of digits.
            _ if text.contains('0') => {}
            _ if name.ends_with("marks") || matches!(name, "notes" | "candidates") => {
                text.chars().filter_map(Digit::from_char).for_each(|mark| self.marks.insert(mark))
            }
            _ => {}
        }
    }

    pub fn has_place(&self) -> bool {
        self.row.is_some() && self.column.is_some()
    }

    pub fn has_value(&self) -> bool {
        matches!(self.value, Some(Ok(_)))
    }
}

/// Reads the cells, unless they are too few, or too unlike cells, to be meant as a puzzle.
pub fn read(cells: &[Described]) -> Option<Result<Position, String>> {
    let strays = cells.iter().filter(|cell| matches!(cell.value, Some(Err(_)))).count();
    let has_values = cells.iter().filter(|cell| cell.has_value()).count() > strays;
    if !has_values {
        return (cells.len() == 81 && strays == 0).then(|| {
            Err("found 81 cells, but none has a \"value\", \"digit\" or \"number\"".to_owned())
        });
    }
    (cells.len() >= FEWEST_CELLS).then(|| position(cells))
}

/// Reads cells that are certainly meant as a puzzle.
pub fn position(cells: &[Described]) -> Result<Position, String> {
    let flags_givens = cells.iter().any(|cell| cell.is_given == Some(true));
    let mut position = Position::BLANK;
    let mut seen = [false; 81];
    for (described, cell) in cells.iter().zip(places(cells)?) {
        if std::mem::replace(&mut seen[cell.index()], true) {
            return Err(format!("the list of cells has {cell} twice"));
        }
        if described.region.is_some_and(|region| region != cell.block(&CLASSIC).number()) {
            return Err(variant("a jigsaw Sudoku"));
        }
        let digit = described.value.clone().unwrap_or(Ok(None));
        let digit =
            digit.map_err(|text| format!("{cell} is {text}, which is not a digit or a blank"))?;
        if described.is_given.unwrap_or(!flags_givens) {
            position.puzzle.givens[cell] = digit;
        } else {
            position.entries[cell] = digit;
        }
        if digit.is_none() {
            note(&mut position, cell, described.marks);
        }
    }
    Ok(position)
}

/// Where each cell is: by its row and column, by its index, or else by its order.
fn places(cells: &[Described]) -> Result<Vec<Cell>, String> {
    let pairs: Option<Vec<_>> = cells.iter().map(|cell| Some([cell.row?, cell.column?])).collect();
    if let Some(pairs) = pairs {
        let first = first_number(pairs.as_flattened(), 9, "rows and columns")?;
        return Ok(pairs.iter().map(|[row, col]| Cell::new(row - first, col - first)).collect());
    }
    let indices: Option<Vec<_>> = cells.iter().map(|cell| cell.index).collect();
    // An index that stays under ten counts within a row.
    if let Some(indices) = indices.filter(|indices| indices.iter().any(|&index| index > 9)) {
        let first = first_number(&indices, 81, "cells")?;
        return Ok(indices.iter().map(|index| Cell::at(index - first)).collect());
    }
    match cells.len() {
        81 => Ok(Cell::all().collect()),
        size => Err(format!(
            "found {}, not 81, and not every one has a row and a column",
            counted(size, "cell")
        )),
    }
}

/// Whether `count` things are numbered from 0 or from 1.
fn first_number(numbers: &[usize], count: usize, things: &str) -> Result<usize, String> {
    let highest = numbers.iter().copied().max().unwrap_or(0);
    match (numbers.contains(&0), highest) {
        (true, _) if highest < count => Ok(0),
        (false, _) if highest == count => Ok(1),
        (false, _) if highest < count => {
            Err(format!("there is no telling whether the {things} are numbered from 0 or from 1"))
        }
        _ => Err(format!("the {things} are numbered up to {highest}; only 9x9 is supported")),
    }
}
