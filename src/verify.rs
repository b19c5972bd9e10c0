//! Rechecks a written solve from its givens, with the checker alone. No finder runs here.

use serde::Deserialize;

use crate::exact::{self, Verdict};
use crate::format;
use crate::grid::{Board, Candidate, Position};
use crate::report::WrittenStep;

#[derive(Deserialize)]
struct Claim {
    puzzle: Option<String>,
    #[serde(default)]
    entries: Option<String>,
    #[serde(default)]
    struck: Vec<Candidate>,
    #[serde(default)]
    solved: bool,
    #[serde(default)]
    solution: Option<String>,
    /// Read one at a time, so that a malformed proof is a failed step and not an unreadable record.
    steps: Option<Vec<serde_json::Value>>,
}

pub struct Verified {
    pub givens: Board,
    /// Used only to know whether uniqueness may be assumed.
    pub verdict: Verdict,
    pub steps: usize,
    /// How many entries and struck candidates the record starts from, which are taken on trust.
    pub premises: usize,
    /// The first thing that is wrong.
    pub fault: Option<String>,
}

/// Verifies one record of `solve --json`. An error means that it is no such record.
pub fn verify(json: &[u8]) -> Result<Verified, String> {
    let not_a_record = |error: serde_json::Error| {
        format!("not a record of `solve --json`: {}", format::clean_text(&error.to_string()))
    };
    let claim: Claim = serde_json::from_slice(json).map_err(not_a_record)?;
    let board = |name: &str, line: &str| Board::from_line(line).ok_or(format!("`{name}` is not 81 digits and dots"));
    let givens = board("puzzle", claim.puzzle.as_deref().ok_or("the record has no puzzle")?)?;
    let entries = claim.entries.as_deref().map_or(Ok(Board::EMPTY), |line| board("entries", line))?;
    let steps = claim.steps.ok_or("the record has no `steps`")?;
    let position = Position { entries, struck: claim.struck.into_iter().collect(), ..Position::new(givens) };
    let (verdict, count) = (exact::judge(&givens), steps.len());
    let premises = entries.filled().len() + position.struck.len();
    let fault = replay(&position, matches!(verdict, Verdict::Unique(_)), steps).and_then(|end| {
        let full = end.filled().len() == 81 && end.duplicates().next().is_none();
        match claim.solution {
            None if !claim.solved => Ok(()),
            _ if !full => Err("the steps do not reach a solution".to_string()),
            Some(solution) if solution == end.to_string() => Ok(()),
            _ => Err("the steps reach another solution than the one claimed".to_string()),
        }
    });
    Ok(Verified { givens, verdict, steps: count, premises, fault: fault.err() })
}

fn replay(position: &Position, unique: bool, steps: Vec<serde_json::Value>) -> Result<Board, String> {
    if position.entries.filled().meets(position.givens.filled()) {
        return Err("an entry stands on a given".into());
    }
    let mut grid = position.grid();
    for (number, step) in (1..).zip(steps) {
        let written =
            serde_json::from_value::<WrittenStep>(step).map_err(|error| format::clean_text(&error.to_string()));
        written
            .and_then(|step| step.replay(&mut grid, unique))
            .map_err(|reason| format!("step {number} is rejected: {reason}"))?;
    }
    Ok(*grid.board())
}
