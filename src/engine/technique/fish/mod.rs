//! Fish. N base houses hold a digit N times. If all their places lie in N cover houses, the covers
//! are used up, and lose the digit everywhere else.
//!
//! A *fin* is a base place outside the covers, or one that two bases share (an endo fin). Either a
//! fin is true or the fish holds, so only what sees every fin is lost. A base place in two covers
//! would use both at once, and is lost too (a cannibal). A Franken fish has boxes among its bases
//! or covers.

mod hunt;

pub use self::hunt::{FoundFish, stranded};
use self::hunt::{ORIENTATIONS, collect};
use super::cost::{Cost, LINK};
use super::search::Search;
use super::subsets::{indexes, locked_sets};
use crate::engine::grid::{CandidateSet, Digit, DigitSet, House, HouseKind, Rule};
use crate::engine::proof::fish::{Fish, spread};
use crate::engine::proof::{Part, Role};

/// Added for boxes among the bases or covers, which hide the pattern.
const FRANKEN: Cost = 16;

fn is_franken(kind: Fish) -> bool {
    matches!(kind, Fish::Franken | Fish::FinnedFranken)
}

/// What a fish costs before its places and fins are counted.
fn least_cost(size: usize, kind: Fish) -> Cost {
    LINK * size as Cost + if is_franken(kind) { FRANKEN } else { 0 }
}

impl FoundFish {
    fn offer(&self, search: &mut Search) {
        let size = spread(&self.bases, search.grid.cells(self.digit), search.rules).0.len()
            + 2 * self.fins.len();
        let parts = || {
            vec![Part::new(
                Role::Base,
                self.bases.iter().map(|&base| Rule::House(base, self.digit)),
            )]
        };
        search.offer_eliminations(
            least_cost(self.bases.len(), self.kind) + size as Cost,
            &CandidateSet::product(self.targets, DigitSet::of(self.digit)),
            parts,
        );
    }
}

fn offer_indexed(search: &mut Search, size: usize, kind: Fish) {
    if !search.wants(least_cost(size, kind) + 2 * size as Cost) {
        return;
    }
    let franken = is_franken(kind);
    let grid = search.grid;
    let indexes = &search.view.indexes;
    let of_digit = |index| stranded(grid, Digit::at(index));
    let targets = indexes.stranded.get_or_init(|| std::array::from_fn(of_digit));
    let slot = &indexes.fish[usize::from(franken)][size - 2];
    for fish in slot.get_or_init(|| collect(grid, targets, size, franken)) {
        if fish.kind == kind {
            fish.offer(search);
        }
    }
}

pub fn plain<const SIZE: usize>(search: &mut Search) {
    let grid = search.grid;
    for digit in Digit::all() {
        if !search.wants(least_cost(SIZE, Fish::Plain) + 2 * SIZE as Cost) {
            return;
        }
        let mut masks = [[0u16; 9]; 2];
        for cell in grid.cells(digit) {
            masks[0][cell.row()] |= 1 << cell.column();
            masks[1][cell.column()] |= 1 << cell.row();
        }
        for (masks, [base_kind, cover_kind]) in masks.iter().zip(ORIENTATIONS) {
            locked_sets(masks, SIZE, &mut |bases, covers| {
                if indexes(!bases).any(|other| masks[other] & covers != 0) {
                    let lines = |kind: HouseKind, mask| -> Vec<House> {
                        indexes(mask).map(|number| House::at(kind as usize * 9 + number)).collect()
                    };
                    FoundFish::new(
                        grid,
                        digit,
                        &lines(base_kind, bases),
                        &lines(cover_kind, covers),
                    )
                    .offer(search);
                }
            });
        }
    }
}

pub fn finned<const SIZE: usize>(search: &mut Search) {
    offer_indexed(search, SIZE, Fish::Finned);
}

pub fn sashimi<const SIZE: usize>(search: &mut Search) {
    offer_indexed(search, SIZE, Fish::Sashimi);
}

pub fn franken<const SIZE: usize>(search: &mut Search) {
    offer_indexed(search, SIZE, Fish::Franken);
}

pub fn finned_franken<const SIZE: usize>(search: &mut Search) {
    offer_indexed(search, SIZE, Fish::FinnedFranken);
}
