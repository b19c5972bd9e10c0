//! Rechecks a written solve from its givens, with the checker alone. No finder runs here.

use serde::Deserialize;

use crate::engine::exact::{self, Verdict};
use crate::engine::grid::{Board, Candidate, Position, Puzzle};
use crate::engine::solve::mistakes;
use crate::exchange;
use crate::exchange::written::WrittenStep;

#[derive(Deserialize)]
struct Claim {
    puzzle: Option<String>,
    #[serde(default)]
    entries: Option<String>,
    #[serde(default)]
    struck: Vec<Candidate>,
    solved: Option<bool>,
    #[serde(default)]
    solution: Option<String>,
    /// Read one at a time, so that a malformed proof is a failed step and not an unreadable
    /// record.
    steps: Option<Vec<serde_json::Value>>,
}

pub struct Verified {
    pub givens: Board,
    /// Says whether uniqueness may be assumed, and whether the premises are true. No step is
    /// judged by it.
    pub verdict: Verdict,
    pub steps: usize,
    /// How many entries and struck candidates the record starts from, which have no proof.
    pub premises: usize,
    /// Whether the steps fill the grid.
    pub solved: bool,
    /// The first thing that is wrong.
    pub fault: Option<String>,
}

/// Verifies one record of `solve --json`. An error means that it is no such record.
pub fn verify(json: &[u8]) -> Result<Verified, String> {
    let not_a_record = |error: serde_json::Error| {
        format!("not a record of `solve --json`: {}", exchange::clean_text(&error.to_string()))
    };
    let claim: Claim = serde_json::from_slice(json).map_err(not_a_record)?;
    let board = |name: &str, line: &str| {
        Board::from_line(line).ok_or(format!("`{name}` is not 81 digits and dots"))
    };
    let givens = board("puzzle", claim.puzzle.as_deref().ok_or("the record has no puzzle")?)?;
    let entries =
        claim.entries.as_deref().map_or(Ok(Board::EMPTY), |line| board("entries", line))?;
    let steps = claim.steps.ok_or("the record has no `steps`")?;
    let position = Position {
        entries,
        struck: claim.struck.into_iter().collect(),
        ..Position::start(Puzzle::classic(givens))
    };
    let verdict = exact::judge(&position.puzzle);
    let count = steps.len();
    let premises = entries.filled().len() + position.struck.len();
    let end = check_premises(&position, &verdict)
        .and_then(|()| replay(&position, matches!(verdict, Verdict::Unique(_)), steps));
    let solved = end.as_ref().is_ok_and(|end| end.is_solved(&position.puzzle.rules));
    let fault = match (end, claim.solution, claim.solved) {
        (Err(fault), _, None) => {
            Some(format!("{fault} (with no `solved`, this may not be a record of `solve`)"))
        }
        (Err(fault), ..) => Some(fault),
        (_, None, None | Some(false)) => None,
        _ if !solved => Some("the steps do not reach a solution".into()),
        (Ok(end), solution, _) => (solution != Some(end.to_string()))
            .then(|| "the steps reach another solution than the one claimed".into()),
    };
    Ok(Verified { givens, verdict, steps: count, premises, solved, fault })
}

/// Anything follows from a false premise, so a record that starts from one proves nothing.
fn check_premises(position: &Position, verdict: &Verdict) -> Result<(), String> {
    let sound = match verdict {
        _ if position.entries.filled().meets(position.puzzle.givens.filled()) => {
            return Err("an entry stands on a given".into());
        }
        Verdict::Unique(solution) => mistakes(position, solution).is_empty(),
        Verdict::Multiple => !exact::solutions(&position.grid(), 1).is_empty(),
        _ => return Err(verdict.complaint().unwrap_or_default()),
    };
    if sound { Ok(()) } else { Err("its `entries` or `struck` leave no solution".into()) }
}

fn replay(
    position: &Position,
    unique: bool,
    steps: Vec<serde_json::Value>,
) -> Result<Board, String> {
    let mut grid = position.grid();
    for (number, step) in (1..).zip(steps) {
        let written = serde_json::from_value::<WrittenStep>(step)
            .map_err(|error| exchange::clean_text(&error.to_string()));
        written
            .and_then(|step| step.replay(&mut grid, unique))
            .map_err(|reason| format!("step {number} is rejected: {reason}"))?;
    }
    Ok(*grid.board())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::engine::control::SearchControl;
    use crate::engine::generate::{Generated, Random, exercise};
    use crate::engine::grid::Grid;
    use crate::engine::solve::Solver;
    use crate::engine::technique::{Knowledge, Technique};

    /// An honest record whose path uses a unique rectangle, and the index of that step.
    fn record() -> (Value, usize) {
        let control = SearchControl::default();
        let technique = Technique::UniqueRectangle1;
        let found =
            exercise(&mut Random::new(1, 0), technique, None, None, &control).unwrap().unwrap();
        let Generated { givens, solution } = found.puzzle;
        let path = Solver::new(Knowledge::unique(solution), &control)
            .path(&Grid::new(&Puzzle::classic(givens)))
            .unwrap();
        let steps: Vec<_> = path.walk().map(|(grid, step)| WrittenStep::new(&grid, step)).collect();
        let record = json!({ "puzzle": givens.to_string(), "solved": true, "solution": solution.to_string(), "steps": steps });
        (record, path.steps.iter().position(|step| step.technique == technique).unwrap())
    }

    fn fault_after(change: impl FnOnce(&mut Value, usize)) -> String {
        let (mut record, at) = record();
        change(&mut record, at);
        verify(record.to_string().as_bytes()).unwrap().fault.unwrap_or_default()
    }

    #[test]
    fn a_false_premise_is_a_fault_even_if_nothing_is_claimed() {
        let strike_an_answer = |record: &mut Value, _| {
            *record = json!({ "puzzle": record["puzzle"], "solved": false, "steps": [], "struck": record["steps"][0]["place"] });
        };
        assert_eq!(fault_after(strike_an_answer), "its `entries` or `struck` leave no solution");
    }

    #[test]
    fn an_honest_record_passes_and_so_does_an_unfinished_one_that_claims_no_more() {
        assert_eq!(fault_after(|_, _| {}), "");
        let stop_early = |record: &mut Value, at| {
            record["steps"].as_array_mut().unwrap().truncate(at);
            (record["solved"], record["solution"]) = (false.into(), Value::Null);
        };
        assert_eq!(fault_after(stop_early), "");
    }

    #[test]
    fn a_step_that_misstates_itself_is_named() {
        for (field, value, reason) in [
            ("technique", json!("unique-rectangle-2"), "lacks the shape"),
            ("technique", json!("guess"), "no technique called"),
            ("family", json!("single"), "not in the family"),
            ("eliminate", json!([]), "concludes something else"),
            ("proof", json!({ "gives": 1 }), "invalid type"),
        ] {
            let mut number = 0;
            let fault =
                fault_after(|record, at| (number, record["steps"][at][field]) = (at + 1, value));
            assert!(
                fault.starts_with(&format!("step {number} is rejected")) && fault.contains(reason),
                "{fault}"
            );
        }
    }

    #[test]
    fn the_steps_must_reach_the_solution_claimed() {
        assert!(
            fault_after(|record, _| drop(record["steps"].as_array_mut().unwrap().pop()))
                .contains("do not reach")
        );
        assert!(
            fault_after(|record, _| record["solution"] = "1".repeat(81).into())
                .contains("another solution")
        );
    }

    #[test]
    fn uniqueness_is_judged_from_the_givens_and_premises_are_counted() {
        let (mut record, _) = record();
        let givens = record["puzzle"].clone();
        assert_eq!(
            fault_after(|record, _| record["entries"] = givens.clone()),
            "an entry stands on a given"
        );
        (record["puzzle"], record["entries"]) = (Board::EMPTY.to_string().into(), givens);
        let verified = verify(record.to_string().as_bytes()).unwrap();
        assert!(
            verified.fault.unwrap().contains("assumes one solution") && verified.premises >= 17
        );
    }

    #[test]
    fn other_text_is_no_record() {
        for text in ["", "[]", r#"{"puzzle": null}"#, r#"{"puzzle": "12", "steps": []}"#] {
            assert!(verify(text.as_bytes()).is_err(), "{text}");
        }
    }
}
