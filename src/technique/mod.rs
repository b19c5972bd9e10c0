//! The techniques: a catalogue, and a pure finder for each row. Each family's file opens with its argument.

mod aligned;
mod als;
mod catalogue;
mod chain;
mod colouring;
mod fish;
mod forcing;
mod intersections;
mod level;
mod link;
mod search;
mod single_digit;
mod singles;
mod subsets;
mod sue_de_coq;
mod uniqueness;
mod view;
mod wings;

pub use catalogue::Technique;
#[cfg(test)]
pub use forcing::refutable;
pub use level::{Family, Level};
pub use search::{Cost, all_steps, easiest_step};
pub use view::{Knowledge, View};

use crate::grid::{CandidateSet, Grid};
use crate::proof::{self, Inference, Rejection};

/// One deduction: a proof under a technique's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub proof: Inference,
}

impl Step {
    /// Checks the proof and its shape. `unique` says whether the givens are known to have one solution.
    pub fn check(&self, grid: &Grid, unique: bool) -> Result<(), Rejection> {
        self.technique.shape().check(grid, &self.proof)?;
        proof::check(grid, &self.proof, unique)
    }

    pub fn apply(&self, grid: &mut Grid) {
        self.proof.eliminated().for_each(|candidate| grid.eliminate(candidate));
        self.proof.placed().for_each(|candidate| grid.place(candidate));
    }

    pub fn places(&self) -> bool {
        self.proof.placed().next().is_some()
    }

    /// The candidates that the step shows to be false, those cleared by a placement included.
    pub fn rules_out(&self) -> CandidateSet {
        self.proof
            .placed()
            .fold(self.proof.eliminated().collect(), |all, placed| all | CandidateSet::clashing_with(placed))
    }
}

#[cfg(test)]
pub mod tests;
