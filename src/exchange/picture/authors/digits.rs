//! A grid's digits, and what the solver and symmetry say of some of them as the givens.

use super::super::appearance::Appearance;
use super::super::cells::Seen;
use crate::engine::exact::{self, Verdict};
use crate::engine::generate::Symmetry;
use crate::engine::grid::{Board, CLASSIC, Cell, CellSet, Puzzle};

/// No puzzle has fewer than 17 givens, but a highlight may change the look of some.
pub const FEWEST_ALIKE: usize = 14;
/// More digits of one look are likelier to be the player's.
pub const MOST_GIVENS: usize = 45;

pub struct Digits {
    pub board: Board,
    /// Of those that may still be givens.
    pub looks: Vec<Appearance>,
}

pub fn cells_of<'a>(looks: impl IntoIterator<Item = &'a Appearance>) -> CellSet {
    looks.into_iter().map(|look| look.cell).collect()
}

/// Whether a group could be more than one highlighted digit.
pub fn is_varied(group: &[Appearance]) -> bool {
    group.iter().any(|look| look.digit != group[0].digit)
}

/// The cell that a half turn takes this one to, and this one.
pub fn pair(cell: Cell) -> CellSet {
    Symmetry::Rotational.orbit(cell)
}

pub fn is_symmetric(cells: CellSet) -> bool {
    cells.iter().all(|cell| pair(cell).is_subset(cells))
}

impl Digits {
    pub fn of(cells: &[Seen], is_screenshot: bool) -> Self {
        let look = |(cell, seen)| Appearance::of(cell, seen, is_screenshot);
        Self {
            board: Board::from_fn(|cell| cells[cell.index()].digit),
            looks: Cell::all().zip(cells).filter_map(look).collect(),
        }
    }

    pub fn set_aside(&mut self, entries: CellSet) {
        self.looks.retain(|look| !entries.contains(look.cell));
    }

    pub fn judge(&self, givens: CellSet) -> Verdict {
        exact::judge(&Puzzle::classic(self.board.within(givens)))
    }

    pub fn is_puzzle(&self, givens: CellSet) -> bool {
        self.judge(givens).solution().is_some()
    }

    /// Of the givens that may be entries, those that must be.
    pub fn misfits(&self, mut givens: CellSet, either: CellSet) -> CellSet {
        let before = givens;
        while !self.judge(givens).is_solvable() {
            let board = self.board.within(givens);
            let mending = exact::mending_givens(&Puzzle::classic(board));
            let blame = |&cell: &Cell| {
                let clashes = board.clashes(&CLASSIC).filter(|own| own.cells().contains(cell));
                (mending.contains(cell), clashes.count())
            };
            let suspects = (board.conflicts(&CLASSIC) | mending) & either;
            let Some(worst) = suspects.iter().max_by_key(blame) else { break };
            givens.remove(worst);
        }
        before - givens
    }

    /// The one of `others` that the givens lack, if they have several solutions.
    pub fn needed(&self, givens: CellSet, others: CellSet) -> CellSet {
        if self.judge(givens) != Verdict::Multiple {
            return CellSet::EMPTY;
        }
        others
            .iter()
            .find(|&cell| self.is_puzzle(givens.with(cell)))
            .map_or(CellSet::EMPTY, CellSet::of)
    }

    /// Those of `others` that the givens lack for being a symmetric puzzle.
    pub fn completing(&self, givens: CellSet, others: CellSet) -> CellSet {
        let partners: CellSet = others.iter().filter(|&cell| pair(cell).meets(givens)).collect();
        let all = givens | partners;
        if is_symmetric(all) && self.is_puzzle(all) { partners } else { CellSet::EMPTY }
    }
}

pub struct Authors {
    pub entries: CellSet,
    /// Handwriting, and digits whose look does not say whose they are.
    pub unsure: CellSet,
}
