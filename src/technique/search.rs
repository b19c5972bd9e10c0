//! Runs finders, and keeps either the easiest step that they offer or all of them.

use std::collections::BTreeSet;

use super::{Family, Step, Technique, View};
use crate::budget::Cancelled;
use crate::grid::{Candidate, CandidateSet, Grid, Rule};
use crate::proof::{Fact, Inference, Part};

/// How hard a step is to see. One plain link of a chain costs [`LINK`].
pub type Cost = u32;

pub const LINK: Cost = 10;

/// Added to a step that leads to no single, so that a slightly longer step that does is preferred.
const UNPRODUCTIVE: Cost = 15;

/// Up to this many eliminations each make a step a little more worth showing.
const YIELD_COUNTED: Cost = 4;

/// What a finder reads from and reports to.
pub struct Search<'a> {
    pub view: &'a View<'a>,
    pub grid: &'a Grid,
    pub technique: Technique,
    /// Whether every step is wanted, and not just the easiest.
    pub exhaustive: bool,
    bound: Cost,
    found: Vec<(Cost, Step)>,
}

impl<'a> Search<'a> {
    fn run(view: &'a View<'a>, techniques: &[Technique], exhaustive: bool, bound: Cost) -> Result<Self, Cancelled> {
        let technique = Technique::LastEmptyCell;
        let mut search = Self { view, grid: view.grid, technique, exhaustive, bound, found: Vec::new() };
        for &technique in techniques.iter().filter(|&&technique| view.knowledge.allows(technique)) {
            search.technique = technique;
            technique.finder()(&mut search);
            // A cancelled finder stops early, so what it found may not be the answer.
            if technique.family() > Family::Colouring {
                view.budget.spend(1)?;
            }
        }
        Ok(search)
    }

    /// Whether a step that costs this much could still be kept. Finders use it to stop early.
    pub fn wants(&self, cost: Cost) -> bool {
        cost < self.bound
    }

    /// Offers a step, whose proof is built only if it is kept.
    pub fn offer(&mut self, cost: Cost, prove: impl FnOnce() -> Inference) {
        if !self.wants(cost) {
            return;
        }
        if !self.exhaustive {
            self.bound = cost;
            self.found.clear();
        }
        self.found.push((cost, Step { technique: self.technique, proof: prove() }));
    }

    pub fn offer_single(&mut self, cost: Cost, rule: Rule, placed: Candidate) {
        self.offer(cost, || Inference::from_rule(rule, vec![Fact::Is(placed)]));
    }

    /// Offers to eliminate whichever of `targets` are live, if any are.
    pub fn offer_eliminations(&mut self, cost: Cost, targets: &CandidateSet, parts: impl FnOnce() -> Vec<Part>) {
        let targets = *targets & *self.grid.live();
        if targets.is_empty() || !self.wants(cost) {
            return;
        }
        let idle = if (targets & *self.view.keys()).is_empty() { UNPRODUCTIVE } else { 0 };
        let meagre = YIELD_COUNTED.saturating_sub(targets.len() as Cost);
        self.offer(cost + idle + meagre, || {
            let mut gives: Vec<Fact> = targets.iter().map(Fact::Not).collect();
            gives.sort_unstable();
            Inference { parts: parts(), branches: Vec::new(), gives }
        });
    }
}

/// The step that is easiest to see among those of `techniques` that cost less than `bound`.
pub fn easiest_step(view: &View, techniques: &[Technique], bound: Cost) -> Result<Option<Step>, Cancelled> {
    Ok(Search::run(view, techniques, false, bound)?.found.pop().map(|(_, step)| step))
}

/// Every step of `techniques`, easiest first. Of steps with the same conclusion only the first is kept.
pub fn all_steps(view: &View, techniques: &[Technique]) -> Result<Vec<Step>, Cancelled> {
    let mut found = Search::run(view, techniques, true, Cost::MAX)?.found;
    found.sort_by_key(|(cost, step)| (step.technique, *cost));
    let mut seen = BTreeSet::new();
    Ok(found.into_iter().map(|(_, step)| step).filter(|step| seen.insert(step.proof.gives.clone())).collect())
}
