//! What the editor finds out about some givens, beyond their verdict.

use crate::engine::control::SearchControl;
use crate::engine::exact::{self, Verdict};
use crate::engine::grade;
use crate::engine::grid::{Board, Candidate, CandidateSet, CellSet, Grid, Puzzle};
use crate::engine::technique::Level;
use crate::terminal::app::scene::Ink;
use crate::terminal::app::wording;

/// Solutions are counted up to this many.
const MOST_COUNTED: usize = 1000;
/// No puzzle with fewer givens has one solution.
const FEWEST_GIVENS: usize = 17;

#[derive(Clone, Copy, Default)]
pub struct Findings {
    pub level: Option<Level>,
    /// With no solution: the givens whose removal would give one.
    pub suspects: CellSet,
    /// With one: the givens that could each go, and leave it the only one.
    pub spare: CellSet,
    pub solutions: usize,
    /// With several, if all were counted: what they put in the cells where they differ.
    pub differing: CandidateSet,
}

impl Findings {
    pub fn of(puzzle: &Puzzle, verdict: Verdict, control: &SearchControl) -> Self {
        let givens = &puzzle.givens;
        let mut found = Self { level: grade::level(puzzle, control), ..Self::default() };
        match verdict {
            Verdict::None => found.suspects = exact::mending_givens(puzzle),
            Verdict::Unique(_) => {
                let without = |gone| puzzle.with_givens(givens.without(CellSet::of(gone)));
                let is_spare = |&cell: &_| exact::judge(&without(cell)).solution().is_some();
                found.spare = givens.filled().iter().filter(is_spare).collect();
            }
            Verdict::Multiple => {
                let all = exact::solutions(&Grid::new(puzzle), MOST_COUNTED + 1);
                let used: CandidateSet = all.iter().flat_map(Board::placed).collect();
                let varies = |own: &Candidate| used.digits_in(own.cell).len() > 1;
                found.solutions = all.len();
                found.differing =
                    used.iter().filter(|own| all.len() <= MOST_COUNTED && varies(own)).collect();
            }
            Verdict::Duplicate(_) => {}
        }
        found
    }
}

pub fn verdict_in_words(
    givens: &Board,
    verdict: Verdict,
    findings: Option<Findings>,
) -> (Ink, String) {
    let count = givens.filled().len();
    match (verdict, findings) {
        (Verdict::Duplicate(clash), _) => {
            (Ink::Error, format!("A duplicate: {}.", wording::twice(clash)))
        }
        (Verdict::None, Some(Findings { suspects, .. })) if !suspects.is_empty() => (
            Ink::Error,
            "No solution. Check each given marked ? against your source: taking out any one \
                 of them would mend it."
                .into(),
        ),
        (Verdict::None, Some(_)) => {
            (Ink::Error, "No solution, and more than one given is wrong.".into())
        }
        (Verdict::None, None) => (Ink::Error, "No solution.".into()),
        (Verdict::Multiple, _) if count == 0 => (
            Ink::Text,
            "Type each row from left to right, with 0 or Space for a blank. Or paste, or drag a \
                 picture here."
                .into(),
        ),
        (Verdict::Multiple, _) if count < FEWEST_GIVENS => {
            (Ink::Text, "Several solutions so far.".into())
        }
        (Verdict::Multiple, findings) => {
            let counted = match findings.map_or(0, |found| found.solutions) {
                0 => String::new(),
                few @ ..=MOST_COUNTED => format!(": {few}, which differ in the cells shown"),
                _ => format!(": over {MOST_COUNTED}"),
            };
            (Ink::Warning, format!("Several solutions{counted}. A given may be missing."))
        }
        (Verdict::Unique(_), findings) => {
            let level = findings
                .and_then(|found| found.level)
                .map(|level| format!(" Its level is {level}."));
            (Ink::Good, format!("A unique solution.{}", level.unwrap_or_default()))
        }
    }
}
