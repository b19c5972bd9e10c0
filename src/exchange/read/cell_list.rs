//! Puzzles that describe each cell apart: as an object, an element, or a row, a column and a digit.

use super::cell::{self, FEWEST_GIVENS};
use crate::engine::grid::{Board, CLASSIC, Cell, CellSet, Digit, DigitSet};
use crate::exchange::candidates::note;
use crate::exchange::fault::{Fault, Parsed, malformed};
use crate::exchange::text::{counted, letters_of, quoted};

/// The cells kept of one list. Any list that is a puzzle is shorter.
pub const MOST_CELLS: usize = 1024;

/// What the members or attributes of one cell say.
#[derive(Clone, Default)]
pub struct Described {
    pub row: Option<usize>,
    pub column: Option<usize>,
    pub index: Option<usize>,
    /// The digit or blank, or the text that is neither.
    pub value: Option<Result<Option<Digit>, Box<str>>>,
    pub is_given: Option<bool>,
    pub marks: DigitSet,
    pub region: Option<usize>,
}

impl Described {
    /// Takes one member. A list is given as its items with spaces between them.
    pub fn set(&mut self, name: &str, text: &str) {
        let name = letters_of(name);
        let name = ["data", "is"].iter().find_map(|lead| name.strip_prefix(lead)).unwrap_or(&name);
        let text = text.trim();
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
                    self.row = row.parse().ok();
                    self.column = column.trim().parse().ok();
                }
                None => self.index = number,
            },
            "value" | "val" | "v" | "digit" | "number" | "num" => {
                self.value = Some(cell::parse(text).ok_or_else(|| text.into()))
            }
            "given" | "fixed" | "clue" | "locked" | "readonly" | "initial" | "original"
            | "prefilled" => self.is_given = flag,
            "editable" => self.is_given = flag.map(|editable| !editable),
            "region" => self.region = number,
            // These are flags or a mask, or count from zero, and are no list of digits.
            _ if text.contains('0')
                || number.is_some() && !text.bytes().is_sorted_by(|a, b| a < b) => {}
            _ if names_marks(name) => {
                self.marks |= text.chars().filter_map(Digit::from_char).collect()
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

pub fn names_marks(name: &str) -> bool {
    let name = letters_of(name);
    name.ends_with("marks") || name == "notes" || name == "candidates"
}

/// Reads the cells, unless they are too few, or too unlike cells, to be meant as a puzzle.
pub fn read(cells: &[Described]) -> Option<Parsed> {
    let strays = cells.iter().filter(|cell| matches!(cell.value, Some(Err(_)))).count();
    if cells.iter().filter(|cell| cell.has_value()).count() > strays {
        return (cells.len() >= FEWEST_GIVENS).then(|| position(cells));
    }
    let fault = malformed!("found 81 cells, but none has a \"value\", \"digit\" or \"number\"");
    (cells.len() == 81 && strays == 0).then_some(Err(fault))
}

/// Reads cells that are certainly meant as a puzzle.
pub fn position(cells: &[Described]) -> Parsed {
    let flags_givens = cells.iter().any(|cell| cell.is_given == Some(true));
    let mut position = cell::start(Board::EMPTY);
    let mut seen = CellSet::EMPTY;
    for (described, cell) in cells.iter().zip(places(cells)?) {
        if seen.contains(cell) {
            return Err(malformed!("the list of cells has {cell} twice"));
        }
        seen.insert(cell);
        if described.region.is_some_and(|region| region != cell.block(&CLASSIC).number()) {
            return Err(Fault::Variant("a jigsaw Sudoku".into()));
        }
        let is_given = described.is_given.unwrap_or(!flags_givens);
        match described.value.clone().unwrap_or(Ok(None)) {
            Ok(None) => note(&mut position, cell, described.marks),
            Ok(digit) if is_given => position.puzzle.givens[cell] = digit,
            Ok(digit) => position.entries[cell] = digit,
            Err(text) => {
                return Err(malformed!(
                    "{cell} is {}, which is not a digit or a blank",
                    quoted(&text)
                ));
            }
        }
    }
    Ok(position)
}

/// Where each cell is: by its row and column, by its index, or else by its order.
fn places(cells: &[Described]) -> Result<Vec<Cell>, Fault> {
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
    if cells.len() != 81 {
        let size = counted(cells.len(), "cell");
        return Err(malformed!("found {size}, not 81, and not every one has a row and a column"));
    }
    Ok(Cell::all().collect())
}

/// Whether `count` things are numbered from 0 or from 1.
fn first_number(numbers: &[usize], count: usize, things: &str) -> Result<usize, Fault> {
    let highest = numbers.iter().copied().max().unwrap_or(0);
    match (numbers.contains(&0), highest) {
        (true, _) if highest < count => Ok(0),
        (false, _) if highest == count => Ok(1),
        (false, _) if highest < count => Err(malformed!(
            "there is no telling whether the {things} are numbered from 0 or from 1"
        )),
        _ => Err(malformed!("the {things} are numbered up to {highest}; only 9x9 is supported")),
    }
}
