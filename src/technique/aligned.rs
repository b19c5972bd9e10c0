//! Aligned exclusion. List the ways to fill two or three cells, and cross out each that would leave no digit for
//! a cell that sees them all. A candidate that is in none of the ways left is false.

use super::search::{Cost, LINK, Search};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid};
use crate::proof::{Part, Role};

/// The witnesses that rule out every way to extend `chosen` over `open`, or `None` if some way survives.
fn witnesses_against(grid: &Grid, chosen: &mut Vec<Candidate>, open: CellSet, witnesses: CellSet) -> Option<CellSet> {
    let used: DigitSet = chosen.iter().map(|candidate| candidate.digit).collect();
    if let Some(emptied) = witnesses.iter().find(|&cell| grid.digits(cell).is_subset(used)) {
        return Some(CellSet::of(emptied));
    }
    let cell = open.first()?;
    let mut needed = CellSet::EMPTY;
    for candidate in grid.digits(cell).iter().map(|digit| cell.with(digit)) {
        if !chosen.iter().any(|earlier| earlier.clashes_with(candidate)) {
            chosen.push(candidate);
            let against = witnesses_against(grid, chosen, open.without(cell), witnesses);
            chosen.pop();
            needed |= against?;
        }
    }
    Some(needed)
}

fn cost(cells: usize) -> Cost {
    LINK * cells as Cost
}

fn offer_base(search: &mut Search, base: CellSet, witnesses: CellSet) {
    let grid = search.grid;
    let mut chosen = Vec::with_capacity(3);
    for cell in base {
        for target in (grid.digits(cell) & grid.digits_of(witnesses)).iter().map(|digit| cell.with(digit)) {
            chosen.clear();
            chosen.push(target);
            let Some(needed) = witnesses_against(grid, &mut chosen, base.without(cell), witnesses) else { continue };
            if !needed.is_empty() {
                let price = cost(2 * base.len() + needed.len() - 2);
                search.offer_eliminations(price, &CandidateSet::from_iter([target]), || {
                    vec![Part::of_cells(Role::Pivot, base), Part::of_cells(Role::Wing, needed)]
                });
            }
        }
    }
}

fn extend(search: &mut Search, size: usize, base: CellSet, last: Option<Cell>, witnesses: CellSet) {
    if base.len() == size {
        return offer_base(search, base, witnesses);
    }
    for cell in search.grid.empty().iter().filter(|&cell| Some(cell) > last) {
        let seeing = witnesses & cell.peers();
        // With one witness the same result is a subset or a wing.
        if seeing.first() != seeing.only() {
            extend(search, size, base.with(cell), Some(cell), seeing);
        }
    }
}

pub fn exclusion<const SIZE: usize>(search: &mut Search) {
    if search.wants(cost(2 * SIZE)) {
        let witnesses = (2..=SIZE).fold(CellSet::EMPTY, |all, count| all | search.view.cells_with(count));
        extend(search, SIZE, CellSet::EMPTY, None, witnesses);
    }
}
