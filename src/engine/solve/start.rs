//! What may be deduced from a position that someone hands in.

use super::{Mistake, mistakes, without_mistakes};
use crate::engine::exact::{self, Verdict};
use crate::engine::grid::Position;
use crate::engine::technique::Knowledge;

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
                position: without_mistakes(position, solution),
                mistakes: mistakes(position, solution),
                knowledge: Some(Knowledge::unique(*solution)),
            },
            // With no one solution to compare with, only an entry that breaks a rule is known to be
            // wrong.
            _ => {
                let clashing = position.board().conflicts(&position.puzzle.rules);
                let wrong = position.entries.placed().filter(|entry| clashing.contains(entry.cell));
                let mistakes = wrong.map(Mistake::Entry).collect();
                let entries = position.entries.without(clashing);
                let position = Position { entries, ..position.clone() };
                let open = *verdict == Verdict::Multiple
                    && !exact::solutions(&position.grid(), 1).is_empty();
                Self { position, mistakes, knowledge: open.then_some(Knowledge::NONE) }
            }
        }
    }
}
