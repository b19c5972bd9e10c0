//! The exact solver: it finds and counts solutions by search, and explains nothing.

mod bands;
mod search;

use crate::grid::{Board, Candidate, CellSet, Duplicate, Grid};
use bands::Bands;
use search::search;

/// How many solutions some givens have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Exactly one: this one.
    Unique(Board),
    /// More than one.
    Multiple,
    /// None, although no digit is twice in a house.
    None,
    /// None, because a digit is twice in a house.
    Duplicate(Duplicate),
}

pub fn judge(givens: &Board) -> Verdict {
    let mut solution = Board::EMPTY;
    match search(Bands::from_givens(givens), 2, |solved| solution = solved.board()) {
        0 => givens.duplicates().next().map_or(Verdict::None, Verdict::Duplicate),
        1 => Verdict::Unique(solution),
        _ => Verdict::Multiple,
    }
}

/// The number of solutions, or `limit` if there are more.
pub fn count(givens: &Board, limit: u64) -> u64 {
    search(Bands::from_givens(givens), limit, |_| ())
}

/// Up to `limit` solutions that use only the placed digits and the live candidates, in no promised order.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Board> {
    let mut allowed = *grid.live();
    allowed.extend(grid.board().placed());
    let mut found = Vec::new();
    search(Bands::from_candidates(&allowed), limit as u64, |solved| found.push(solved.board()));
    found
}

/// The givens whose removal alone leaves a grid that has a solution.
pub fn mending_givens(givens: &Board) -> CellSet {
    let mends = |&cell: &_| {
        let mut rest = *givens;
        rest[cell] = None;
        count(&rest, 1) == 1
    };
    givens.filled().iter().filter(mends).collect()
}

/// Whether some solution of `givens` does without `candidate`.
pub fn solvable_without(givens: &Board, candidate: Candidate) -> bool {
    let mut bands = Bands::from_givens(givens);
    bands.eliminate(candidate);
    search(bands, 1, |_| ()) == 1
}

#[cfg(test)]
mod tests;
