//! The position in the editor, and what typing does to it.

use crate::engine::grid::{Cell, CellSet, Digit, Position};

/// What a digit is typed as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layer {
    #[default]
    Givens,
    Entries,
    Marks,
}

impl Layer {
    pub const ALL: [Self; 3] = [Self::Givens, Self::Entries, Self::Marks];

    pub fn name(self) -> &'static str {
        ["given", "yours", "mark"][self as usize]
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// All that an undo brings back.
#[derive(Clone, PartialEq, Eq)]
pub struct Draft {
    pub position: Position,
    pub cursor: Cell,
    pub layer: Layer,
    /// The cells of a picture that are still to be confirmed.
    pub doubtful: CellSet,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            position: Position::BLANK,
            cursor: Cell::default(),
            layer: Layer::default(),
            doubtful: CellSet::EMPTY,
        }
    }
}

impl Draft {
    /// Puts a digit at the cursor in place of whatever is there, or toggles a mark.
    pub fn write(&mut self, digit: Option<Digit>) {
        let cell = self.cursor;
        let position = &mut self.position;
        (position.puzzle.givens[cell], position.entries[cell]) = (None, None);
        match (self.layer, digit.map(|digit| cell.with(digit))) {
            (Layer::Marks, Some(mark)) if position.notes.contains(mark) => {
                position.notes.remove(mark)
            }
            (Layer::Marks, Some(mark)) => position.notes.insert(mark),
            (Layer::Givens, Some(_)) => position.puzzle.givens[cell] = digit,
            (Layer::Entries, Some(_)) => position.entries[cell] = digit,
            (_, None) => Digit::all().for_each(|digit| position.notes.remove(cell.with(digit))),
        }
    }

    /// What an earlier layer has put at the cursor. Typing a row passes over it.
    pub fn underneath(&self) -> Option<Digit> {
        match self.layer {
            Layer::Givens => None,
            Layer::Entries => self.position.puzzle.givens[self.cursor],
            Layer::Marks => self.position.board()[self.cursor],
        }
    }

    /// Moves on as in a line of text. Marks go only in empty cells.
    pub fn advance(&mut self) {
        let board = self.position.board();
        let mut later = Cell::all().skip(self.cursor.index() + 1);
        let next = later.find(|&cell| self.layer != Layer::Marks || board[cell].is_none());
        self.cursor = next.unwrap_or(self.cursor);
    }

    /// Moves there, ready to type the kind of thing that the cell holds.
    pub fn visit(&mut self, cell: Cell) {
        self.cursor = cell;
        self.layer = match () {
            _ if self.position.entries[cell].is_some() => Layer::Entries,
            _ if !self.position.marks(cell).is_empty() => Layer::Marks,
            _ => Layer::Givens,
        };
    }

    /// Goes on to the next doubtful cell, round the end of the board.
    pub fn visit_next(&mut self) {
        let later = self.doubtful.iter().find(|&cell| cell > self.cursor);
        if let Some(cell) = later.or(self.doubtful.first()) {
            self.visit(cell);
        }
    }
}
