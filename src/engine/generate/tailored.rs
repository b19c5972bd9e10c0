//! A whole puzzle that needs one technique, and nothing that comes after it.

use super::practice::exercise;
use super::{Generated, Random};
use crate::engine::control::SearchControl;
use crate::engine::solve::{Solver, Stopped};
use crate::engine::technique::{Knowledge, Technique};

const ATTEMPTS: usize = 60;

/// Wherever the path calls for something later, a digit of the solution becomes a given.
fn eased(
    mut puzzle: Generated,
    technique: Technique,
    solver: &Solver,
) -> Result<Generated, Stopped> {
    loop {
        let path = solver.up_to(technique.level()).unchecked_path(&puzzle.start())?;
        let too_hard = path.walk().find(|(_, step)| step.technique > technique);
        let stuck = too_hard.map_or(path.end(), |(grid, _)| grid);
        let Some(cell) = stuck.empty().iter().min_by_key(|&cell| stuck.digits(cell).len()) else {
            return Ok(puzzle);
        };
        puzzle.givens[cell] = puzzle.solution[cell];
    }
}

/// `None` if none turned up.
pub fn needing(
    random: &mut Random,
    technique: Technique,
    control: &SearchControl,
) -> Result<Option<Generated>, Stopped> {
    for _ in 0..ATTEMPTS {
        let Some(found) = exercise(random, technique, None, None, control)? else { break };
        let solver = Solver::new(Knowledge::unique(found.puzzle.solution), control);
        let puzzle = eased(found.puzzle, technique, &solver)?;
        if solver.lean_path(&puzzle.start())?.hardest() == Some(technique) {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tailored_puzzle_has_its_technique_as_its_hardest() {
        use Technique::*;
        let control = SearchControl::default();
        for technique in [LastEmptyCell, NakedSingle, Claiming, XWing, Swordfish, XyChain] {
            let puzzle = needing(&mut Random::new(1, 0), technique, &control).unwrap().unwrap();
            let solver = Solver::new(Knowledge::unique(puzzle.solution), &control);
            assert_eq!(solver.path(&puzzle.start()).unwrap().hardest(), Some(technique));
        }
    }
}
