//! Extended rectangles. Two lines have three cells each, side by side, in two or three boxes. With
//! only three digits in them the lines could trade contents, so one of the extra candidates is
//! true.

use crate::engine::grid::{CandidateSet, Cell, CellSet, DigitSet, Grid};
use crate::engine::proof::{ExtendedRectangle, Part, Pattern, Role, Truth};
use crate::engine::technique::choices::pairs;
use crate::engine::technique::cost::Cost;
use crate::engine::technique::search::Search;

/// Two cells that face each other across the two lines.
type Rung = [Cell; 2];

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub fn extended_rectangle(search: &mut Search) {
    let grid = search.grid;
    let orientations: [fn(usize, usize) -> Cell; 2] = [Cell::new, |line, at| Cell::new(at, line)];
    for (cell, (one, other)) in
        orientations.into_iter().flat_map(|cell| pairs(0..9).map(move |lines| (cell, lines)))
    {
        let rung = |at: usize| [cell(one, at), cell(other, at)];
        // The cells of a rung trade their digits, so they must share two.
        let usable = (0..9).filter(|&at| {
            let [near, far] = rung(at).map(|cell| grid.digits(cell));
            (near & far).len() >= 2
        });
        let usable = usable.fold(0u16, |all, at| all | 1 << at);
        let within = |third: usize| (3 * third..3 * third + 3).filter(|at| usable >> at & 1 != 0);
        if one / 3 == other / 3 {
            for (a, b) in within(0).flat_map(|a| within(1).map(move |b| (a, b))) {
                for c in within(2) {
                    examine(search, [a, b, c].map(rung));
                }
            }
        } else {
            for third in (0..3).filter(|&third| within(third).count() == 3) {
                examine(search, [0, 1, 2].map(|at| rung(3 * third + at)));
            }
        }
    }
}

fn examine(search: &mut Search, rungs: [Rung; 3]) {
    let grid = search.grid;
    let cells: CellSet = rungs.into_iter().flatten().collect();
    let (all, shared) =
        cells.iter().fold((DigitSet::EMPTY, DigitSet::EMPTY), |(all, twice), at| {
            (all | grid.digits(at), twice | (all & grid.digits(at)))
        });
    match shared.len() {
        3 => offer(search, rungs, shared),
        4 if all == shared => {
            for extra in all.iter() {
                offer(search, rungs, all.without(extra));
            }
        }
        _ => {}
    }
}

/// The ways to give each rung two of `digits` that the cells could still be filled from.
fn patterns(grid: &Grid, rungs: [Rung; 3], digits: DigitSet) -> Vec<Pattern> {
    let listed: Vec<_> = digits.iter().collect();
    let pattern = |order: [usize; 3]| {
        let lacking = order.map(|at| listed[at]);
        let fits = |turn: usize| {
            (0..3).all(|at| {
                let [near, far] = rungs[at];
                grid.has(near.with(lacking[(at + turn) % 3]))
                    && grid.has(far.with(lacking[(at + 2 * turn) % 3]))
            })
        };
        let own = (0..3).fold(CandidateSet::EMPTY, |all, at| {
            all | CandidateSet::product(
                rungs[at].into_iter().collect(),
                digits.without(lacking[at]),
            )
        });
        (fits(1) || fits(2)).then(|| Pattern(Box::new(own)))
    };
    ORDERS.into_iter().filter_map(pattern).collect()
}

fn offer(search: &mut Search, rungs: [Rung; 3], digits: DigitSet) {
    let grid = search.grid;
    let cells = rungs.into_iter().flatten().collect();
    let Some(found) = ExtendedRectangle::new(grid, cells, digits) else { return };
    let truths: Vec<Truth> = patterns(grid, rungs, digits).into_iter().map(Truth::Unique).collect();
    if !truths.is_empty() {
        search.offer_eliminations(
            found.extras.cells().len() as Cost,
            &found.targets(search.rules),
            || {
                let deadly = Part { role: Role::Base, truths, ends: None };
                vec![deadly, Part::of_cells(Role::Wing, found.support())]
            },
        );
    }
}
