//! Random puzzles almost never need a nested chain, so this climbs to one by moving a given or two
//! at a time.

use std::collections::BTreeMap;

use crate::engine::exact::{count, solutions};
use crate::engine::generate::{Generated, Random, Symmetry, minimal};
use crate::engine::grid::{Board, CLASSIC, Cell, CellSet, Grid, Puzzle};
use crate::engine::solve::fill_singles;
use crate::engine::technique::refutable;

/// The hardest puzzles so far, from which each move starts. The first are the best of some random
/// ones.
const POOL: usize = 100;
const STARTS: usize = 2000;
const PUZZLES_TRIED: usize = 200_000;
const CROWDING_PENALTY: isize = 20;
const SOLUTIONS_COMPARED: usize = 64;

/// Removes every directly refutable candidate, round after round, and sums the candidates left
/// after each. `None` if that never solves the puzzle.
fn resistance(puzzle: &Generated) -> Option<usize> {
    let mut grid = puzzle.start();
    let mut total = 0;
    fill_singles(&mut grid);
    while !grid.is_solved() {
        let refuted = refutable(&grid);
        if refuted.is_empty() {
            return None;
        }
        total += grid.live().len() - grid.empty().len() - refuted.len();
        for candidate in refuted.iter() {
            grid.eliminate(candidate);
        }
        fill_singles(&mut grid);
    }
    Some(total)
}

/// Takes a given or two away, adds others until there is one solution again, and drops those that
/// are then spare.
fn neighbour(random: &mut Random, puzzle: &Generated, symmetry: Symmetry) -> Option<Generated> {
    let any = |random: &mut Random, cells: CellSet| cells.iter().nth(random.below(cells.len()));
    let without = |board: &Board, cell| board.without(symmetry.orbit(cell));
    let mut givens = puzzle.givens;
    for _ in 0..=random.below(2) {
        givens = without(&givens, any(random, givens.filled())?);
    }
    let mut left = solutions(&Grid::new(&Puzzle::classic(givens)), SOLUTIONS_COMPARED);
    let solution = left[random.below(left.len())];
    while let Some(other) = left.iter().find(|&&other| other != solution) {
        // The given that leaves the fewest solutions keeps the puzzle bare, and bare puzzles are
        // harder.
        let mut differing: Vec<Cell> =
            Cell::all().filter(|&cell| other[cell] != solution[cell]).collect();
        random.shuffle(&mut differing);
        let survivors =
            |&cell: &Cell| left.iter().filter(|other| other[cell] == solution[cell]).count();
        for cell in symmetry.orbit(differing.into_iter().min_by_key(survivors)?).iter() {
            givens[cell] = solution[cell];
        }
        left = solutions(&Grid::new(&Puzzle::classic(givens)), SOLUTIONS_COMPARED);
    }
    if givens == puzzle.givens || givens.filled().len() > puzzle.givens.filled().len() + 2 {
        return None;
    }
    let mut filled: Vec<Cell> = givens.filled().iter().collect();
    random.shuffle(&mut filled);
    for cell in filled {
        givens = Some(without(&givens, cell))
            .filter(|fewer| count(&Puzzle::classic(*fewer), 2) == 1)
            .unwrap_or(givens);
    }
    Some(Generated { givens, solution })
}

/// The pairs of givens that share both a box and a line. The hardest puzzles have almost none.
fn crowding(givens: CellSet) -> usize {
    let beside = |cell: Cell| {
        let [row, column] = cell.lines();
        let [row, column, block] =
            [row, column, cell.block(&CLASSIC)].map(|house| house.cells(&CLASSIC) & givens);
        ((row | column) & block).len() - 1
    };
    givens.iter().map(beside).sum::<usize>() / 2
}

pub fn to_a_nested_chain(random: &mut Random, symmetry: Symmetry) -> Option<Generated> {
    // One puzzle for each score keeps the pool from filling with copies of a local peak.
    let mut pool: BTreeMap<isize, Generated> = BTreeMap::new();
    for tried in 0..PUZZLES_TRIED {
        let next = match pool.values().nth(random.below(POOL)) {
            Some(parent) if tried >= STARTS => neighbour(random, parent, symmetry),
            _ => Some(minimal(random, symmetry)),
        };
        let Some(next) = next else { continue };
        let Some(score) = resistance(&next) else { return Some(next) };
        pool.insert(
            score as isize - CROWDING_PENALTY * crowding(next.givens.filled()) as isize,
            next,
        );
        if pool.len() > POOL {
            pool.pop_first();
        }
    }
    None
}
