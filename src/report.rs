//! What the commands and the library say about a puzzle: verdicts in words, solves, grades, and steps as JSON.

use serde::{Deserialize, Serialize};

use crate::budget::Budget;
use crate::exact::{self, Verdict};
use crate::explain::{explain, words};
use crate::format;
use crate::format::pdf::Sheet;
use crate::grid::{Board, Candidate, CandidateSet, Grid, Position};
use crate::proof::Inference;
use crate::rating::{self, Rating};
use crate::solve::{self, Mistake, Solver, Stopped};
use crate::technique::{Family, Knowledge, Level, Step, Technique};

/// The verdict's name in JSON.
pub fn status(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Unique(_) => "unique",
        Verdict::Multiple => "multiple",
        Verdict::None => "none",
        Verdict::Duplicate(_) => "duplicate",
    }
}

/// What is wrong with the givens, if anything.
pub fn complaint(verdict: &Verdict) -> Option<String> {
    match verdict {
        Verdict::Unique(_) => None,
        Verdict::Multiple => Some("the puzzle has several solutions".into()),
        Verdict::None => Some("the puzzle has no solution".into()),
        Verdict::Duplicate(clash) => Some(clash.to_string()),
    }
}

/// Where solving or hinting starts from.
pub struct Start {
    /// The position with its mistakes set aside.
    pub position: Position,
    pub mistakes: Vec<Mistake>,
    /// `None` if no solution is within reach, so that nothing may be deduced.
    pub knowledge: Option<Knowledge>,
}

impl Start {
    pub fn new(position: &Position, verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Unique(solution) => Self {
                position: solve::without_mistakes(position, solution),
                mistakes: solve::mistakes(position, solution),
                knowledge: Some(Knowledge::unique(*solution)),
            },
            // With no one solution to compare with, only an entry that breaks a rule is known to be wrong.
            _ => {
                let clashing = position.board().conflicts();
                let mistakes = position
                    .entries
                    .placed()
                    .filter(|entry| clashing.contains(entry.cell))
                    .map(Mistake::Entry)
                    .collect();
                let entries = Board::from_fn(|cell| position.entries[cell].filter(|_| !clashing.contains(cell)));
                let position = Position { entries, ..*position };
                let open = *verdict == Verdict::Multiple && !exact::solutions(&position.grid(), 1).is_empty();
                Self { position, mistakes, knowledge: open.then_some(Knowledge::NONE) }
            }
        }
    }
}

/// A step as the commands write it and `verify` reads it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrittenStep {
    pub technique: String,
    pub family: Family,
    pub place: Vec<Candidate>,
    pub eliminate: Vec<Candidate>,
    #[serde(default)]
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notation: Option<String>,
    pub proof: Inference,
}

impl WrittenStep {
    pub fn new(grid: &Grid, step: &Step) -> Self {
        let explanation = explain(grid, step);
        Self {
            technique: step.technique.id().into(),
            family: step.technique.family(),
            place: step.proof.placed().collect(),
            eliminate: step.proof.eliminated().collect(),
            text: explanation.text(),
            notation: explanation.notation,
            proof: step.proof.clone(),
        }
    }

    /// Checks the step against `grid` and applies it, or says what is wrong with it.
    pub fn replay(self, grid: &mut Grid, unique: bool) -> Result<(), String> {
        let unknown = || format!("there is no technique called {:?}", format::clean_text(&self.technique));
        let technique = Technique::from_id(&self.technique).ok_or_else(unknown)?;
        if technique.family() != self.family {
            return Err(format!("{} is not in the family {}", technique.id(), self.family));
        }
        let set = |candidates: &mut dyn Iterator<Item = Candidate>| candidates.collect::<CandidateSet>();
        let claimed = [set(&mut self.place.into_iter()), set(&mut self.eliminate.into_iter())];
        if claimed != [set(&mut self.proof.placed()), set(&mut self.proof.eliminated())] {
            return Err("its proof concludes something else".into());
        }
        let step = Step { technique, proof: self.proof };
        step.check(grid, unique).map_err(|reason| reason.to_string())?;
        step.apply(grid);
        Ok(())
    }
}

pub struct Grades {
    pub level: Level,
    /// `None` if the givens fill the board.
    pub hardest: Option<Technique>,
    pub rating: Rating,
    /// Seconds for a typical player.
    pub effort: u32,
}

pub fn grade(givens: &Board, solution: &Board, solver: &Solver) -> Result<Grades, Stopped> {
    let path = solver.path(&Grid::new(givens))?;
    let rating = rating::rate(givens, solution, solver.budget)?;
    Ok(Grades {
        level: path.level(),
        hardest: path.hardest(),
        rating,
        effort: rating::effort(givens, solution, rating),
    })
}

/// The level of givens with one solution. Unlike a grade, it is quick on any puzzle.
pub fn level(givens: &Board, budget: &Budget) -> Option<Level> {
    level_of_unique(givens, exact::judge(givens).solution()?, budget)
}

fn level_of_unique(givens: &Board, solution: Board, budget: &Budget) -> Option<Level> {
    Solver::new(Knowledge::unique(solution), budget).level(&Grid::new(givens)).ok()?
}

/// A puzzle as a PDF prints it: with its level and solution, if it has just one.
pub fn printed(position: Position, title: Option<String>, budget: &Budget) -> Sheet {
    let solution = exact::judge(&position.givens).solution();
    let level = solution.and_then(|solution| level_of_unique(&position.givens, solution, budget));
    Sheet { position, title, level: level.map(words::capital), solution }
}

/// The rating as JSON and the library give it: none past the scale's last row.
pub fn as_number(rating: Rating) -> Option<f64> {
    (!rating.is_off_scale()).then(|| f64::from(rating.tenths()) / 10.0)
}
