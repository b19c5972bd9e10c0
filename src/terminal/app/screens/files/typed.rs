//! A position as it is being typed in or corrected, and what a digit does to it.

use crate::engine::grid::{Cell, CellSet, Digit, Position};

/// What a digit is typed as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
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
        Self::at(self as usize + 1)
    }

    pub fn at(index: usize) -> Self {
        Self::ALL[index % Self::ALL.len()]
    }
}

/// All that an undo brings back.
#[derive(Clone, PartialEq, Eq)]
pub struct Typed {
    pub position: Position,
    pub cursor: Cell,
    pub layer: Layer,
    /// The cells that are still to be confirmed.
    pub doubtful: CellSet,
}

impl Typed {
    pub fn new(position: Position) -> Self {
        Self { position, cursor: Cell::at(0), layer: Layer::Givens, doubtful: CellSet::EMPTY }
    }

    /// Puts a digit at the cursor in place of whatever is there, or toggles a mark.
    pub fn write(&mut self, digit: Digit) {
        let cell = self.cursor;
        let mark = cell.with(digit);
        let position = &mut self.position;
        position.puzzle.givens[cell] = None;
        position.entries[cell] = None;
        match self.layer {
            Layer::Givens => position.puzzle.givens[cell] = Some(digit),
            Layer::Entries => position.entries[cell] = Some(digit),
            Layer::Marks if position.notes.contains(mark) => position.notes.remove(mark),
            Layer::Marks => {
                position.notes.insert(mark);
                position.struck.remove(mark);
            }
        }
    }

    /// Empties the cell at the cursor.
    pub fn blank(&mut self) {
        let cell = self.cursor;
        self.position.puzzle.givens[cell] = None;
        self.position.entries[cell] = None;
        for digit in Digit::all() {
            self.position.notes.remove(cell.with(digit));
            self.position.struck.remove(cell.with(digit));
        }
    }
}
