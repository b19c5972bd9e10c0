//! Cell and region forcing chains: each member of a rule leads, one placement at a time, to the
//! same elimination.

use crate::engine::grid::{Candidate, Grid, Rule};
use crate::engine::proof::{Branch, Fact, Inference};

/// For each candidate that leads to a clash with one target, the shortest way there.
pub struct Routes {
    target: Candidate,
    from: Vec<Option<Route>>,
}

#[derive(Clone, Copy)]
struct Route {
    /// The placements still to come.
    length: usize,
    /// The first of them, with the rule that forces it.
    next: Option<(Rule, Candidate)>,
}

impl Routes {
    /// Searches backwards from the candidates that clash with `target`.
    pub fn to(grid: &Grid, target: Candidate) -> Self {
        let rules = grid.rules();
        let mut from = vec![None; 729];
        let mut frontier = target.excludes(rules) & *grid.live();
        for arrived in frontier.iter() {
            from[arrived.index()] = Some(Route { length: 0, next: None });
        }
        let mut unseen = *grid.live() - frontier;
        unseen.remove(target);
        for length in 1.. {
            let before = unseen;
            for effect in frontier.iter() {
                let clashing = effect.excludes(rules);
                let houses =
                    effect.cell.houses(rules).map(|house| Rule::House(house, effect.digit));
                for rule in std::iter::once(Rule::Cell(effect.cell)).chain(houses) {
                    let rivals = grid.members(rule).filter(|&rival| rival != effect);
                    let mut causes = unseen - clashing;
                    for rival in rivals {
                        causes &= rival.excludes(rules);
                        if causes.is_empty() {
                            break;
                        }
                    }
                    for cause in causes.iter() {
                        from[cause.index()] = Some(Route { length, next: Some((rule, effect)) });
                    }
                    unseen -= causes;
                }
            }
            frontier = before - unseen;
            if frontier.is_empty() {
                break;
            }
        }
        Self { target, from }
    }

    /// The lines of all branches, if every one of `members` has a route.
    pub fn length(&self, members: impl Iterator<Item = Candidate>) -> Option<usize> {
        members.map(|member| Some(self.from[member.index()]?.length)).sum()
    }

    pub fn inference(&self, grid: &Grid, rule: Rule) -> Inference {
        let next = |candidate: Candidate| self.from[candidate.index()]?.next;
        let branch = |member: Candidate| {
            let route = std::iter::successors(next(member), |&(_, placed)| next(placed));
            let lines = route
                .map(|(rule, placed)| Inference::from_rule(rule, vec![Fact::Is(placed)]))
                .collect();
            Branch { assume: Fact::Is(member), lines }
        };
        let branches = grid.members(rule).map(branch).collect();
        Inference { branches, ..Inference::from_rule(rule, vec![Fact::Not(self.target)]) }
    }
}
