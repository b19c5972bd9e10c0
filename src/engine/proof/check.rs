//! The checker: deny the conclusion, and try every way to satisfy the truths.

use super::{Fact, Inference, Truth};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Grid, Need, Rules};

/// The most picks tried for one conclusion. A proof that needs more is no explanation.
const PICK_LIMIT: u32 = 100_000;

/// Why a proof was not accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    #[error("it concludes nothing")]
    Idle,
    #[error("{0} is not a live candidate")]
    NotLive(Candidate),
    #[error("its truths do not force its conclusion")]
    DoesNotFollow,
    #[error("a link's truths do not force one of its ends")]
    BrokenLink,
    #[error("a branch reaches neither the conclusion nor a contradiction")]
    OpenBranch,
    #[error("checking it takes more than {PICK_LIMIT} picks")]
    TooLong,
    #[error("it assumes one solution, which is not known")]
    NotKnownUnique,
    #[error("its argument does not hold under this puzzle's rules")]
    OtherRules,
    #[error("its uniqueness pattern has a given, or cannot be swapped")]
    BadPattern,
    #[error("it lacks the shape of its technique: {0}")]
    Shape(String),
    #[error("it is padded to pass under its name: {0}")]
    Padded(&'static str),
}

/// Checks that `proof` places or eliminates live candidates of `grid`, and that each follows.
///
/// `unique` says whether the givens are known to have exactly one solution.
pub fn check(grid: &Grid, proof: &Inference, unique: bool) -> Result<(), Rejection> {
    if proof.gives.is_empty() {
        return Err(Rejection::Idle);
    }
    for fact in &proof.gives {
        let candidate = fact.candidate().ok_or(Rejection::Idle)?;
        if !grid.has(candidate) {
            return Err(Rejection::NotLive(candidate));
        }
    }
    Checker { givens: grid.givens(), unique }.inference(&World::of(grid), proof)
}

/// What is known at some point of a proof.
#[derive(Clone, Copy)]
pub(super) struct World<'a> {
    pub rules: &'a Rules,
    pub possible: CandidateSet,
    held: CandidateSet,
    contradicted: bool,
}

impl<'a> World<'a> {
    pub fn of(grid: &'a Grid) -> Self {
        let held: CandidateSet = grid.board().placed().collect();
        Self { rules: grid.rules(), possible: held | *grid.live(), held, contradicted: false }
    }

    pub fn learn(&mut self, fact: Fact) {
        match fact {
            Fact::Is(candidate) => {
                self.contradicted |= !self.possible.contains(candidate);
                self.possible -= candidate.excludes(self.rules);
                self.held.insert(candidate);
            }
            Fact::Not(candidate) => {
                self.contradicted |= self.held.contains(candidate);
                self.possible.remove(candidate);
            }
            Fact::Impossible => self.contradicted = true,
        }
    }

    fn deny(&mut self, fact: Fact) {
        match fact {
            Fact::Is(candidate) => self.learn(Fact::Not(candidate)),
            Fact::Not(candidate) => self.learn(Fact::Is(candidate)),
            Fact::Impossible => {}
        }
    }

    pub fn knows(&self, fact: Fact) -> bool {
        self.contradicted
            || match fact {
                Fact::Is(candidate) => self.held.contains(candidate),
                Fact::Not(candidate) => !self.possible.contains(candidate),
                Fact::Impossible => false,
            }
    }

    /// Whether `truths` leave no way to deny `fact`.
    pub fn forces<'t>(
        mut self,
        truths: impl Iterator<Item = &'t Truth>,
        fact: Fact,
    ) -> Result<bool, Rejection> {
        self.deny(fact);
        self.refutes(truths)
    }

    /// Whether no choice of one member from each truth is free of clashes.
    fn refutes<'t>(&self, truths: impl Iterator<Item = &'t Truth>) -> Result<bool, Rejection> {
        if self.contradicted {
            return Ok(true);
        }
        let mut open: Vec<Vec<Candidate>> = truths
            .map(|truth| (truth.members(self.rules) & self.possible).iter().collect())
            .collect();
        Ok(!satisfiable(&mut open, &self.possible, &mut 0, self.rules)?)
    }
}

fn satisfiable(
    truths: &mut [Vec<Candidate>],
    possible: &CandidateSet,
    picks: &mut u32,
    rules: &Rules,
) -> Result<bool, Rejection> {
    let choices =
        |truth: &[Candidate]| truth.iter().filter(|&&member| possible.contains(member)).count();
    let Some(tightest) = (0..truths.len()).min_by_key(|&index| choices(&truths[index])) else {
        return Ok(true);
    };
    // Rotating, not swapping, keeps a chain's truths in order, so ties are taken along the chain.
    truths[..=tightest].rotate_right(1);
    let (first, rest) = truths.split_at_mut(1);
    for &member in first[0].iter().filter(|&&member| possible.contains(member)) {
        *picks += 1;
        if *picks > PICK_LIMIT {
            return Err(Rejection::TooLong);
        }
        if satisfiable(rest, &(*possible - member.excludes(rules)), picks, rules)? {
            return Ok(true);
        }
    }
    truths[..=tightest].rotate_left(1);
    Ok(false)
}

struct Checker {
    givens: CellSet,
    unique: bool,
}

impl Checker {
    fn inference(&self, world: &World, inference: &Inference) -> Result<(), Rejection> {
        for pattern in inference.truths().filter_map(Truth::pattern) {
            // Any further rule can forbid the swap.
            if !world.rules.meet(Need::Classic) {
                return Err(Rejection::OtherRules);
            }
            if !self.unique {
                return Err(Rejection::NotKnownUnique);
            }
            if pattern.cells().meets(self.givens) || !pattern.has_twins(world.rules) {
                return Err(Rejection::BadPattern);
            }
        }
        for part in &inference.parts {
            let Some(ends) = part.ends else { continue };
            let mut neither = *world;
            for member in ends.iter().flat_map(|end| end.members()) {
                neither.learn(Fact::Not(member));
            }
            if !neither.refutes(part.truths.iter())? {
                return Err(Rejection::BrokenLink);
            }
        }
        let mut no_branch = *world;
        for branch in &inference.branches {
            let mut inside = *world;
            inside.learn(branch.assume);
            for line in &branch.lines {
                self.inference(&inside, line)?;
                for &fact in line.gives.iter() {
                    inside.learn(fact);
                }
            }
            if !inference.gives.iter().all(|&fact| inside.knows(fact)) {
                return Err(Rejection::OpenBranch);
            }
            no_branch.deny(branch.assume);
        }
        for &fact in &inference.gives {
            if !no_branch.forces(inference.truths(), fact)? {
                return Err(Rejection::DoesNotFollow);
            }
        }
        Ok(())
    }
}
