//! Finds the twelve cells of each tridagon: a diagonal in each of four boxes.

use crate::engine::grid::{CandidateSet, CellSet, DigitSet, Grid, House};
use crate::engine::proof::exotic::{diagonals, rises};
use crate::engine::technique::choices::{pairs, triples};

pub const MOST_GUARDIANS: usize = 4;

pub struct FoundTridagon {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub guardians: CandidateSet,
}

/// The tridagons with guardians in few cells, in which every cell has two of the three digits.
pub fn collect(grid: &Grid) -> Vec<FoundTridagon> {
    let mut found = Vec::new();
    let all_diagonals: [[CellSet; 6]; 9] =
        std::array::from_fn(|at| diagonals(House::block(at), grid.rules()));
    for digits in triples(grid.live().digits()) {
        let (_, usable) =
            digits.iter().fold((CellSet::EMPTY, CellSet::EMPTY), |(once, twice), d| {
                (once | grid.cells(d), twice | (once & grid.cells(d)))
            });
        let guarded = (!digits).iter().fold(CellSet::EMPTY, |all, other| all | grid.cells(other));
        if (usable - guarded).len() < 12 - MOST_GUARDIANS {
            continue;
        }
        for ((top, bottom), (left, right)) in
            pairs(0..3).flat_map(|bands| pairs(0..3).map(move |stacks| (bands, stacks)))
        {
            let mut partial = vec![(CellSet::EMPTY, false)];
            for block in [3 * top + left, 3 * top + right, 3 * bottom + left, 3 * bottom + right] {
                let own = all_diagonals[block].iter().filter(|cells| cells.is_subset(usable));
                let longer = own.flat_map(|&own| {
                    partial.iter().map(move |&(cells, odd)| (cells | own, odd != rises(own)))
                });
                partial = longer
                    .filter(|&(cells, _)| (cells & guarded).len() <= MOST_GUARDIANS)
                    .collect();
            }
            found.extend(partial.into_iter().filter(|&(_, odd)| odd).map(|(cells, _)| {
                let guardians = CandidateSet::product(cells, !digits) & *grid.live();
                FoundTridagon { cells, digits, guardians }
            }));
        }
    }
    found
}
