//! Making one position of the members of an object.

use super::cell_objects::CellObjects;
use super::keys::Key;
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, DigitSet, Position};
use crate::exchange::candidates::note;
use crate::exchange::read::cell_list::FEWEST_CELLS;
use crate::exchange::read::output::Found;
use crate::exchange::read::{cell, one_line};
use crate::exchange::text::quoted;

/// What the members of one object have said so far.
#[derive(Default)]
pub struct Members {
    pub is_save: bool,
    pub variant: Option<String>,
    pub title: Option<String>,
    /// Where in the output the member that was named as the givens stands.
    pub givens: Option<usize>,
    pub boards: Vec<(Key, Position)>,
    pub marks: Vec<DigitSet>,
    pub struck: Option<Result<Option<Vec<Candidate>>, ()>>,
    /// Marks that are listed one by one.
    pub notes: CandidateSet,
    pub id: String,
    /// A list of cells under a name that says nothing. Beside a board it may as well be a log.
    pub listed: Option<Found>,
    /// The cells of an object that stands for one row.
    pub row: Option<CellObjects>,
    /// How many members look like `"A1": 5`.
    pub named_cells: usize,
    pub masks: Vec<Board>,
    /// The name of a member whose cells do not run row by row.
    pub reordered: Option<String>,
}

impl Members {
    /// Which board is the givens, if none is named so and all the others are its progress.
    pub fn unnamed_givens(&self) -> Option<usize> {
        let place = self.boards.iter().position(|(key, _)| !key.is_progress())?;
        let givens = self.boards[place].1.puzzle.givens;
        let is_progress = |(key, other): &&(Key, Position)| {
            key.is_progress() && cell::extends(&other.board(), &givens)
        };
        let progress = self.boards.iter().filter(is_progress).count();
        (progress > 0 && progress + 1 == self.boards.len()).then_some(place)
    }

    /// Reads marks in the form `0,4,3;0,4,5;`. Notes in any other form are passed over.
    pub fn read_notes(&mut self, text: &str) {
        let candidate = |triple: &str| match *triple.as_bytes() {
            [row @ b'0'..=b'8', b',', column @ b'0'..=b'8', b',', digit @ b'1'..=b'9'] => {
                Candidate::try_from([row - b'0' + 1, column - b'0' + 1, digit - b'0']).ok()
            }
            _ => None,
        };
        let notes: Option<_> = text.split_terminator(';').map(candidate).collect();
        self.notes = notes.unwrap_or_default();
    }

    /// Why an object that names no givens cannot be read.
    pub fn doubt(&self, has_puzzle: bool) -> Option<String> {
        // A mask of just the filled cells, or just the empty ones, adds nothing to its board.
        let is_redundant = |mask: &Board| {
            let mut filled =
                self.boards.iter().map(|(_, position)| position.puzzle.givens.filled());
            filled.any(|filled| filled == mask.filled() || filled == !mask.filled())
        };
        if !self.masks.is_empty() && !self.masks.iter().any(is_redundant) {
            return Some(one_line::MASK.to_owned());
        }
        if self.named_cells >= FEWEST_CELLS && !has_puzzle {
            return Some("an object with a member for each cell is not read; list the rows".into());
        }
        let name = self.reordered.as_ref().filter(|_| !has_puzzle)?;
        Some(format!("the cells are listed under {}, and only rows are read", quoted(name)))
    }

    /// The givens, with the progress that the other members hold.
    pub fn position(&self, mut position: Position) -> Result<Position, String> {
        for (key, other) in &self.boards {
            let board = other.board();
            // An unnamed full board is far more often the solution than a finished game.
            if *key == Key::Entries
                || cell::extends(&board, &position.puzzle.givens) && !cell::is_full(&board)
            {
                let state = position.entries.or(&board);
                cell::enter(&mut position, &state);
            } else if !matches!(key, Key::Unknown | Key::About | Key::State | Key::Id)
                && !cell::extends(&board, &position.puzzle.givens)
            {
                return Err(
                    "this object has two different boards, each named as the puzzle".to_owned()
                );
            }
        }
        if self.marks.len() == 81 {
            Cell::all()
                .zip(&self.marks)
                .for_each(|(cell, &marks)| note(&mut position, cell, marks));
        }
        position.notes.extend(self.notes.iter());
        match &self.struck {
            Some(Ok(struck)) => position.struck.extend(struck.iter().flatten().copied()),
            Some(Err(())) => {
                return Err("\"struck\" is not a list of [row, column, digit]".to_owned());
            }
            None => {}
        }
        Ok(position)
    }
}
