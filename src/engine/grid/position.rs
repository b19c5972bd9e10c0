//! A puzzle with a player's progress on it.

use super::{Board, CandidateSet, Cell, DigitSet, Grid, Puzzle};

/// What a file or a game holds. Nothing here is promised to be right.
///
/// A missing note rules nothing out; only `struck` does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub puzzle: Puzzle,
    /// The player's digits, never in a given's cell.
    pub entries: Board,
    /// The pencil marks that are written.
    pub notes: CandidateSet,
    /// The candidates that the player has ruled out.
    pub struck: CandidateSet,
}

impl Position {
    /// An empty board under classic rules.
    pub const BLANK: Self = Self::start(Puzzle::classic(Board::EMPTY));

    /// The puzzle before any move.
    pub const fn start(puzzle: Puzzle) -> Self {
        let none = CandidateSet::EMPTY;
        Self { puzzle, entries: Board::EMPTY, notes: none, struck: none }
    }

    pub fn has_progress(&self) -> bool {
        self.entries != Board::EMPTY || !self.notes.is_empty() || !self.struck.is_empty()
    }

    /// Givens and entries together.
    pub fn board(&self) -> Board {
        self.puzzle.givens.or(&self.entries)
    }

    /// The entries placed, and the legal candidates less the struck ones.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::new(&self.puzzle);
        for entry in self.entries.placed() {
            grid.place(entry);
        }
        grid.eliminate_all(self.struck.iter());
        grid
    }

    /// The notes that show in a cell: none once it is filled.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        if self.puzzle.givens[cell].or(self.entries[cell]).is_some() {
            DigitSet::EMPTY
        } else {
            self.notes.digits_in(cell)
        }
    }
}
