//! Puzzles that take several grids: the sections of an `.sdk` file, Simple Sudoku's files, a
//! solver's log.

use super::cell::{completes, enter, extends};
use super::output::Output;
use super::table::Outcome;
use crate::engine::grid::{Board, Cell, Digit, Position};
use crate::exchange::candidates::note;
use crate::exchange::text::quoted;
use crate::exchange::{ReadError, Record};

/// What the next grid is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Unnamed,
    Puzzle,
    State,
    /// The marks, of which so many rows have been read.
    PencilMarks(usize),
    Colours,
}

#[derive(Default)]
pub struct Sections {
    section: Section,
    /// A puzzle to which later grids may add progress.
    held: Option<Record>,
    /// The last puzzle, so that its solution is not taken for another.
    pub previous: Option<Board>,
}

impl Sections {
    pub fn is_idle(&self) -> bool {
        self.held.is_none() && self.section == Section::Unnamed
    }

    pub fn is_heading(text: &str) -> bool {
        Self::named(text).is_some()
    }

    fn named(text: &str) -> Option<Section> {
        match text.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
            "puzzle" => Some(Section::Puzzle),
            "state" => Some(Section::State),
            "pencilmarks" => Some(Section::PencilMarks(0)),
            "colours" | "colors" => Some(Section::Colours),
            _ => None,
        }
    }

    pub fn heading(&mut self, line: usize, text: &str, out: &mut Output) {
        let section = Self::named(text).unwrap_or_default();
        if section == Section::Puzzle || matches!(self.section, Section::PencilMarks(1..)) {
            self.release(line, out);
        }
        self.section = section;
    }

    /// Takes the line if it belongs to `[PencilMarks]`.
    pub fn marks_row(&mut self, line: usize, text: &str, out: &mut Output) -> bool {
        let Section::PencilMarks(row) = self.section else { return false };
        if !text.contains(',') {
            return false;
        }
        self.section = if row == 8 { Section::Unnamed } else { Section::PencilMarks(row + 1) };
        let Some(held) = &mut self.held else { return true };
        if text.matches(',').count() != 8
            || text.contains(|character| !matches!(character, '0'..='9' | ',' | ' '))
        {
            self.held = None;
            out.fault(
                line,
                format!("a row of [PencilMarks] needs nine lists of digits, not {}", quoted(text)),
            );
            return true;
        }
        for (column, marks) in text.split(',').enumerate() {
            note(
                &mut held.position,
                Cell::new(row, column),
                marks.chars().filter_map(Digit::from_char).collect(),
            );
        }
        true
    }

    /// Whether this is a line of the history that Simple Sudoku saves below its grid: `I`, a cell
    /// from 00 to 80 and the digit inserted; or `E`, a cell, a serial number and the digits
    /// excluded.
    pub fn is_move(text: &str) -> bool {
        let numbers = |rest: &[u8]| rest.iter().all(u8::is_ascii_digit);
        matches!(text.as_bytes(), [b'I', rest @ ..] if rest.len() == 3 && numbers(rest))
            || matches!(text.as_bytes(), [b'E', rest @ ..] if (5..=13).contains(&rest.len()) && numbers(rest))
    }

    /// Plays a line that [`Self::is_move`] has accepted.
    pub fn play(&mut self, text: &str) {
        let Some(Record { position, .. }) = &mut self.held else { return };
        let cell = text[1..3].parse().ok().and_then(|index| Cell::all().nth(index));
        let Some(cell) = cell.filter(|&cell| position.puzzle.givens[cell].is_none()) else {
            return;
        };
        if text.starts_with('I') {
            position.entries[cell] = text.chars().next_back().and_then(Digit::from_char);
        } else {
            position.struck.extend(
                text[5..].chars().filter_map(Digit::from_char).map(|digit| cell.with(digit)),
            );
        }
    }

    /// Takes a grid, or its fault. A `starred` one is in Simple Sudoku's frame.
    pub fn grid(
        &mut self,
        outcome: Outcome,
        starred: bool,
        title: Option<String>,
        out: &mut Output,
    ) {
        let section = std::mem::take(&mut self.section);
        let (line, position) = match outcome {
            _ if section == Section::Colours => return,
            Ok(found) => found,
            Err(ReadError { line, message }) => {
                // Without its progress the puzzle would pass for whole.
                self.held.take_if(|_| section == Section::State);
                self.release(line, out);
                return out.fault(line, message);
            }
        };
        if let Some(held) = &mut self.held {
            let (board, so_far) = (position.board(), held.position.board());
            let adds =
                (board != so_far || !position.notes.is_empty()) && held.position.notes.is_empty();
            if extends(&board, &so_far) && (section == Section::State || starred && adds) {
                if section == Section::State || !completes(&board, &so_far) {
                    held.position = Position { puzzle: held.position.puzzle.clone(), ..position };
                    enter(&mut held.position, &board);
                }
                return;
            }
            if section == Section::State {
                self.held = None;
                return out.fault(line, "[State] lacks some of the givens of [Puzzle]");
            }
        }
        self.release(line, out);
        if section == Section::Unnamed && self.is_solution(&position) {
            return;
        }
        self.passed_by(position.puzzle.givens);
        self.held = Some(Record::new(position, title, line));
        if section != Section::Puzzle && !starred {
            self.release(line, out);
        }
    }

    /// Takes an array that is assigned to a name. It may be the progress of the one before it, or
    /// the puzzle that that one solves.
    pub fn assigned(&mut self, record: Record, is_progress: bool, out: &mut Output) {
        let board = record.position.puzzle.givens;
        match &mut self.held {
            Some(held) if is_progress && extends(&board, &held.position.puzzle.givens) => {
                return enter(&mut held.position, &board);
            }
            Some(held) if completes(&held.position.puzzle.givens, &board) => self.held = None,
            _ => {}
        }
        self.release(record.line, out);
        self.passed_by(board);
        self.held = Some(record);
    }

    /// Whether this is the last puzzle, filled in. It is so only once.
    pub fn is_solution(&mut self, position: &Position) -> bool {
        self.previous.take().is_some_and(|puzzle| completes(&position.puzzle.givens, &puzzle))
    }

    /// Whether this is the last puzzle again, or its solution.
    pub fn is_repeat(&self, position: &Position) -> bool {
        self.previous.is_some_and(|puzzle| {
            position.puzzle.givens == puzzle || completes(&position.puzzle.givens, &puzzle)
        })
    }

    /// Notes a puzzle that was read in some other way.
    pub fn passed_by(&mut self, givens: Board) {
        self.previous = Some(givens);
    }

    /// Something that is no part of the held puzzle has begun.
    pub fn release(&mut self, line: usize, out: &mut Output) {
        match (self.held.take(), std::mem::take(&mut self.section)) {
            (Some(_), Section::PencilMarks(rows @ 1..)) => {
                out.fault(line, format!("[PencilMarks] ends after row {rows}, not 9"));
            }
            (Some(held), _) => out.push(held.line, held.title, Ok(held.position)),
            (None, _) => {}
        }
    }
}
