//! Of some guardians one is true. If a short chain of placements leads from each to a clash with
//! the same candidate, that candidate is false.

use crate::engine::grid::{Candidate, CandidateSet, Grid, Rule, Rules};
use crate::engine::proof::{Branch, Fact, Inference, Part};
use crate::engine::technique::cost::{Cost, LINK};
use crate::engine::technique::search::Search;

/// The most placements after one guardian, and after all of them together.
const LONGEST_BRANCH: usize = 4;
const MOST_LINES: usize = 8;

struct Placement {
    candidate: Candidate,
    /// The placement that forces this one, by its index, and the rule by which it does.
    cause: Option<(usize, Rule)>,
    length: usize,
}

/// What follows from one guardian, each placement from the one before it alone. Nearest first.
struct Consequences {
    placements: Vec<Placement>,
    ruled_out: CandidateSet,
}

impl Consequences {
    fn of(grid: &Grid, guardian: Candidate) -> Self {
        let rules = grid.rules();
        let mut placements = vec![Placement { candidate: guardian, cause: None, length: 0 }];
        let mut seen = CandidateSet::from_iter([guardian]);
        let mut ruled_out = CandidateSet::EMPTY;
        let mut at = 0;
        while let Some(&Placement { candidate, length, .. }) = placements.get(at) {
            let lost = candidate.excludes(rules) & *grid.live();
            ruled_out |= lost;
            let onward = if length < LONGEST_BRANCH { lost } else { CandidateSet::EMPTY };
            for gone in onward.iter() {
                let houses = gone.cell.houses(rules).map(|house| Rule::House(house, gone.digit));
                for rule in std::iter::once(Rule::Cell(gone.cell)).chain(houses) {
                    let mut left = grid.members(rule).filter(|&member| !lost.contains(member));
                    if let (Some(forced), None) = (left.next(), left.next())
                        && !seen.contains(forced)
                    {
                        seen.insert(forced);
                        let cause = Some((at, rule));
                        placements.push(Placement { candidate: forced, cause, length: length + 1 });
                    }
                }
            }
            at += 1;
        }
        Self { placements, ruled_out }
    }

    fn nearest_against(&self, target: Candidate, rules: &Rules) -> &Placement {
        let mut placements = self.placements.iter();
        placements.find(|own| own.candidate.clashes_with(target, rules)).expect("it is ruled out")
    }

    fn branch_to(&self, target: Candidate, rules: &Rules) -> Branch {
        let mut last = self.nearest_against(target, rules);
        let mut lines = Vec::new();
        while let Some((earlier, rule)) = last.cause {
            lines.push(Inference::from_rule(rule, vec![Fact::Is(last.candidate)]));
            last = &self.placements[earlier];
        }
        lines.reverse();
        Branch { assume: Fact::Is(last.candidate), lines }
    }
}

/// Whether no two placements clash. A branch that contradicts itself is a chain in its own right.
fn is_consistent(branch: &Branch, rules: &Rules) -> bool {
    let placed = branch.lines.iter().flat_map(Inference::placed).chain(branch.assume.candidate());
    placed.clone().all(|one| placed.clone().all(|other| !one.clashes_with(other, rules)))
}

/// Offers what all `guardians` rule out. `pattern` is the reason that one of them holds.
pub fn settle(search: &mut Search, guardians: &CandidateSet, pattern: &Part) {
    let grid = search.grid;
    let cases: Vec<_> = guardians.iter().map(|guardian| Consequences::of(grid, guardian)).collect();
    let targets = cases.iter().fold(*grid.live() - *guardians, |all, case| all & case.ruled_out);
    for target in targets.iter() {
        let lines: usize =
            cases.iter().map(|case| case.nearest_against(target, search.rules).length).sum();
        let cost = LINK * (cases.len() + lines) as Cost;
        if lines > MOST_LINES || !search.wants(cost) {
            continue;
        }
        let branches: Vec<Branch> =
            cases.iter().map(|case| case.branch_to(target, search.rules)).collect();
        if branches.iter().all(|branch| is_consistent(branch, grid.rules())) {
            let cost = cost + search.surcharge(&CandidateSet::from_iter([target]));
            let parts = vec![pattern.clone()];
            let gives = vec![Fact::Not(target)];
            search.offer(cost, || Inference { parts, branches, gives });
        }
    }
}
