//! The false candidates of a position, and those of them that one assumption refutes.

use super::prover;
use super::refutation::Refutation;
use super::trial::Trial;
use crate::engine::grid::{Board, Candidate, CandidateSet, DigitSet};

pub struct Suspects {
    /// The live candidates that are false.
    pub all: CandidateSet,
    /// Shortest first.
    pub direct: Vec<Refutation>,
    /// The refutable candidate that is the cheapest way toward the next digit.
    pub aim: Option<Candidate>,
}

impl Suspects {
    pub fn new(trial: &Trial, solution: Option<&Board>) -> Self {
        let answers: CandidateSet = solution.into_iter().flat_map(Board::placed).collect();
        let all = trial.live() - answers;
        let shorten =
            |found: Refutation| found.shortened(&trial.possible, DigitSet::ALL, trial.rules);
        let mut direct: Vec<_> = prover::probe(trial, all).into_iter().map(shorten).collect();
        direct.sort_by_key(|refutation| refutation.links);
        let toward_a_digit =
            prover::cheapest_rule(trial, &direct, &answers).and_then(|rule| rule.first().copied());
        let aim = toward_a_digit.or(direct.first()).map(|refutation| refutation.assumed);
        Self { all, direct, aim }
    }
}
