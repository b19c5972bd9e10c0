//! The death blossom. Each candidate of a cell, the stem, takes its digit from one almost locked
//! set, which must then hold all its others. Whatever every petal would rule out is false.

use super::als::AlmostLockedSet;
use super::cost::{Cost, LINK};
use super::link::Link;
use super::search::Search;
use crate::engine::grid::{CandidateSet, Cell, CellSet, Digit};
use crate::engine::proof::{Part, Role};

/// A set with, for each digit, the live candidates that see all of the set's places for it.
struct Petal {
    set: AlmostLockedSet,
    sight: CandidateSet,
}

impl Petal {
    fn grows_from(&self, stem: Cell, digit: Digit) -> bool {
        self.sight[digit].contains(stem)
    }
}

/// Whichever digit the stem takes, some set loses it and must then hold the target's digit.
pub fn find(search: &mut Search) {
    let grid = search.grid;
    let sight = |set: &AlmostLockedSet, digit| match set.digits.contains(digit) {
        true => (set.cells & grid.cells(digit)).common_peers(search.rules) & grid.cells(digit),
        false => CellSet::EMPTY,
    };
    if !search.wants(4 * LINK) {
        return;
    }
    let petals: Vec<Petal> = search
        .usable_sets()
        .iter()
        .map(|set| Petal { set: *set, sight: CandidateSet::from_fn(|digit| sight(set, digit)) })
        .collect();
    let by_digit: Vec<Vec<&Petal>> = Digit::all()
        .map(|digit| petals.iter().filter(|petal| !petal.sight[digit].is_empty()).collect())
        .collect();
    for stem in grid.empty().iter().filter(|&cell| (2..=4).contains(&grid.digits(cell).len())) {
        let digits = grid.digits(stem);
        let growing = |digit: Digit| {
            by_digit[digit.index()].iter().filter(move |petal| petal.grows_from(stem, digit))
        };
        let mut reach = CandidateSet::from_fn(|digit| {
            if digits.contains(digit) { CellSet::EMPTY } else { CellSet::ALL }
        });
        for digit in digits {
            if !reach.is_empty() {
                reach &= growing(digit).fold(CandidateSet::EMPTY, |all, petal| all | petal.sight);
            }
        }
        for target in reach.iter() {
            let links: Vec<Link> = digits
                .iter()
                .filter_map(|digit| {
                    let petal = growing(digit).find(|petal| petal.sight.contains(target))?;
                    Some(Link::within(grid, petal.set.cells, [digit, target.digit]))
                })
                .collect();
            let targets = links
                .iter()
                .fold(*grid.live(), |all, link| all & link.ends[1].excludes(search.rules));
            search.offer_eliminations(
                LINK + links.iter().map(Link::cost).sum::<Cost>(),
                &targets,
                || {
                    let stem = Part::of_cells(Role::Pivot, CellSet::of(stem));
                    std::iter::once(stem)
                        .chain(links.iter().map(|link| link.part(Role::Wing)))
                        .collect()
                },
            );
        }
    }
}
