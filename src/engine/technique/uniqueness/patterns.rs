//! Finds the swappable patterns of a position: rectangles, loops, and the whole grid (a BUG).

use crate::engine::grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, Rules};
use crate::engine::proof::Pattern;
use crate::engine::technique::choices::pairs;

const LONGEST_LOOP: usize = 14;
const MOST_WHOLE_GRID_EXITS: usize = 4;

/// A swappable pattern with its live exits.
pub struct DeadlyPattern {
    pub pattern: Pattern,
    pub exits: CandidateSet,
    pub exit_cells: CellSet,
}

impl DeadlyPattern {
    pub fn new(grid: &Grid, pattern: Pattern) -> Self {
        let exits = pattern.exits() & *grid.live();
        Self { pattern, exits, exit_cells: exits.cells() }
    }
}

/// The rectangles in exactly two boxes that have `corner`, as: along its row, along its column,
/// opposite.
fn rectangles_from(
    corner: Cell,
    allowed: CellSet,
    rules: &Rules,
) -> impl Iterator<Item = [Cell; 3]> {
    let [row, column] = corner.lines().map(|house| (house.cells(rules) & allowed).without(corner));
    row.iter().flat_map(move |beside| {
        column.iter().filter_map(move |below| {
            let opposite = Cell::new(below.row(), beside.column());
            let two_boxes = (beside.block(rules) == corner.block(rules))
                != (below.block(rules) == corner.block(rules));
            (two_boxes && allowed.contains(opposite)).then_some([beside, below, opposite])
        })
    })
}

/// Rectangles of empty cells with a two-candidate corner. The other corners may have lost one of
/// its digits.
pub fn rectangles(grid: &Grid, bivalue: CellSet) -> Vec<Pattern> {
    let mut blocked = CandidateSet::EMPTY;
    for placed in grid.board().placed() {
        blocked[placed.digit] |= placed.cell.peers(grid.rules());
    }
    let mut found = Vec::new();
    for corner in bivalue {
        let digits = grid.digits(corner);
        let Some([a, b]) = digits.pair() else { continue };
        let allowed = (grid.cells(a) | grid.cells(b)) - blocked[a] - blocked[b];
        for others @ [beside, below, opposite] in rectangles_from(corner, allowed, grid.rules()) {
            let fits = |x, y| {
                grid.has(opposite.with(x)) && grid.has(beside.with(y)) && grid.has(below.with(y))
            };
            let found_before =
                others.iter().any(|&other| other < corner && grid.digits(other) == digits);
            if !found_before && (fits(a, b) || fits(b, a)) {
                found.push(Pattern::uniform(others.into_iter().chain([corner]).collect(), digits));
            }
        }
    }
    found
}

/// Rectangles with two or three corners already filled, none by a given, that could still end up
/// swappable.
pub fn avoidable(grid: &Grid) -> Vec<Pattern> {
    let entered = !grid.empty() - grid.givens();
    let mut found = Vec::new();
    for corner in entered {
        let Some(a) = grid.board()[corner] else { continue };
        for [beside, below, opposite] in rectangles_from(corner, !grid.givens(), grid.rules()) {
            let holds = |cell: Cell| grid.board()[cell].map_or(grid.digits(cell), DigitSet::of);
            let cells: CellSet = [corner, beside, below, opposite].into_iter().collect();
            if !holds(opposite).contains(a) || !(1..=2).contains(&(cells & grid.empty()).len()) {
                continue;
            }
            for b in holds(beside) & holds(below) {
                let pattern = Pattern::uniform(cells, DigitSet::of(a).with(b));
                if !found.contains(&pattern) {
                    found.push(pattern);
                }
            }
        }
    }
    found
}

/// Six or more cells that share two digits, two to a house, with extra candidates in two cells at
/// most.
pub fn loops(grid: &Grid, bivalue: CellSet) -> Vec<Pattern> {
    /// `sides` are the cells that would take one digit and those that would take the other.
    fn close(
        sides: [CellSet; 2],
        allowed: CellSet,
        plain: CellSet,
        found: &mut Vec<CellSet>,
        rules: &Rules,
    ) {
        let cells = sides[0] | sides[1];
        let unpaired = (0..2).find_map(|side| {
            let mut houses = sides[side].iter().flat_map(|cell| cell.houses(rules));
            houses
                .find(|house| !house.cells(rules).meets(sides[1 - side]))
                .map(|house| (house, 1 - side))
        });
        let Some((house, side)) = unpaired else {
            if cells.len() > 4 {
                found.push(cells);
            }
            return;
        };
        let open = if (cells - plain).len() < 2 { allowed } else { allowed & plain };
        for cell in (house.cells(rules) & open) - cells {
            if cells.len() < LONGEST_LOOP && !cell.peers(rules).meets(sides[side]) {
                let mut sides = sides;
                sides[side].insert(cell);
                close(sides, allowed, plain, found, rules);
            }
        }
    }
    let mut patterns = Vec::new();
    for start in bivalue {
        let digits = grid.digits(start);
        let allowed = digits.iter().fold(CellSet::ALL, |all, digit| all & grid.cells(digit));
        let plain = allowed & bivalue;
        if plain.len() >= 4 {
            let earlier: CellSet = plain.iter().filter(|&cell| cell < start).collect();
            let mut found = Vec::new();
            close(
                [CellSet::of(start), CellSet::EMPTY],
                allowed - earlier,
                plain,
                &mut found,
                grid.rules(),
            );
            patterns.extend(found.into_iter().map(|cells| Pattern::uniform(cells, digits)));
        }
    }
    patterns
}

/// The ways to drop a few candidates so that every empty cell has two, and every house has each
/// digit twice.
pub fn whole_grids(grid: &Grid, bivalue: CellSet) -> Vec<Pattern> {
    fn reduce(grid: &Grid, kept: CandidateSet, crowded: CellSet, found: &mut Vec<Pattern>) {
        let rules = grid.rules();
        let Some(cell) = crowded.first() else {
            let pattern = Pattern(Box::new(kept));
            if pattern.has_twins(rules) {
                found.push(pattern);
            }
            return;
        };
        let spare = |digit: &Digit| {
            cell.houses(rules).all(|house| (kept[*digit] & house.cells(rules)).len() > 2)
        };
        let needed = grid.digits(cell) - grid.digits(cell).iter().filter(spare).collect();
        let digits = grid.digits(cell);
        for (first, second) in pairs(digits.iter()) {
            let pair = DigitSet::of(first).with(second);
            if needed.is_subset(pair) {
                let dropped: CandidateSet = (!pair).iter().map(|digit| cell.with(digit)).collect();
                reduce(grid, kept - dropped, crowded.without(cell), found);
            }
        }
    }
    let crowded = grid.empty() - bivalue;
    let mut found = Vec::new();
    if (1..=MOST_WHOLE_GRID_EXITS).contains(&crowded.len()) && grid.empty().len() >= 6 {
        reduce(grid, *grid.live(), crowded, &mut found);
    }
    found
}
