//! Trails that go on, once singles stall, with patterns or with chains of their own.

use std::borrow::Cow;

use super::graph::{Graph, Links, Literal};
use super::inner::{Deduction, InnerChains, Kind};
use super::sieve::{Sieve, may_have_pattern};
use super::trail::{Reason, Tallies, Trail};
use crate::engine::grid::Candidate;
use crate::engine::rating::marks::Marks;
use crate::engine::rating::patterns::{Confinement, Pattern, Plane};

/// The most that a trail may use besides singles.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Locked candidates, pairs and X-Wings.
    Patterns,
    SimpleChains,
    Static,
    Dynamic,
}

/// Extends trails in `graph`, which must have no pattern of its own.
pub struct Nester<'a> {
    graph: &'a Graph,
    tallies: Tallies,
    depth: Depth,
    sieve: Option<Sieve<'a>>,
    inner: &'a mut InnerChains,
}

impl<'a> Nester<'a> {
    pub fn new(graph: &'a Graph, depth: Depth, inner: &'a mut InnerChains) -> Self {
        inner.keep_within(&graph.marks);
        Self { graph, tallies: Tallies::new(graph), depth, sieve: Sieve::new(graph), inner }
    }

    #[cfg(test)]
    pub fn without_sieve(self) -> Self {
        Self { sieve: None, ..self }
    }

    pub fn extend(&mut self, trail: &mut Trail) {
        let mut tallies = self.tallies.clone();
        let mut marks = self.graph.marks.clone();
        let mut applied = 0;
        let mut barren = marks.clone();
        loop {
            trail.propagate(self.graph, Links::Mixed, &mut tallies);
            if trail.clash().is_some() {
                return;
            }
            for node in trail.nodes()[applied..].iter() {
                marks.eliminate(self.graph.candidate(node.literal.id()));
            }
            applied = trail.nodes().len();
            if may_have_pattern(&marks, &barren) {
                self.add_patterns(trail, &marks);
            }
            if trail.nodes().len() == applied {
                barren.clone_from(&marks);
                self.add_chains(trail, &marks);
            }
            if trail.nodes().len() == applied {
                return;
            }
        }
    }

    /// Adds all that the first fruitful kind of pattern eliminates.
    fn add_patterns(&self, trail: &mut Trail, marks: &Marks) {
        let start = &self.graph.marks;
        let mut found = Confinement::Pointing.find(marks, None);
        found.extend(Confinement::Claiming.find(marks, None));
        for plane in [Plane::Hidden, Plane::Naked, Plane::Fish] {
            if found.is_empty() {
                found = Confinement::Subset(plane, 2).find(marks, Some(start));
            }
        }
        for Pattern { rules, places, victims } in found {
            let premises = rules.iter().flat_map(|&rule| rule.members(start[rule] & !places));
            add(self.graph, trail, &victims, Reason::Pattern, premises);
        }
    }

    /// Adds all that the first fruitful kind of chain eliminates, best chain first.
    fn add_chains(&mut self, trail: &mut Trail, marks: &Marks) {
        let kinds: &[Kind] = match self.depth {
            Depth::Patterns => &[],
            Depth::SimpleChains => &[Kind::Simple],
            Depth::Static => &[Kind::Simple, Kind::Static],
            Depth::Dynamic => &[Kind::Dynamic],
        };
        if let (Some(sieve), [Kind::Simple, ..]) = (&mut self.sieve, kinds) {
            sieve.load(marks, trail.nodes().iter().map(|node| node.literal.id()));
        }
        let start = &self.graph.marks;
        let before = trail.nodes().len();
        for &kind in kinds {
            let is_possible = self.sieve.as_mut().is_none_or(|sieve| match kind {
                Kind::Simple => sieve.may_have_simple_chain(),
                Kind::Static => sieve.may_have_static_chain(marks),
                Kind::Dynamic => true,
            });
            let found = if is_possible { self.inner.find(self.graph, marks, kind) } else { &[] };
            for Deduction { victims, rules, chain } in found {
                let premises =
                    rules.iter().flat_map(|&rule| rule.members(start[rule] & !marks[rule]));
                add(self.graph, trail, victims, Reason::Nested(*chain), premises);
            }
            if trail.nodes().len() > before {
                return;
            }
        }
    }
}

fn add(
    graph: &Graph,
    trail: &mut Trail,
    victims: &[Candidate],
    reason: Reason,
    premises: impl Iterator<Item = Candidate> + Clone,
) {
    // The Explainer reads the victims out of a hash table of 16 buckets, and their order decides
    // later ties.
    let mut victims = Cow::from(victims);
    if victims.len() > 1 {
        victims.to_mut().sort_by_key(|victim| (victim.cell.index() % 16, *victim));
    }
    for literal in victims.iter().map(|&victim| Literal::off(graph.id(victim))) {
        if trail.rank(literal).is_none() {
            trail.join(literal, reason, premises.clone().map(|premise| graph.id(premise)));
        }
    }
}
