//! Puzzles in JSON, and in the array literals of Python, C, numpy and their like.
//!
//! No tree is built. Each value is summed up as soon as it is read, so memory does not grow with
//! the proofs in a solver's output, and no JSON parser would take `None`, `{{5, 3}}` or a trailing
//! comma anyway.

mod cell_objects;
mod keys;
mod members;
mod tokens;

use std::borrow::Cow;
use std::collections::BTreeMap;

use cell_objects::CellObjects;
use keys::Key;
use members::Members;
use tokens::{Token, Tokens};

use super::brackets::Document;
use super::cell::{self, board_of, is_cell_symbol};
use super::cell_list::FEWEST_CELLS;
use super::limits::{MAX_DEPTH, MAX_TEXT_LINE_BYTES};
use super::normalise::normalised;
use super::output::{Output, What};
use super::{fpuzzles, one_line, triples};
use crate::engine::grid::{Board, Digit, DigitSet, Position, Puzzle};
use crate::exchange::text::{self, counted, quoted, variant};

/// The items kept of one list. Any list that is a puzzle is shorter.
const MAX_KEPT: usize = 100;
const ZERO_AND_NULL: &str =
    "the cells hold both 0 and another blank, so the digits may run from 0 to 8; write 1 to 9";

/// Beside another kind of blank, 0 may be a digit. A 9 shows that it is not.
fn may_count_from_zero(rows: &[CellList]) -> bool {
    let has_nine = rows.iter().any(|row| row.cells.contains(&Digit::new(9)));
    !has_nine && rows.iter().any(|row| row.has_zero) && rows.iter().any(|row| row.has_null)
}

/// Whether a variable of this name holds the player's digits.
pub fn names_progress(name: &str) -> bool {
    Key::of(name).is_progress()
}

/// `previous` is the last puzzle read. Tells whether a board was left out for being its solution.
pub fn read(document: Document, previous: &mut Option<Board>, out: &mut Output) -> bool {
    let line = document.line;
    let closed = document.is_closed();
    let is_save = document.text.starts_with('{') && has_save_marker(&document.text);
    match document.excess.or_else(|| fpuzzles::extra_rule_in(&document.text)) {
        Some(message) => out.fault(line, message),
        None if is_save => out.push(line, None, What::Save(document.text)),
        None if !closed => out.fault(
            line,
            format!("the bracket that starts {} is never closed", quoted(&document.text)),
        ),
        None => {
            let mut walker = Walker {
                tokens: Tokens::new(&document.text, line),
                out,
                mask: None,
                previous,
                had_solution: false,
                was_listed: false,
                puzzles: BTreeMap::new(),
            };
            walker.value(0);
            return walker.had_solution;
        }
    }
    false
}

fn has_save_marker(text: &str) -> bool {
    text.match_indices("\"format\"").any(|(at, key)| {
        let value = text[at + key.len()..].trim_start().strip_prefix(':');
        value.is_some_and(|value| value.trim_start().starts_with("\"sudoku-tui\""))
    })
}

/// What is left of a value once the puzzles in it have gone to the output.
enum Value<'a> {
    Scalar(Cow<'a, str>),
    /// A list of scalars, or a string of cells.
    CellList(CellList),
    /// A short list with an object for each cell.
    Row(CellObjects),
    /// An object that has no puzzle and names a variant.
    Variant(String),
    Other,
}

/// The first of some cells, and the first thing among them that is not a cell.
#[derive(Default)]
struct CellList {
    line: usize,
    length: usize,
    cells: Vec<Option<Digit>>,
    strays: usize,
    first_stray: Option<String>,
    has_zero: bool,
    has_null: bool,
}

impl CellList {
    fn push(&mut self, field: &str) {
        let cell =
            if field.len() > 64 { None } else { cell::parse(cell::unwrapped(&normalised(field))) };
        self.length += 1;
        self.has_zero |= field == "0";
        self.has_null |= field == "-1" || cell::is_blank_word(field);
        if cell.is_none() {
            self.strays += 1;
            self.first_stray
                .get_or_insert_with(|| format!("cell {} is {}", self.length, quoted(field)));
        }
        if self.length <= MAX_KEPT {
            self.cells.push(cell.flatten());
        }
    }

    /// A row that is written as one string, such as `"53..7...."`.
    fn spelled(line: usize, text: &str) -> Option<Self> {
        let symbols = text.matches(|character| !matches!(character, ' ' | '|' | ','));
        let mut row = Self { line, ..Self::default() };
        if text.len() > 40
            || symbols.clone().filter(|symbol| symbol.starts_with(is_cell_symbol)).count() < 4
        {
            return None;
        }
        symbols.for_each(|symbol| row.push(symbol));
        (row.strays <= 1).then_some(row)
    }

    fn is_mostly_cells(&self) -> bool {
        self.strays * 2 < self.length
    }
}

struct Walker<'a, 'o> {
    tokens: Tokens<'a>,
    out: &'o mut Output,
    /// The board that was last reported as a mask.
    mask: Option<Board>,
    /// The last puzzle, while a board that completes it would be its solution.
    previous: &'o mut Option<Board>,
    had_solution: bool,
    /// Whether the last thing found was listed cell by cell.
    was_listed: bool,
    /// Where in the output the latest puzzle with each id stands.
    puzzles: BTreeMap<String, usize>,
}

impl<'a> Walker<'a, '_> {
    fn value(&mut self, depth: usize) -> Value<'a> {
        match self.tokens.next() {
            Some(Token::Open) if depth > MAX_DEPTH => self.tokens.skip_to_close(),
            Some(Token::Open) if self.tokens.is_at_key() => {
                return self.object(depth + 1).unwrap_or(Value::Other);
            }
            Some(Token::Open) => return self.list(depth + 1),
            Some(Token::Scalar(text)) => match self.puzzle_in(&text) {
                Some(result) => {
                    let several = result
                        .as_ref()
                        .ok()
                        .and_then(|first| one_line::several(&normalised(&text), first));
                    several
                        .unwrap_or_else(|| vec![result])
                        .into_iter()
                        .for_each(|result| self.found(self.tokens.line, result));
                }
                None => return Value::Scalar(text),
            },
            Some(Token::Close | Token::Key(_)) | None => {}
        }
        Value::Other
    }

    fn found(&mut self, line: usize, result: Result<Position, String>) {
        let givens = result.as_ref().ok().map(|position| position.puzzle.givens);
        let puzzle = std::mem::replace(self.previous, givens);
        if givens.zip(puzzle).is_some_and(|(board, puzzle)| cell::completes(&board, &puzzle)) {
            self.had_solution = true;
            return;
        }
        (self.mask, self.was_listed) = (givens.filter(cell::is_mask), false);
        self.out.push(
            line,
            None,
            if self.mask.is_some() { Err(one_line::MASK.to_owned()) } else { result },
        );
    }

    fn listed(&mut self, line: usize, result: Option<Result<Position, String>>) {
        if let Some(result) = result {
            self.found(line, result);
            self.was_listed = true;
        }
    }

    fn puzzle_in(&self, text: &str) -> Option<Result<Position, String>> {
        let possible = (30..=MAX_TEXT_LINE_BYTES).contains(&text.len());
        possible.then(|| one_line::read(&normalised(text))).flatten()
    }

    fn list(&mut self, depth: usize) -> Value<'a> {
        let line = self.tokens.line;
        let mut flat = CellList { line, ..CellList::default() };
        let (mut rows, mut height) = (Vec::new(), 0);
        let mut objects = CellObjects::default();
        while !self.tokens.close() {
            if let Some(cell) = cell_objects::take(&mut self.tokens) {
                objects.push(cell);
                continue;
            }
            let row = match self.value(depth) {
                Value::Scalar(text) => CellList::spelled(self.tokens.line, &text)
                    .filter(|_| cell::parse(&text).is_none())
                    .or_else(|| {
                        flat.push(&text);
                        objects.push_scalar(&text);
                        None
                    }),
                // As in `Some(5)`.
                Value::CellList(CellList { length: 1, strays: 0, cells, .. })
                    if self.tokens.text_from(self.tokens.last_open).starts_with('(') =>
                {
                    flat.push(&cells[0].map_or('.', Digit::to_char).to_string());
                    None
                }
                Value::CellList(row) => {
                    if row.has_null && row.cells.iter().all(Option::is_none) {
                        objects.push_row(CellObjects::blank_row(row.length));
                    }
                    Some(row)
                }
                Value::Row(row) => {
                    objects.push_row(row);
                    None
                }
                Value::Variant(_) | Value::Other => None,
            };
            height += usize::from(row.is_some());
            rows.extend(row.filter(|_| height <= MAX_KEPT));
        }
        if objects.has_objects() {
            if objects.is_row() && height == 0 && flat.cells.iter().all(Option::is_none) {
                return Value::Row(objects);
            }
            if let Some(result) = objects.finish() {
                self.listed(line, Some(result));
                return Value::Other;
            }
        }
        match (height, flat.length) {
            (0, 0) => {}
            (0, 60..=MAX_KEPT) if flat.is_mostly_cells() => self.flat(&flat),
            (0, _) => return Value::CellList(flat),
            // As in `array([5, 3, 0], dtype=int)`.
            (1, _) => return rows.pop().map_or(Value::Other, Value::CellList),
            _ => self.rows(line, height, &rows),
        }
        Value::Other
    }

    fn flat(&mut self, list: &CellList) {
        let result = match (&list.first_stray, board_of(&list.cells)) {
            (Some(stray), _) => Err(format!("{stray}, which is not a digit or a blank")),
            _ if may_count_from_zero(std::slice::from_ref(list)) => Err(ZERO_AND_NULL.to_owned()),
            (None, board) => board
                .map(|givens| Position::start(Puzzle::classic(givens)))
                .ok_or_else(|| format!("the list has {} cells, not 81", list.length)),
        };
        self.found(list.line, result);
    }

    fn rows(&mut self, line: usize, height: usize, rows: &[CellList]) {
        let triple = |row: &CellList| {
            let cells = <[_; 3]>::try_from(&row.cells[..]).ok().filter(|_| row.strays == 0)?;
            Some(cells.map(|cell| cell.map_or(0, Digit::get)))
        };
        if let Some(triples) = rows.iter().map(triple).collect::<Option<Vec<_>>>() {
            return self.listed(line, triples::read(&triples));
        }
        let plausible = rows.iter().filter(|row| row.length >= 4 && row.is_mostly_cells()).count();
        // Nine long rows with a puzzle's worth of digits are one, however the rest is spelled.
        let is_square = height == 9
            && rows.iter().all(|row| row.length >= 9)
            && rows.iter().flat_map(|row| row.cells.iter().flatten()).count() >= FEWEST_CELLS;
        if plausible * 2 <= rows.len() && !is_square || height < 4 && rows[0].length != 9 {
            return;
        }
        if height != 9 {
            let width = counted(rows[0].length, "cell");
            return self.out.fault(
                line,
                format!("found {height} rows of {width}; only 9x9 puzzles are supported"),
            );
        }
        for (row, number) in rows.iter().zip(1..) {
            if let Some(stray) = &row.first_stray {
                return self.out.fault(
                    row.line,
                    format!("in row {number}, {stray}, which is not a digit or a blank"),
                );
            }
            if row.length != 9 {
                return self.out.fault(
                    row.line,
                    format!("row {number} has {}, not 9", counted(row.length, "cell")),
                );
            }
        }
        if may_count_from_zero(rows) {
            return self.out.fault(line, ZERO_AND_NULL);
        }
        let cells: Vec<_> = rows.iter().flat_map(|row| &row.cells).copied().collect();
        if let Some(board) = board_of(&cells) {
            self.found(line, Ok(Position::start(Puzzle::classic(board))));
        }
    }

    /// Gives the variant that the object names, if it has no puzzle to refuse for that, or else
    /// the row that it holds.
    fn object(&mut self, depth: usize) -> Option<Value<'a>> {
        let (line, start, first) = (self.tokens.line, self.tokens.last_open, self.out.queue.len());
        let mut members = Members::default();
        *self.previous = None;
        while !self.tokens.close() {
            match self.tokens.key() {
                Some(name) => self.member(&name, depth, &mut members),
                None => drop(self.value(depth)),
            }
        }
        if let Some(found) = members.listed.take().filter(|_| self.out.queue.len() == first) {
            self.out.push(found.line, found.title, found.what);
        }
        let has_puzzle = self.out.queue.len() > first;
        if members.givens.is_none() && self.out.queue.len() == first + members.boards.len() {
            if self.resumes_a_puzzle(first, &members) {
                return None;
            }
            members.givens = members.unnamed_givens().map(|place| first + place);
        }
        let verdict = match (members.is_save, members.variant.take()) {
            (true, _) => What::Save(self.tokens.text_from(start).to_owned()),
            (_, Some(key)) if has_puzzle => {
                What::Fault(variant(&format!("a puzzle with {}", quoted(&key))))
            }
            (_, Some(key)) if members.doubt(false).is_none() => return Some(Value::Variant(key)),
            _ => match members.givens.and_then(|index| self.out.queue.remove(index)) {
                Some(found) => found
                    .position()
                    .map_or(found.what, |position| members.position(position).into()),
                None => match members.doubt(has_puzzle) {
                    Some(message) => What::Fault(message),
                    None => {
                        self.untitled(first, members.title);
                        return members.row.filter(|_| !has_puzzle).map(Value::Row);
                    }
                },
            },
        };
        self.out.queue.truncate(first);
        self.out.push(line, members.title, verdict);
        self.puzzles.insert(members.id, first);
        None
    }

    /// Gives an object that holds only progress to the earlier puzzle with the same id.
    fn resumes_a_puzzle(&mut self, first: usize, members: &Members) -> bool {
        let [(key, state)] = &members.boards[..] else { return false };
        let place = self.puzzles.get(&members.id).filter(|&&at| at < first && key.is_progress());
        let Some(puzzle) = place.and_then(|&at| self.out.queue.get_mut(at)) else { return false };
        match puzzle.position() {
            Some(start) if cell::extends(&state.board(), &start.puzzle.givens) => {
                puzzle.what =
                    members.position(Position::start(Puzzle::classic(start.puzzle.givens))).into()
            }
            // The puzzle has been refused, and its position must not pass for a classic one.
            None if !members.id.is_empty() => {}
            _ => return false,
        }
        self.out.queue.truncate(first);
        true
    }

    /// No member was named as the givens, so each board found is a puzzle.
    fn untitled(&mut self, first: usize, title: Option<String>) {
        if self.out.queue.len() == first + 1 && self.out.queue[first].title.is_none() {
            self.out.queue[first].title = title;
        }
    }

    fn member(&mut self, name: &str, depth: usize, members: &mut Members) {
        let (line, before) = (self.tokens.line, self.out.queue.len());
        let key = Key::of(name);
        match key {
            Key::Ignored | Key::Variant => {
                if self.tokens.skip_value() && key == Key::Variant {
                    members.variant = Some(name.to_owned());
                }
                return;
            }
            Key::Marks => return members.marks = self.marks(),
            Key::Notes => return members.read_notes(self.skipped().trim().trim_matches('"')),
            Key::Struck => {
                return members.struck = Some(serde_json::from_str(self.skipped()).map_err(drop));
            }
            Key::Kind => {
                let value = self.skipped().trim().trim_matches(['"', '\'']);
                members.variant = members
                    .variant
                    .take()
                    .or(keys::names_variant(name, value).then(|| format!("{name}: {value}")));
                return;
            }
            _ => {}
        }
        (self.mask, self.was_listed) = (None, false);
        self.previous.take_if(|_| key != Key::Unknown);
        let value = self.value(depth);
        let single = (self.out.queue.len() == before + 1).then_some(before);
        let mask = self.mask.take();
        if single.is_some() && (mask.is_some() || key == Key::Reordered) {
            self.out.queue.truncate(before);
            members.masks.extend(mask.filter(|_| members.masks.len() < MAX_KEPT));
            members.reordered =
                members.reordered.take().or(mask.is_none().then(|| name.to_owned()));
            return;
        }
        if single.is_some() && key == Key::Unknown && self.was_listed && members.listed.is_none() {
            members.listed = self.out.queue.pop_back();
            return;
        }
        match (key, value) {
            (Key::Unknown, Value::Row(row)) => members.row = Some(row),
            (Key::Unknown, Value::Scalar(text)) if text.len() == 1 => {
                members.named_cells +=
                    usize::from(name.ends_with(|last: char| last.is_ascii_digit()))
            }
            (Key::Id, Value::Scalar(text)) => members.id = text.into_owned(),
            (Key::About, Value::Variant(variant)) => members.variant = Some(variant),
            (Key::Format, Value::Scalar(text)) => members.is_save = text == "sudoku-tui",
            (Key::Title, Value::Scalar(text)) if !cell::is_blank_word(&text) => {
                members.title = text::title(&text)
            }
            (Key::Puzzle, Value::Scalar(text))
                if members.givens.is_none() && is_broken_puzzle(&text) =>
            {
                self.out
                    .fault(line, format!("{} is {}, not 81 cells", quoted(name), quoted(&text)));
            }
            (Key::Puzzle, _) => members.givens = members.givens.or(single),
            (Key::Givens, _) => members.givens = single.or(members.givens),
            _ => {}
        }
        let found = single.and_then(|index| self.out.queue[index].position());
        if members.boards.len() < MAX_KEPT {
            members.boards.extend(found.map(|position| (key, position)));
        }
    }

    /// Passes over a value, and gives its text.
    fn skipped(&mut self) -> &'a str {
        let start = self.tokens.position();
        self.tokens.skip_value();
        self.tokens.text_from(start)
    }

    /// Reads a list of 81 strings of digits. Marks in any other form are passed over.
    fn marks(&mut self) -> Vec<DigitSet> {
        let text = self.skipped();
        let marks: Vec<&str> = if text.len() < 1 << 13 {
            serde_json::from_str(text).unwrap_or_default()
        } else {
            Vec::new()
        };
        marks.iter().map(|marks| marks.chars().filter_map(Digit::from_char).collect()).collect()
    }
}

/// A `puzzle` that is null or part of a board, as opposed to a number or a name.
fn is_broken_puzzle(text: &str) -> bool {
    text == "null" || text.len() > 9 && text.chars().all(is_cell_symbol)
}
