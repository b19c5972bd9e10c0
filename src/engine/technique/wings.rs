//! Wings. A few cells with few candidates force one digit into one of them, so whatever sees all
//! those places loses it.

use super::choices::pairs;
use super::cost::Cost;
use super::link::{Link, chain_parts};
use super::search::Search;
use crate::engine::grid::{CandidateSet, CellSet, Digit, DigitSet};
use crate::engine::proof::{Part, Role};

/// What a cell and a set of three cost as links.
const WXYZ: Cost = 34;

pub fn xy(search: &mut Search) {
    pivot_and_pincers(search, 2);
}

pub fn xyz(search: &mut Search) {
    pivot_and_pincers(search, 3);
}

fn pivot_and_pincers(search: &mut Search, pivot_size: usize) {
    let view = search.view;
    let grid = search.grid;
    for pivot in view.cells_with(pivot_size) {
        let own = grid.digits(pivot);
        let near = view.cells_with(2) & pivot.peers(search.rules);
        let pincers: CellSet =
            near.iter().filter(|&cell| (grid.digits(cell) & own).len() == pivot_size - 1).collect();
        for (first, second) in pairs(pincers.iter()) {
            let one = grid.digits(first);
            let other = grid.digits(second);
            let Some(digit) = (one & other).only() else { continue };
            if one | other == own.with(digit) {
                let wings = CellSet::of(first).with(second);
                let holders = wings.with(pivot) & grid.cells(digit);
                search.offer_eliminations(
                    0,
                    &CandidateSet::product(holders.common_peers(search.rules), DigitSet::of(digit)),
                    || {
                        vec![
                            Part::of_cells(Role::Pivot, CellSet::of(pivot)),
                            Part::of_cells(Role::Wing, wings),
                        ]
                    },
                );
            }
        }
    }
}

/// Two cells with the same two candidates, which a house stops from both being one of them.
pub fn w(search: &mut Search) {
    let rules = search.rules;
    let view = search.view;
    let grid = search.grid;
    for (first, second) in pairs(view.cells_with(2).iter()) {
        let Some([a, b]) = grid.digits(first).pair() else { continue };
        if grid.digits(second) != grid.digits(first) || first.sees(second, rules) {
            continue;
        }
        for (bridged, lost) in [(a, b), (b, a)] {
            if !(first.peers(rules) & second.peers(rules)).meets(grid.cells(lost)) {
                continue;
            }
            let targets =
                CandidateSet::product(first.peers(rules) & second.peers(rules), DigitSet::of(lost));
            for bridge in view.conjugates(bridged).iter().flat_map(|link| link.both_ways()) {
                if bridge.ends[0].cells.is_subset(first.peers(rules))
                    && bridge.ends[1].cells.is_subset(second.peers(rules))
                {
                    let end =
                        |cell, digits: [Digit; 2]| Link::within(grid, CellSet::of(cell), digits);
                    let parts = || {
                        chain_parts(&[
                            end(first, [lost, bridged]),
                            bridge,
                            end(second, [bridged, lost]),
                        ])
                    };
                    search.offer_eliminations(0, &targets, parts);
                }
            }
        }
    }
}

/// Three cells of a house with four digits, and a cell with two of those digits that sees all the
/// places of one.
pub fn wxyz(search: &mut Search) {
    let rules = search.rules;
    if !search.wants(WXYZ) {
        return;
    }
    let view = search.view;
    let grid = search.grid;
    for set in view.small_sets().iter().filter(|set| set.cells.len() == 3) {
        for cell in (!set.digits)
            .iter()
            .fold(view.cells_with(2) - set.cells, |left, other| left - grid.cells(other))
        {
            let Some([a, b]) = grid.digits(cell).pair() else { continue };
            for (shared, lost) in [(a, b), (b, a)] {
                if (set.cells & grid.cells(shared)).is_subset(cell.peers(rules))
                    && !set.cells.is_subset(cell.peers(rules))
                {
                    let holders = set.cells.with(cell) & grid.cells(lost);
                    let links = [(CellSet::of(cell), [lost, shared]), (set.cells, [shared, lost])];
                    let parts = || {
                        chain_parts(&links.map(|(cells, digits)| Link::within(grid, cells, digits)))
                    };
                    let targets =
                        CandidateSet::product(holders.common_peers(rules), DigitSet::of(lost));
                    search.offer_eliminations(WXYZ + holders.len() as Cost, &targets, parts);
                }
            }
        }
    }
}
