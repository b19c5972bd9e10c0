//! The eliminations that the player made, and the technique behind each.

use super::{Game, Gesture};
use crate::engine::grid::{Candidate, CandidateSet, Grid};
use crate::engine::solve::{Solver, Stopped};
use crate::engine::technique::{Family, Level, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    /// The place of its move in the history.
    pub index: usize,
    pub lost: Candidate,
    /// `None` if no one step short of a forcing chain removes it.
    pub technique: Option<Technique>,
}

fn easiest_against(solver: &Solver, grid: &Grid, lost: Candidate) -> Result<Option<Step>, Stopped> {
    for &technique in Technique::ALL.iter().filter(|technique| technique.level() < Level::Extreme) {
        let mut steps = solver.all_steps(grid, &[technique])?.into_iter();
        if let Some(step) = steps.find(|step| step.rules_out(grid.rules()).contains(lost)) {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// The right strikes on a board with no mistake. Those that one step explains count once, and those
/// that a single explains are only tidying.
pub fn own_strikes(game: &Game, solver: &Solver) -> Result<Vec<Strike>, Stopped> {
    let mut strikes = Vec::new();
    let mut explained = CandidateSet::EMPTY;
    let Some(solution) = game.solution() else { return Ok(strikes) };
    for (index, (made, before)) in game.history.done().iter().zip(game.history.states()).enumerate()
    {
        if made.gesture != Gesture::Mark || !game.leads_to_a_solution(&before) {
            continue;
        }
        let grid = before.position().grid();
        let struck = made.changes.iter().flat_map(|&(cell, [old, new])| {
            (new.struck - old.struck).iter().map(move |digit| cell.with(digit))
        });
        for lost in struck.filter(|&lost| grid.has(lost) && !solution.holds(lost)) {
            if explained.contains(lost) {
                continue;
            }
            let step = easiest_against(solver, &grid, lost)?;
            explained.insert(lost);
            explained |=
                step.as_ref().map_or(CandidateSet::EMPTY, |step| step.rules_out(grid.rules()));
            let technique = step.map(|step| step.technique);
            if technique.is_none_or(|own| own.family() != Family::Single) {
                strikes.push(Strike { index, lost, technique });
            }
        }
    }
    Ok(strikes)
}
