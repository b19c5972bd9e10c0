//! Uniqueness. Some patterns of cells, filled from two digits each, can always be swapped into a
//! second solution. A puzzle with one solution must avoid them, so one of the other candidates in
//! those cells, an *exit*, is true.

mod extended;
mod patterns;

pub use self::extended::extended_rectangle;
pub use self::patterns::DeadlyPattern;
use super::als::each_subset;
use super::cost::Cost;
use super::search::Search;
use crate::engine::grid::{CandidateSet, CellSet, Digit, Grid, House, Rule, Rules};
use crate::engine::proof::{Part, Pattern, Role, Truth};

impl DeadlyPattern {
    fn offer(&self, search: &mut Search, targets: &CandidateSet, support: &[Rule]) {
        let cost = self.pattern.cells().len() + 3 * support.len();
        search.offer_eliminations(cost as Cost, targets, || {
            let deadly = Part {
                role: Role::Base,
                truths: vec![Truth::Unique(self.pattern.clone())],
                ends: None,
            };
            let support =
                (!support.is_empty()).then(|| Part::new(Role::Wing, support.iter().copied()));
            std::iter::once(deadly).chain(support).collect()
        });
    }

    /// The pattern's own candidates in `cells`.
    fn within(&self, cells: CellSet) -> CandidateSet {
        CandidateSet::from_fn(|digit| self.pattern.0[digit] & cells)
    }

    fn exits_are_two_in_a_house(&self, rules: &Rules) -> bool {
        self.exit_cells.len() == 2 && self.exit_cells.common_houses(rules).next().is_some()
    }
}

fn with_exits(grid: &Grid, patterns: Vec<Pattern>) -> Vec<DeadlyPattern> {
    patterns.into_iter().map(|pattern| DeadlyPattern::new(grid, pattern)).collect()
}

fn rectangles<'a>(search: &Search<'a>) -> &'a [DeadlyPattern] {
    let Search { view, grid, .. } = *search;
    let find = || with_exits(grid, patterns::rectangles(grid, view.cells_with(2)));
    view.indexes.rectangles.get_or_init(find)
}

fn avoidable<'a>(search: &Search<'a>) -> &'a [DeadlyPattern] {
    let Search { view, grid, .. } = *search;
    view.indexes.avoidable.get_or_init(|| with_exits(grid, patterns::avoidable(grid)))
}

fn whole_grids<'a>(search: &Search<'a>) -> &'a [DeadlyPattern] {
    let Search { view, grid, .. } = *search;
    let find = || with_exits(grid, patterns::whole_grids(grid, view.cells_with(2)));
    view.indexes.whole_grids.get_or_init(find)
}

/// Type 1: all the exits are in one cell, so it cannot take a digit of the pattern.
fn one_cell(search: &mut Search, deadly: &DeadlyPattern) {
    if deadly.exit_cells.only().is_some() {
        deadly.offer(search, &deadly.within(deadly.exit_cells), &[]);
    }
}

/// Types 2 and 5: the exits are all one digit, so what sees them all loses it.
fn one_digit(search: &mut Search, deadly: &DeadlyPattern) {
    if deadly.exit_cells.len() >= 2 && deadly.exits.digits().only().is_some() {
        deadly.offer(
            search,
            &CandidateSet::product(
                deadly.exit_cells.common_peers(search.rules),
                deadly.exits.digits(),
            ),
            &[],
        );
    }
}

/// Type 3: the exits, all in one house, act as one more cell of a naked subset there.
fn subset(search: &mut Search, deadly: &DeadlyPattern) {
    let grid = search.grid;
    let exit_digits = deadly.exits.digits();
    if deadly.exit_cells.len() < 2 || exit_digits.len() < 2 {
        return;
    }
    for house in deadly.exit_cells.common_houses(search.rules) {
        let others = (house.cells(search.rules) & grid.empty()) - deadly.exit_cells;
        each_subset(grid, others, &mut |cells, digits| {
            let digits = digits | exit_digits;
            if digits.len() == cells.len() + 1 {
                let support: Vec<Rule> = cells.iter().map(Rule::Cell).collect();
                deadly.offer(search, &CandidateSet::product(others - cells, digits), &support);
            }
            digits.len() <= others.len()
        });
    }
}

/// Type 4: a house needs a digit of the pattern in one of the two exit cells, so the other must
/// take an exit.
fn locked_digit(search: &mut Search, deadly: &DeadlyPattern) {
    if deadly.exit_cells.len() != 2 {
        return;
    }
    for house in deadly.exit_cells.common_houses(search.rules) {
        let own = deadly.within(deadly.exit_cells);
        for digit in own.digits() {
            let places = search.grid.places(house, digit);
            if own[digit] == deadly.exit_cells && places == deadly.exit_cells {
                let mut targets = own;
                targets[digit] = CellSet::EMPTY;
                deadly.offer(search, &targets, &[Rule::House(house, digit)]);
            }
        }
    }
}

/// Offers to remove `targets` if both `lines` can hold a digit of the rectangle only in its
/// corners.
fn confined(
    search: &mut Search,
    deadly: &DeadlyPattern,
    lines: [House; 2],
    targets: impl Fn(Digit) -> CandidateSet,
) {
    for digit in deadly.pattern.0.digits() {
        let places = lines.map(|line| search.grid.places(line, digit));
        if places
            .iter()
            .all(|places| !places.is_empty() && places.is_subset(deadly.pattern.cells()))
        {
            deadly.offer(search, &targets(digit), &lines.map(|line| Rule::House(line, digit)));
        }
    }
}

pub fn rectangle_1(search: &mut Search) {
    for deadly in rectangles(search).iter() {
        one_cell(search, deadly);
    }
}

pub fn rectangle_2(search: &mut Search) {
    for deadly in
        rectangles(search).iter().filter(|deadly| deadly.exits_are_two_in_a_house(search.rules))
    {
        one_digit(search, deadly);
    }
}

pub fn rectangle_3(search: &mut Search) {
    for deadly in rectangles(search).iter() {
        subset(search, deadly);
    }
}

pub fn rectangle_4(search: &mut Search) {
    for deadly in rectangles(search).iter() {
        locked_digit(search, deadly);
    }
}

pub fn rectangle_5(search: &mut Search) {
    for deadly in
        rectangles(search).iter().filter(|deadly| !deadly.exits_are_two_in_a_house(search.rules))
    {
        one_digit(search, deadly);
    }
}

/// The exits are in opposite corners, and a digit that took one of them would have to take the
/// other too.
pub fn rectangle_6(search: &mut Search) {
    for deadly in
        rectangles(search).iter().filter(|deadly| !deadly.exits_are_two_in_a_house(search.rules))
    {
        let Some(corners) = deadly.exit_cells.pair() else { continue };
        for kind in 0..2 {
            let lines = corners.map(|corner| corner.lines()[kind]);
            confined(search, deadly, lines, |digit| deadly.exit_cells.with_digit(digit).collect());
        }
    }
}

/// Opposite a corner with no exit, one digit would push the other into both corners between.
pub fn hidden_rectangle(search: &mut Search) {
    for deadly in rectangles(search).iter().filter(|deadly| deadly.exit_cells.len() >= 2) {
        let cells = deadly.pattern.cells();
        for corner in (cells - deadly.exit_cells)
            .iter()
            .flat_map(|plain| cells.without(plain) - plain.peers(search.rules))
        {
            let [row, column] = corner.lines();
            let digits = deadly.pattern.0.digits();
            confined(search, deadly, [row, column], |digit| {
                CandidateSet::product(CellSet::of(corner), digits.without(digit))
            });
        }
    }
}

pub fn avoidable_1(search: &mut Search) {
    for deadly in avoidable(search).iter() {
        one_cell(search, deadly);
    }
}

pub fn avoidable_2(search: &mut Search) {
    for deadly in avoidable(search).iter() {
        one_digit(search, deadly);
    }
}

pub fn unique_loop(search: &mut Search) {
    for deadly in with_exits(search.grid, patterns::loops(search.grid, search.view.cells_with(2))) {
        for argument in [one_cell, one_digit, subset, locked_digit] {
            argument(search, &deadly);
        }
    }
}

pub fn bug_1(search: &mut Search) {
    for deadly in whole_grids(search).iter() {
        one_cell(search, deadly);
    }
}

pub fn bug_2(search: &mut Search) {
    for deadly in whole_grids(search).iter() {
        one_digit(search, deadly);
    }
}

pub fn bug_3(search: &mut Search) {
    for deadly in whole_grids(search).iter() {
        subset(search, deadly);
    }
}

pub fn bug_4(search: &mut Search) {
    for deadly in whole_grids(search).iter() {
        locked_digit(search, deadly);
    }
}
