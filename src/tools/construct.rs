//! Builds a puzzle around a pattern: picks a solution that suits its plan, then moves givens until
//! the pattern stands.

use super::plans::Plan;
use crate::engine::control::SearchControl;
use crate::engine::exact::solutions;
use crate::engine::generate::{Generated, Occasion, Random};
use crate::engine::grid::{Board, Cell, CellSet, Grid, Puzzle};
use crate::engine::solve::{Solver, fill_singles};
use crate::engine::technique::{Knowledge, Technique};

const MOVES: usize = 4000;
/// A move may lose up to this much, which lets the search leave a local peak.
const SLACK: usize = 7;

fn any(random: &mut Random, cells: CellSet) -> Option<Cell> {
    cells.iter().nth(random.below(cells.len()))
}

fn solution_for(plan: &Plan, random: &mut Random) -> Option<Board> {
    let mut grid = Grid::new(&Puzzle::classic(Board::EMPTY));
    for gone in plan.gone.iter() {
        grid.eliminate(gone);
    }
    // The planned cells go first: a plan that cannot be met fails there, and quickly.
    while let Some(cell) = any(random, plan.cells & grid.empty()).or(any(random, grid.empty())) {
        let mut choices: Vec<_> = grid.digits(cell).iter().collect();
        random.shuffle(&mut choices);
        let placed = choices.into_iter().map(|digit| {
            let mut next = grid.clone();
            next.place(cell.with(digit));
            next
        });
        grid = placed
            .into_iter()
            .find(|next| plan.cells.meets(next.empty()) || !solutions(next, 1).is_empty())?;
    }
    Some(*grid.board())
}

/// Takes a given away and perhaps adds one, then adds others until there is one solution again.
fn moved(random: &mut Random, plan: &Plan, puzzle: &Generated) -> Option<Board> {
    let mut givens = puzzle.givens;
    let solution = puzzle.solution;
    givens[any(random, puzzle.givens.filled())?] = None;
    if random.below(3) == 0 {
        let cell = any(random, !puzzle.givens.filled() - plan.cells)?;
        givens[cell] = solution[cell];
    }
    while let Some(other) =
        solutions(&Grid::new(&Puzzle::classic(givens)), 2).iter().find(|&&own| own != solution)
    {
        let differing: CellSet = Cell::all().filter(|&at| other[at] != solution[at]).collect();
        let cell = any(random, differing - plan.cells)?;
        givens[cell] = solution[cell];
    }
    Some(givens)
}

/// How near the givens are to the plan and how well they resist singles, with the grid after those.
fn score(plan: &Plan, givens: &Board) -> (isize, Grid) {
    let start = Grid::new(&Puzzle::classic(*givens));
    let mut stuck = start.clone();
    fill_singles(&mut stuck);
    let kept = (plan.kept & *start.live()).len() + (plan.kept & *stuck.live()).len();
    let gain = 2 * kept + stuck.live().len() / 6;
    let loss = 14 * (plan.gone & *start.live()).len() + givens.filled().len();
    (gain as isize - loss as isize, stuck)
}

/// One attempt at a puzzle in which `technique` applies where the basics stall.
pub fn around(technique: Technique, random: &mut Random) -> Option<Generated> {
    let (plan, solution) = loop {
        let plan = Plan::of(technique, random)?;
        if let Some(solution) = solution_for(&plan, random) {
            break (plan, solution);
        }
    };
    let control = SearchControl::default();
    let solver = Solver::new(Knowledge::unique(solution), &control);
    let givens = solution.without(plan.cells);
    let mut puzzle = Generated { givens, solution };
    let mut current = isize::MIN / 2;
    let mut best = None;
    for _ in 0..MOVES {
        let Some(givens) = moved(random, &plan, &puzzle) else { continue };
        let (next, stuck) = score(&plan, &givens);
        if next + (random.below(SLACK) as isize) < current {
            continue;
        }
        (puzzle.givens, current) = (givens, next);
        if best.is_none_or(|(known, _)| next > known)
            && (plan.gone & *stuck.live()).is_empty()
            && solver.step_of(&stuck, technique).unwrap().is_some()
            && Occasion::Applies.find(puzzle, technique, &control).unwrap().is_some()
        {
            best = Some((next, puzzle));
        }
    }
    best.map(|(_, puzzle)| puzzle)
}
