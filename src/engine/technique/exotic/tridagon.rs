//! The tridagon. Four boxes in a rectangle each have a diagonal of three cells. Filled from three
//! digits, boxes that share lines must run through them in the same cyclic order, and a rising
//! diagonal reverses that order between rows and columns. With an odd number of those there is no
//! filling, so one of the cells' other candidates, a *guardian*, is true.

use super::diagonals::{FoundTridagon, MOST_GUARDIANS, collect};
use super::guardians;
use crate::engine::grid::CandidateSet;
use crate::engine::proof::{Part, Role};
use crate::engine::technique::search::Search;

fn all<'a>(search: &Search<'a>) -> &'a [FoundTridagon] {
    search.view.indexes.tridagons.get_or_init(|| collect(search.grid))
}

/// All the guardians are in one cell, so it takes none of the three digits.
pub fn tridagon(search: &mut Search) {
    for found in all(search).iter().filter(|found| found.guardians.cells().len() == 1) {
        let targets = CandidateSet::product(found.guardians.cells(), found.digits);
        search.offer_eliminations(0, &targets, || vec![Part::of_cells(Role::Base, found.cells)]);
    }
}

/// The guardians are in several cells, and each leads to the same elimination.
pub fn tridagon_chain(search: &mut Search) {
    for found in all(search) {
        if found.guardians.cells().len() > 1 && found.guardians.len() <= MOST_GUARDIANS {
            guardians::settle(search, &found.guardians, &Part::of_cells(Role::Base, found.cells));
        }
    }
}
