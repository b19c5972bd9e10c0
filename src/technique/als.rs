//! Almost locked sets: N cells of one house with N + 1 digits. Take any one digit away and the cells must hold
//! all the others. Chains use them as links; the death blossom hangs one on each candidate of a cell.

use super::link::Link;
use super::search::{Cost, LINK, Search};
use crate::grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind};
use crate::proof::{Part, Role};

/// Larger sets are hard to see, so they are used only when every step is asked for.
pub const LARGEST_IN_A_HINT: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct AlmostLockedSet {
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Visits every non-empty subset of `cells` with its digits, as long as `visit` says that it may be extended.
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
            let (set, digits) = (set.with(cell), digits | grid.digits(cell));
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
    for house in House::all() {
        each_subset(grid, house.cells() & grid.empty(), &mut |cells, digits| {
            if digits.len() == cells.len() + 1 {
                // A set inside a box and a line is listed once, for the first house that holds it.
                if house.kind() == HouseKind::Row || cells.common_houses().next() == Some(house) {
                    sets.push(AlmostLockedSet { cells, digits });
                }
            }
            digits.len() <= largest + 1 && cells.len() < largest
        });
    }
    sets.sort_by_key(|set| set.digits.len());
    sets
}

/// The sets that this search may use.
pub fn usable<'a>(search: &Search<'a>) -> &'a [AlmostLockedSet] {
    if search.exhaustive { search.view.all_sets() } else { search.view.small_sets() }
}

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
pub fn death_blossom(search: &mut Search) {
    let grid = search.grid;
    let sight = |set: &AlmostLockedSet, digit| match set.digits.contains(digit) {
        true => (set.cells & grid.cells(digit)).common_peers() & grid.cells(digit),
        false => CellSet::EMPTY,
    };
    if !search.wants(4 * LINK) {
        return;
    }
    let petals: Vec<Petal> = usable(search)
        .iter()
        .map(|set| Petal { set: *set, sight: CandidateSet::from_fn(|digit| sight(set, digit)) })
        .collect();
    let by_digit: Vec<Vec<&Petal>> =
        Digit::all().map(|digit| petals.iter().filter(|petal| !petal.sight[digit].is_empty()).collect()).collect();
    for stem in grid.empty().iter().filter(|&cell| (2..=4).contains(&grid.digits(cell).len())) {
        let digits = grid.digits(stem);
        let growing = |digit: Digit| by_digit[digit.index()].iter().filter(move |petal| petal.grows_from(stem, digit));
        let mut reach =
            CandidateSet::from_fn(|digit| if digits.contains(digit) { CellSet::EMPTY } else { CellSet::ALL });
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
            let targets = links.iter().fold(*grid.live(), |all, link| all & link.ends[1].excludes());
            search.offer_eliminations(LINK + links.iter().map(Link::cost).sum::<Cost>(), &targets, || {
                let stem = Part::of_cells(Role::Pivot, CellSet::of(stem));
                std::iter::once(stem).chain(links.iter().map(|link| link.part(Role::Wing))).collect()
            });
        }
    }
}
