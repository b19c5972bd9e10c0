//! Almost locked sets: N cells of one house with N + 1 digits. Take any one digit away and the
//! cells must hold all the others. Chains use them as links; the death blossom hangs one on each
//! candidate of a cell.

use crate::engine::grid::{CellSet, DigitSet, Grid, HouseKind};

/// Larger sets are hard to see, so they are used only when every step is asked for.
pub const LARGEST_IN_A_HINT: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct AlmostLockedSet {
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Visits every non-empty subset of `cells` with its digits, as long as `visit` says that it may be
/// extended.
pub fn each_subset(grid: &Grid, cells: CellSet, visit: &mut impl FnMut(CellSet, DigitSet) -> bool) {
    fn extend(
        grid: &Grid,
        open: CellSet,
        set: CellSet,
        digits: DigitSet,
        visit: &mut impl FnMut(CellSet, DigitSet) -> bool,
    ) {
        let mut rest = open;
        for cell in open {
            rest.remove(cell);
            let set = set.with(cell);
            let digits = digits | grid.digits(cell);
            if visit(set, digits) {
                extend(grid, rest, set, digits, visit);
            }
        }
    }
    extend(grid, cells, CellSet::EMPTY, DigitSet::EMPTY, visit);
}

/// The sets of up to `largest` cells, smallest first.
pub fn collect(grid: &Grid, largest: usize) -> Vec<AlmostLockedSet> {
    let mut sets = Vec::new();
    for house in grid.rules().houses() {
        each_subset(grid, house.cells(grid.rules()) & grid.empty(), &mut |cells, digits| {
            if digits.len() == cells.len() + 1 {
                // A set inside a box and a line is listed once, for the first house that holds it.
                if house.kind() == HouseKind::Row
                    || cells.common_houses(grid.rules()).next() == Some(house)
                {
                    sets.push(AlmostLockedSet { cells, digits });
                }
            }
            digits.len() <= largest + 1 && cells.len() < largest
        });
    }
    sets.sort_by_key(|set| set.digits.len());
    sets
}
