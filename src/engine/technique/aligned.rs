//! Aligned exclusion. List the ways to fill two or three cells, and cross out each that would leave
//! no digit for a cell that sees them all. A candidate that is in none of the ways left is false.

use super::cost::{Cost, LINK};
use super::search::Search;
use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid};
use crate::engine::proof::{Part, Role};

fn emptied_by(grid: &Grid, used: DigitSet, witnesses: CellSet) -> Option<CellSet> {
    witnesses.iter().find(|&cell| grid.digits(cell).is_subset(used)).map(CellSet::of)
}

/// The witnesses that rule out every way to extend `chosen` over `open`, or `None` if some way
/// survives. `chosen` is the target and the latest choice, which at first is the target again.
fn witnesses_against(
    grid: &Grid,
    chosen: [Candidate; 2],
    open: CellSet,
    witnesses: CellSet,
) -> Option<CellSet> {
    let cell = open.first()?;
    let mut used = DigitSet::EMPTY;
    let mut choices = grid.digits(cell);
    for earlier in chosen {
        used.insert(earlier.digit);
        if earlier.cell.sees(cell, grid.rules()) {
            choices.remove(earlier.digit);
        }
    }
    choices.iter().try_fold(CellSet::EMPTY, |needed, digit| {
        let further = || {
            witnesses_against(grid, [chosen[0], cell.with(digit)], open.without(cell), witnesses)
        };
        Some(needed | emptied_by(grid, used.with(digit), witnesses).or_else(further)?)
    })
}

fn cost(cells: usize) -> Cost {
    LINK * cells as Cost
}

fn offer_base(search: &mut Search, base: CellSet, witnesses: CellSet) {
    let grid = search.grid;
    // Only a witness with no digit of its own can be emptied, and it takes two.
    let foreign = !grid.digits_of(base);
    let witnesses = foreign.iter().fold(witnesses, |left, digit| left - grid.cells(digit));
    if witnesses.len() < 2 {
        return;
    }
    let watched = grid.digits_of(witnesses);
    // A cell with a digit that nothing else here has can always take it, so it can only be the
    // target.
    let is_free =
        |cell: &Cell| !grid.digits(*cell).is_subset(watched | grid.digits_of(base.without(*cell)));
    let free: CellSet = base.iter().filter(is_free).collect();
    for cell in base.iter().filter(|&cell| free.without(cell).is_empty()) {
        for target in (grid.digits(cell) & watched).iter().map(|digit| cell.with(digit)) {
            let against =
                |witnesses| witnesses_against(grid, [target; 2], base.without(cell), witnesses);
            let Some(used) = against(witnesses) else { continue };
            let needed = used
                .iter()
                .fold(used, |needed, spared| against(needed.without(spared)).unwrap_or(needed));
            if needed.len() >= 2 {
                let price = cost(2 * base.len() + needed.len() - 2);
                search.offer_eliminations(price, &CandidateSet::from_iter([target]), || {
                    vec![Part::of_cells(Role::Pivot, base), Part::of_cells(Role::Wing, needed)]
                });
            }
        }
    }
}

/// Adds `more` cells of `open` to `base`, in every way that leaves two witnesses. With one, the
/// same result is a subset or a wing.
fn extend(search: &mut Search, more: usize, base: CellSet, open: CellSet, witnesses: CellSet) {
    let rules = search.rules;
    if more == 0 {
        return offer_base(search, base, witnesses);
    }
    let (_, seen_twice) =
        witnesses.iter().fold((CellSet::EMPTY, CellSet::EMPTY), |(once, twice), witness| {
            (once | witness.peers(rules), twice | (once & witness.peers(rules)))
        });
    let mut rest = open & seen_twice;
    for cell in rest {
        rest.remove(cell);
        extend(search, more - 1, base.with(cell), rest, witnesses & cell.peers(rules));
    }
}

pub fn exclusion<const SIZE: usize>(search: &mut Search) {
    if search.wants(cost(2 * SIZE)) {
        let witnesses =
            (2..=SIZE).fold(CellSet::EMPTY, |all, count| all | search.view.cells_with(count));
        extend(search, SIZE, CellSet::EMPTY, search.grid.empty(), witnesses);
    }
}
