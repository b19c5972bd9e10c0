//! A list that is one puzzle: 81 cells, nine rows, triples, or an object for each cell.

use super::json::{Json, Node};
use super::keys::Key;
use crate::engine::grid::Digit;
use crate::exchange::fault::{Fault, Parsed, malformed};
use crate::exchange::read::cell::{self, FEWEST_GIVENS, is_blank_word, is_cell_symbol};
use crate::exchange::read::cell_list::{self, Described, MOST_CELLS, names_marks};
use crate::exchange::read::claim::{Found, Role};
use crate::exchange::read::loose;
use crate::exchange::read::normalise::normalised;
use crate::exchange::text::{counted, quoted};

/// The lengths of a flat list that is meant as 81 cells.
const FLAT: std::ops::RangeInclusive<usize> = 60..=100;
/// A longer string may be a puzzle, so it is no cell, and the object that holds it is none either.
const MAX_CELL_BYTES: usize = 29;
/// A longer list or object is no row.
const MAX_ROW_BYTES: usize = 1 << 16;

/// A list of scalars, or a string of cells.
struct Row {
    line: usize,
    fields: Vec<String>,
    /// `None` for a field that is no cell.
    cells: Vec<Option<Option<Digit>>>,
}

impl Row {
    fn new(line: usize, fields: Vec<String>) -> Self {
        let cells = fields.iter().map(|field| cell::parse(cell::unwrapped(&normalised(field))));
        Self { line, cells: cells.collect(), fields }
    }

    fn of(json: Json) -> Option<Self> {
        match small(json)? {
            // As in `"53..7...."`.
            Node::Scalar(text) if text.len() <= 40 && cell::parse(&text).is_none() => {
                let symbols = text.matches(|symbol| !" |,".contains(symbol));
                let row = Self::new(json.line(), symbols.map(str::to_owned).collect());
                (text.matches(is_cell_symbol).count() >= 4 && row.strays() <= 1).then_some(row)
            }
            Node::List(items) => {
                // As in `array([5, 3, 0], dtype=int)`.
                let items = match items.first()?.node() {
                    Node::List(inner) if items[1..].iter().all(|item| item.scalar().is_some()) => {
                        inner
                    }
                    _ => items,
                };
                let fields = items.iter().map(|item| item.scalar().unwrap_or("[…]".into()));
                let row = Self::new(json.line(), fields.collect());
                (!row.is_flat_puzzle() && row.fields.iter().all(|field| field.len() < 81))
                    .then_some(row)
            }
            _ => None,
        }
    }

    fn strays(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_none()).count()
    }

    fn is_mostly_cells(&self) -> bool {
        self.strays() * 2 < self.cells.len()
    }

    fn is_flat_puzzle(&self) -> bool {
        FLAT.contains(&self.cells.len()) && self.is_mostly_cells()
    }

    fn first_stray(&self) -> Option<String> {
        let place = self.cells.iter().position(Option::is_none)?;
        let field = quoted(&self.fields[place]);
        Some(format!("cell {} is {field}, which is not a digit or a blank", place + 1))
    }
}

fn small(json: Json) -> Option<Node> {
    (json.raw.get().len() <= MAX_ROW_BYTES).then(|| json.node())
}

fn rows_and_scalars(line: usize, items: &[Json]) -> (Vec<Row>, Row) {
    let mut rows = Vec::new();
    let mut scalars = Vec::new();
    for &item in items.iter().take(MOST_CELLS) {
        match Row::of(item) {
            Some(row) => rows.push(row),
            None => scalars.extend(item.scalar()),
        }
    }
    (rows, Row::new(line, scalars))
}

pub fn read(line: usize, items: &[Json]) -> Option<Found> {
    let listed = |parsed| Found::new(parsed).at(line).with_role(Role::Listed);
    if let Some(parsed) = cell_objects(items) {
        return Some(listed(parsed));
    }
    let (rows, flat) = rows_and_scalars(line, items);
    let triple = |row: &Row| {
        let digits = row.cells.iter().map(|cell| cell.map(|digit| digit.map_or(0, Digit::get)));
        digits.collect::<Option<Vec<_>>>()?.try_into().ok()
    };
    let (line, parsed) = if rows.is_empty() && flat.is_flat_puzzle() {
        (
            line,
            flat.first_stray().map_or_else(|| board(&[flat]), |stray| Err(Fault::Malformed(stray))),
        )
    } else if let Some(triples) = rows.iter().map(triple).collect::<Option<Vec<_>>>() {
        return loose::triples(&triples).map(listed);
    } else {
        grid(line, &rows)?
    };
    Some(Found::new(parsed).at(line).with_role(Role::Board))
}

/// The puzzle of rows that are meant as one, or its fault, with the line of either.
fn grid(line: usize, rows: &[Row]) -> Option<(usize, Parsed)> {
    let height = rows.len();
    let plausible = rows.iter().filter(|row| row.cells.len() >= 4 && row.is_mostly_cells()).count();
    // Nine long rows with a puzzle's worth of digits are one, however the rest is spelled.
    let is_square = height == 9
        && rows.iter().all(|row| row.cells.len() >= 9)
        && rows.iter().flat_map(|row| row.cells.iter().flatten().flatten()).count()
            >= FEWEST_GIVENS;
    if plausible * 2 <= height && !is_square
        || height == 1
        || height < 4 && rows[0].cells.len() != 9
    {
        return None;
    } else if height != 9 {
        let width = counted(rows[0].cells.len(), "cell");
        let fault = malformed!("found {height} rows of {width}; only 9x9 puzzles are supported");
        return Some((line, Err(fault)));
    }
    for (row, number) in rows.iter().zip(1..) {
        if let Some(stray) = row.first_stray() {
            return Some((row.line, Err(malformed!("in row {number}, {stray}"))));
        } else if row.cells.len() != 9 {
            return Some((row.line, Err(wrong_width(number, row.cells.len()))));
        }
    }
    Some((line, board(rows)))
}

fn wrong_width(row: usize, width: usize) -> Fault {
    malformed!("row {row} has {}, not 9", counted(width, "cell"))
}

fn board(rows: &[Row]) -> Parsed {
    let cells: Vec<_> = rows.iter().flat_map(|row| row.cells.iter().flatten()).copied().collect();
    let has = |test: fn(&str) -> bool| rows.iter().flat_map(|row| &row.fields).any(|own| test(own));
    // Beside another kind of blank, 0 may be a digit. A 9 shows that it is not.
    let has_null = has(|field| field == "-1" || is_blank_word(field));
    if has_null && has(|field| field == "0") && !cells.contains(&Digit::new(9)) {
        return Err(malformed!(
            "the cells hold both 0 and another blank, so the digits may run from 0 to 8; \
             write 1 to 9"
        ));
    }
    let board = cell::board_of(&cells).map(cell::start);
    board.ok_or_else(|| malformed!("the list has {} cells, not 81", cells.len()))
}

/// Reads a list that has an object for each cell, itself or in rows.
fn cell_objects(items: &[Json]) -> Option<Parsed> {
    let mut cells = Vec::new();
    let mut widths = Vec::new();
    if !items.iter().any(|item| item.raw.get().contains('{')) {
        return None;
    }
    for &item in items.iter().take(MOST_CELLS) {
        if let Some(row) = object_row(item) {
            widths.push(row.len());
            cells.extend(row);
        } else {
            cells.extend(described(item));
        }
    }
    let parsed = cell_list::read(&cells)?;
    match widths.iter().position(|&width| width != 9) {
        Some(odd) if !cells.iter().all(Described::has_place) => {
            Some(Err(wrong_width(odd + 1, widths[odd])))
        }
        _ => Some(parsed),
    }
}

/// A short list of cells, which may be the member of an object that stands for the row.
fn object_row(json: Json) -> Option<Vec<Described>> {
    match small(json)? {
        Node::List(items) if (1..FEWEST_GIVENS).contains(&items.len()) => {
            items.into_iter().map(described).collect()
        }
        Node::Object(members) => {
            let mut lists = members.into_iter().filter(|(name, value)| {
                Key::of(name) == Key::Unknown && value.raw.get().starts_with('[')
            });
            lists.find_map(|(_, list)| object_row(list))
        }
        _ => None,
    }
}

/// An object that is small and flat enough to be a cell. Among those, a blank may be a bare `null`.
fn described(json: Json) -> Option<Described> {
    let mut cell = Described::default();
    match small(json)? {
        Node::Scalar(text) if is_blank_word(&text) => {}
        Node::Object(members) => describe(&mut cell, members, true)?,
        _ => return None,
    }
    Some(cell)
}

fn describe(cell: &mut Described, members: Vec<(String, Json)>, may_nest: bool) -> Option<()> {
    for (name, value) in members {
        match value.node() {
            _ if matches!(Key::of(&name), Key::Puzzle | Key::Format) => return None,
            // Marks as one number are a mask, and nothing says which bit is which digit.
            Node::Scalar(_) if names_marks(&name) && cell::is_number(value.raw.get()) => {}
            Node::Scalar(text) if text.len() <= MAX_CELL_BYTES => cell.set(&name, &text),
            // As in `"position": {"row": 0, "column": 4}`.
            Node::Object(inner) if may_nest || inner.is_empty() => describe(cell, inner, false)?,
            Node::List(items) if items.len() <= 10 => {
                let short = |item: Json| item.scalar().filter(|text| text.len() <= 5);
                cell.set(
                    &name,
                    &items.into_iter().map(short).collect::<Option<Vec<_>>>()?.join(" "),
                );
            }
            _ => return None,
        }
    }
    Some(())
}
