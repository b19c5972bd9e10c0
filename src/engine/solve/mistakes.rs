//! Where a position has left the solution. Nothing may be deduced from such a position.

use crate::engine::grid::{Board, Candidate, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// This digit was entered, and is wrong.
    Entry(Candidate),
    /// This candidate was ruled out, and is the answer.
    Struck(Candidate),
}

impl Mistake {
    pub fn candidate(self) -> Candidate {
        let (Self::Entry(candidate) | Self::Struck(candidate)) = self;
        candidate
    }
}

/// The wrong entries, then the wrongly struck candidates of empty cells.
pub fn mistakes(position: &Position, solution: &Board) -> Vec<Mistake> {
    let board = position.board();
    let entries = position.entries.placed().filter(|&entry| !solution.holds(entry));
    let struck = solution
        .placed()
        .filter(|&answer| position.struck.contains(answer) && board[answer.cell].is_none());
    entries.map(Mistake::Entry).chain(struck.map(Mistake::Struck)).collect()
}

/// The position with its wrong entries erased and its wrong strikes lifted.
pub fn without_mistakes(position: &Position, solution: &Board) -> Position {
    let entries = Board::from_fn(|cell| {
        position.entries[cell].filter(|&digit| solution.holds(cell.with(digit)))
    });
    Position { entries, struck: position.struck - solution.placed().collect(), ..position.clone() }
}
