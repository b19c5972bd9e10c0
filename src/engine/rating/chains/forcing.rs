//! Forcing chains: an assumption that contradicts itself, or a consequence that every case shares.

use super::findings::{Finding, Findings, Order, Proof, Shape, rating};
use super::graph::{Graph, Id, Links, Literal};
use super::reach::{Reach, batches};
use super::trail::{Reason, Tallies, Trail};
use crate::engine::grid::Board;
use crate::engine::rating::marks::{CELL, Rule, size};

/// A trail for each literal of a graph. The buffers are kept from one search to the next.
#[derive(Default)]
pub struct Trails {
    trails: Vec<Trail>,
    /// The nodes of each trail as a set.
    reached: Vec<Literals>,
    ancestors: Vec<u128>,
}

/// A bit for each literal.
type Literals = [u64; (2 * 729usize).div_ceil(64)];

fn members(set: Literals) -> impl Iterator<Item = Literal> {
    set.into_iter().enumerate().flat_map(|(at, word)| {
        let remains = std::iter::successors(Some(word), |&left| Some(left & left.wrapping_sub(1)));
        let places = remains.take_while(|&left| left != 0).map(u64::trailing_zeros);
        places.map(move |place| Literal::at(64 * at + place as usize))
    })
}

impl Trails {
    /// Makes the trail of `source` afresh, by `extend`.
    pub fn trace(&mut self, graph: &Graph, source: Literal, extend: impl FnOnce(&mut Trail)) {
        if self.trails.len() < 2 * graph.len() {
            self.trails.resize_with(2 * graph.len(), Trail::default);
            self.reached.resize(2 * graph.len(), Literals::default());
        }
        let trail = &mut self.trails[source.index()];
        trail.assume(graph, source);
        extend(trail);
        let reached = &mut self.reached[source.index()];
        *reached = Literals::default();
        for index in trail.nodes().iter().map(|node| node.literal.index()) {
            reached[index / 64] |= 1 << (index % 64);
        }
    }

    /// The literals that the trails of all the `sources` have, if there are any.
    fn shared(&self, graph: &Graph, sources: &[Literal]) -> Option<Literals> {
        let (first, others) = sources.split_first()?;
        let mut shared = self.reached[first.index()];
        let words = graph.len().div_ceil(32);
        for other in others {
            let reached = &self.reached[other.index()][..words];
            for (word, other) in shared.iter_mut().zip(reached) {
                *word &= other;
            }
        }
        (shared[..words].iter().fold(0, |any, word| any | word) != 0).then_some(shared)
    }

    /// Offers the contradictions within one digit. Only a false assumption can have one.
    pub fn find_nishio(&mut self, graph: &Graph, solution: &Board, findings: &mut Findings) {
        let tallies = Tallies::new(graph);
        for id in 0..graph.len() {
            let source = if solution.holds(graph.candidate(id)) {
                Literal::off(id)
            } else {
                Literal::on(id)
            };
            self.trace(graph, source, |trail| {
                trail.propagate(graph, Links::Houses, &mut tallies.clone())
            });
            Harvest { graph, trails: self, findings, least: 75 }.contradiction(source);
        }
    }

    /// Offers the cases whose branches are simple chains.
    pub fn find_static(&mut self, graph: &Graph, findings: &mut Findings) {
        let mut closures: Vec<_> =
            batches(graph).map(|batch| Reach::new(graph, Links::Mixed, batch)).collect();
        for reach in closures.iter_mut() {
            while reach.advance() {}
        }
        let mut traced = vec![false; graph.len()];
        for rule in Rule::all() {
            // The Explainer meets a rule at its first member, and passes over cells of two
            // candidates.
            let is_met = graph
                .marks
                .members(rule)
                .next()
                .is_some_and(|first| size(graph.marks.digits(first.cell)) > 2);
            if is_met && closures.iter().any(|reach| reach.has_common_victim(graph.members(rule))) {
                for id in
                    graph.members(rule).filter(|&id| !std::mem::replace(&mut traced[id], true))
                {
                    self.trace(graph, Literal::on(id), |trail| {
                        trail.follow(graph, Links::Mixed, Literal::off(id))
                    });
                }
                Harvest { graph, trails: self, findings, least: 80 }.cases(rule);
            }
        }
    }

    /// Offers every kind of forcing chain, with singles inside the branches.
    pub fn find_dynamic(&mut self, graph: &Graph, findings: &mut Findings) {
        let tallies = Tallies::new(graph);
        let trace = |trails: &mut Self, source| {
            trails.trace(graph, source, |trail| {
                trail.propagate(graph, Links::Mixed, &mut tallies.clone())
            })
        };
        for id in 0..graph.len() {
            trace(self, Literal::on(id));
        }
        // A candidate that is off leads to no more than its partner does when on.
        let is_promising = |&id: &Id| {
            graph.partners(id, Links::Mixed).next().is_some_and(|(partner, _)| {
                self.get(Literal::on(partner)).clash().is_some()
                    || self.shared(graph, &[Literal::on(id), Literal::on(partner)]).is_some()
            })
        };
        let denied: Vec<Id> = (0..graph.len()).filter(is_promising).collect();
        for &id in denied.iter() {
            trace(self, Literal::off(id));
        }
        self.read_all(graph, denied, 85, findings);
    }

    /// Offers what the trails show, in a row of the scale that starts at `least` tenths. Every
    /// candidate has been traced as on, and those `denied` as off too.
    pub fn read_all(
        &mut self,
        graph: &Graph,
        denied: impl IntoIterator<Item = Id>,
        least: u8,
        findings: &mut Findings,
    ) {
        let mut reader = Harvest { graph, trails: self, findings, least };
        for id in 0..graph.len() {
            reader.contradiction(Literal::on(id));
        }
        for rule in Rule::all() {
            reader.cases(rule);
        }
        for id in denied {
            reader.contradiction(Literal::off(id));
            if size(graph.marks[graph.rules(id)[CELL]]) > 2 {
                let sources = [Literal::on(id), Literal::off(id)];
                reader.common(&sources, Shape::Either, 0, Proof::Either(id));
            }
        }
    }

    /// The trails that a chain is made of, each with the rank at which its branch ends.
    pub fn branches(
        &self,
        graph: &Graph,
        conclusion: Literal,
        proof: &Proof,
    ) -> impl Iterator<Item = (&Trail, usize)> {
        let mut branches = [None; 9];
        let from = |source| self.get(source).rank(conclusion).map(|rank| (self.get(source), rank));
        match *proof {
            Proof::Cycle { .. } => {}
            Proof::Chain(_) => branches[0] = from(!conclusion),
            Proof::Contradiction => {
                let trail = self.get(!conclusion);
                for (branch, rank) in branches.iter_mut().zip(trail.clash().into_iter().flatten()) {
                    *branch = Some((trail, rank));
                }
            }
            Proof::Either(id) => {
                (branches[0], branches[1]) = (from(Literal::on(id)), from(Literal::off(id)))
            }
            Proof::Cases(rule) => {
                for (branch, id) in branches.iter_mut().zip(graph.members(rule)) {
                    *branch = from(Literal::on(id));
                }
            }
        }
        branches.into_iter().map_while(|branch| branch)
    }

    fn get(&self, source: Literal) -> &Trail {
        &self.trails[source.index()]
    }

    fn weighed(&mut self, source: Literal) -> &Trail {
        self.trails[source.index()].weigh(&mut self.ancestors);
        self.get(source)
    }
}

/// Reads forcing chains off finished trails.
struct Harvest<'a> {
    graph: &'a Graph,
    trails: &'a mut Trails,
    findings: &'a mut Findings,
    least: u8,
}

impl Harvest<'_> {
    fn contradiction(&mut self, source: Literal) {
        if let Some([on, off]) = self.trails.get(source).clash() {
            let trail = self.trails.weighed(source);
            let length = trail.weight(on) + trail.weight(off);
            let scan = (source.id(), u32::from(!source.is_on()));
            let nested =
                if trail.nests() { self.nested_length(!source, &Proof::Contradiction) } else { 0 };
            self.offer(!source, &Proof::Contradiction, length + nested, Shape::Contradiction, scan);
        }
    }

    fn cases(&mut self, rule: Rule) {
        let mut sources = [Literal::default(); 9];
        let mut count = 0;
        for id in self.graph.members(rule) {
            sources[count] = Literal::on(id);
            count += 1;
        }
        let shape = if rule.kind() == CELL { Shape::Cell } else { Shape::House };
        self.common(&sources[..count], shape, rule.kind() as u32, Proof::Cases(rule));
    }

    /// Offers each consequence that all the sources share.
    fn common(&mut self, sources: &[Literal], shape: Shape, kind: u32, proof: Proof) {
        let Some(shared) = self.trails.shared(self.graph, sources) else { return };
        let nests = sources.iter().fold(false, |any, &own| any | self.trails.weighed(own).nests());
        for conclusion in members(shared) {
            let trails = sources.iter().map(|&source| self.trails.get(source));
            let length: u32 =
                trails.filter_map(|own| Some(own.weight(own.rank(conclusion)?))).sum();
            if length <= self.findings.ceiling(conclusion) {
                let nested = if nests { self.nested_length(conclusion, &proof) } else { 0 };
                // Of equal chains from one candidate: by kind of rule, placements first, then as
                // the first case met them.
                let rank = self.trails.get(sources[0]).rank(conclusion).unwrap_or(0) as u32;
                let scan =
                    (sources[0].id(), kind << 17 | u32::from(!conclusion.is_on()) << 16 | rank);
                self.offer(conclusion, &proof, length + nested, shape, scan);
            }
        }
    }

    /// The nodes of the distinct chains that are nested in this one.
    fn nested_length(&self, conclusion: Literal, proof: &Proof) -> u32 {
        let mut nested = Vec::new();
        for (trail, rank) in self.trails.branches(self.graph, conclusion, proof) {
            trail.walk(rank, |_, reason| {
                if let Reason::Nested(chain) = reason {
                    nested.push(chain);
                }
            });
        }
        nested.sort_unstable();
        nested.dedup();
        nested.iter().map(|chain| chain.length).sum()
    }

    fn offer(
        &mut self,
        conclusion: Literal,
        proof: &Proof,
        length: u32,
        shape: Shape,
        scan: (Id, u32),
    ) {
        if length <= self.findings.ceiling(conclusion) {
            let order = Order { tenths: rating(self.least, length), length, shape, scan };
            self.findings.offer(Finding { order, conclusion, proof: proof.clone() });
        }
    }
}
