//! What a finder reads from and reports to. It keeps either the easiest proof offered or all of
//! them.

use super::View;
use super::als::AlmostLockedSet;
use super::cost::Cost;
use crate::engine::grid::{Candidate, CandidateSet, Grid, Rule, Rules};
use crate::engine::proof::{Fact, Inference, Part};

/// Added to a step that leads to no single, so that a slightly longer step that does is preferred.
const UNPRODUCTIVE: Cost = 15;

/// Up to this many eliminations each make a step a little more worth showing.
const YIELD_COUNTED: Cost = 4;

pub struct Search<'a> {
    pub view: &'a View<'a>,
    pub grid: &'a Grid,
    pub rules: &'a Rules,
    /// Whether every step is wanted, and not just the easiest.
    pub exhaustive: bool,
    bound: Cost,
    found: Vec<(Cost, Inference)>,
}

impl<'a> Search<'a> {
    pub fn new(view: &'a View<'a>, exhaustive: bool, bound: Cost) -> Self {
        Self {
            view,
            grid: view.grid,
            rules: view.grid.rules(),
            exhaustive,
            bound,
            found: Vec::new(),
        }
    }

    /// Hands over the proofs kept since the last call. The bound stays, so only easier ones follow.
    pub fn take_found(&mut self) -> Vec<(Cost, Inference)> {
        std::mem::take(&mut self.found)
    }

    /// The almost locked sets that this search may use.
    pub fn usable_sets(&self) -> &'a [AlmostLockedSet] {
        if self.exhaustive { self.view.all_sets() } else { self.view.small_sets() }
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
        self.found.push((cost, prove()));
    }

    pub fn offer_single(&mut self, cost: Cost, rule: Rule, placed: Candidate) {
        self.offer(cost, || Inference::from_rule(rule, vec![Fact::Is(placed)]));
    }

    /// What a step costs more for achieving little by removing these live candidates.
    pub fn surcharge(&self, targets: &CandidateSet) -> Cost {
        let idle = if (*targets & *self.view.keys()).is_empty() { UNPRODUCTIVE } else { 0 };
        idle + YIELD_COUNTED.saturating_sub(targets.len() as Cost)
    }

    /// Offers to eliminate whichever of `targets` are live, if any are.
    pub fn offer_eliminations(
        &mut self,
        cost: Cost,
        targets: &CandidateSet,
        parts: impl FnOnce() -> Vec<Part>,
    ) {
        let targets = *targets & *self.grid.live();
        if targets.is_empty() || !self.wants(cost) {
            return;
        }
        self.offer(cost + self.surcharge(&targets), || {
            let mut gives: Vec<Fact> = targets.iter().map(Fact::Not).collect();
            gives.sort_unstable();
            Inference { parts: parts(), branches: Vec::new(), gives }
        });
    }
}
