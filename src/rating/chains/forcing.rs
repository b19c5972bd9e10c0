//! Forcing chains: an assumption that contradicts itself, or a consequence that every case shares.

use super::findings::{Finding, Findings, Order, Proof, Shape, rating};
use super::graph::{Graph, Id, Links, Literal};
use super::reach::{Reach, batches};
use super::trail::{Nested, Reason, Tallies, Trail};
use crate::rating::marks::{CELL, Rule, size};

/// A trail for each literal of a graph. The buffers are kept from one search to the next.
#[derive(Default)]
pub struct Trails {
    trails: Vec<Trail>,
    ancestors: Vec<u128>,
}

/// One search for forcing chains, in a row of the scale that starts at `least` tenths.
pub struct Forcing<'a> {
    pub graph: &'a Graph,
    pub trails: &'a mut Trails,
    pub findings: &'a mut Findings,
    pub least: u8,
    /// Whether the trails may hold nested chains, whose nodes then count too.
    pub nests: bool,
}

impl Trails {
    pub fn get(&self, source: Literal) -> &Trail {
        &self.trails[source.index()]
    }

    /// Makes the trail of `source` afresh, by `extend`.
    pub fn trace(&mut self, graph: &Graph, source: Literal, extend: impl FnOnce(&mut Trail)) -> &Trail {
        if self.trails.len() < 2 * graph.len() {
            self.trails.resize_with(2 * graph.len(), Trail::default);
        }
        let trail = &mut self.trails[source.index()];
        trail.assume(graph, source);
        extend(trail);
        trail.weigh(&mut self.ancestors);
        trail
    }

    /// The trails that a forcing chain is made of, each with the rank at which its branch ends.
    pub fn branches(&self, graph: &Graph, conclusion: Literal, proof: &Proof) -> impl Iterator<Item = (&Trail, usize)> {
        let mut branches = [None; 9];
        let to_conclusion = |source| self.get(source).rank(conclusion).map(|rank| (self.get(source), rank));
        match *proof {
            Proof::Cycle { .. } => {}
            Proof::Chain(_) => branches[0] = to_conclusion(!conclusion),
            Proof::Contradiction => {
                let trail = self.get(!conclusion);
                branches
                    .iter_mut()
                    .zip(trail.clash().into_iter().flatten())
                    .for_each(|(branch, rank)| *branch = Some((trail, rank)));
            }
            Proof::Either(id) => {
                (branches[0], branches[1]) = (to_conclusion(Literal::on(id)), to_conclusion(Literal::off(id)))
            }
            Proof::Cases(rule) => {
                branches
                    .iter_mut()
                    .zip(graph.members(rule))
                    .for_each(|(branch, id)| *branch = to_conclusion(Literal::on(id)));
            }
        }
        branches.into_iter().map_while(|branch| branch)
    }
}

impl Forcing<'_> {
    /// Contradictions within one digit. Only a false assumption can have one.
    pub fn nishio(&mut self, is_true: impl Fn(Id) -> bool) {
        let (graph, tallies) = (self.graph, Tallies::new(self.graph));
        for id in 0..graph.len() {
            let source = if is_true(id) { Literal::off(id) } else { Literal::on(id) };
            self.trails.trace(graph, source, |trail| trail.propagate(graph, Links::Houses, &mut tallies.clone()));
            self.contradiction(source);
        }
    }

    /// Cases whose branches are simple chains.
    pub fn static_cases(&mut self) {
        let graph = self.graph;
        let mut closures: Vec<_> = batches(graph).map(|batch| Reach::new(graph, Links::Mixed, batch)).collect();
        closures.iter_mut().for_each(|reach| while reach.advance() {});
        let mut traced = vec![false; graph.len()];
        for rule in (0..Rule::COUNT).map(Rule::at) {
            // The Explainer meets a rule at its first member, and passes over cells of two candidates.
            let is_met = graph.marks.members(rule).next().is_some_and(|first| size(graph.marks.digits(first.cell)) > 2);
            if is_met && closures.iter().any(|reach| reach.has_common_victim(graph.members(rule))) {
                for id in graph.members(rule).filter(|&id| !std::mem::replace(&mut traced[id], true)) {
                    self.trails
                        .trace(graph, Literal::on(id), |trail| trail.follow(graph, Links::Mixed, Literal::off(id)));
                }
                self.cases(rule);
            }
        }
    }

    /// Every kind of forcing chain, with singles inside the branches.
    pub fn dynamic(&mut self) {
        let (graph, tallies) = (self.graph, Tallies::new(self.graph));
        for source in (0..graph.len()).flat_map(|id| [Literal::on(id), Literal::off(id)]) {
            self.trails.trace(graph, source, |trail| trail.propagate(graph, Links::Mixed, &mut tallies.clone()));
        }
        self.combine();
    }

    /// Offers what the trails show, once all are traced.
    pub fn combine(&mut self) {
        let graph = self.graph;
        for id in 0..graph.len() {
            self.contradiction(Literal::on(id));
            self.contradiction(Literal::off(id));
        }
        (0..Rule::COUNT).map(Rule::at).for_each(|rule| self.cases(rule));
        for id in (0..graph.len()).filter(|&id| size(graph.marks[graph.rules(id)[CELL]]) > 2) {
            self.common(&[Literal::on(id), Literal::off(id)], Shape::Either, 0, Proof::Either(id));
        }
    }

    fn contradiction(&mut self, source: Literal) {
        let trail = self.trails.get(source);
        if let Some([on, off]) = trail.clash() {
            let (length, scan) = (trail.weight(on) + trail.weight(off), (source.id(), u32::from(!source.is_on())));
            offer(
                self.graph,
                self.trails,
                self.findings,
                self.nests,
                self.least,
                length,
                Shape::Contradiction,
                scan,
                !source,
                &Proof::Contradiction,
            );
        }
    }

    fn cases(&mut self, rule: Rule) {
        let (mut sources, mut count) = ([Literal::default(); 9], 0);
        for id in self.graph.members(rule) {
            sources[count] = Literal::on(id);
            count += 1;
        }
        let shape = if rule.kind() == CELL { Shape::Cell } else { Shape::House };
        self.common(&sources[..count], shape, rule.kind() as u32, Proof::Cases(rule));
    }

    /// Offers each consequence that all the sources share.
    fn common(&mut self, sources: &[Literal], shape: Shape, kind: u32, proof: Proof) {
        let trails = sources.iter().map(|&source| self.trails.get(source));
        let Some(shortest) = trails.clone().min_by_key(|trail| trail.nodes().len()) else { return };
        for conclusion in shortest.nodes().iter().map(|node| node.literal) {
            let Some(length) =
                trails.clone().map(|trail| Some(trail.weight(trail.rank(conclusion)?))).sum::<Option<u32>>()
            else {
                continue;
            };
            if length <= self.findings.ceiling(conclusion) {
                let rank = self.trails.get(sources[0]).rank(conclusion).unwrap_or(0) as u32;
                let scan = (sources[0].id(), kind << 17 | u32::from(!conclusion.is_on()) << 16 | rank);
                offer(
                    self.graph,
                    self.trails,
                    self.findings,
                    self.nests,
                    self.least,
                    length,
                    shape,
                    scan,
                    conclusion,
                    &proof,
                );
            }
        }
    }
}

#[allow(clippy::too_many_arguments)]
fn offer(
    graph: &Graph,
    trails: &Trails,
    findings: &mut Findings,
    nests: bool,
    least: u8,
    mut length: u32,
    shape: Shape,
    scan: (Id, u32),
    conclusion: Literal,
    proof: &Proof,
) {
    if nests {
        let mut nested: Vec<Nested> = Vec::new();
        for (trail, rank) in trails.branches(graph, conclusion, proof) {
            trail.walk(rank, |_, reason| {
                if let Reason::Nested(chain) = reason {
                    nested.push(chain)
                }
            });
        }
        nested.sort_unstable();
        nested.dedup();
        length += nested.iter().map(|chain| chain.length).sum::<u32>();
    }
    if length <= findings.ceiling(conclusion) {
        findings.offer(Finding {
            order: Order { tenths: rating(least, length), length, shape, scan },
            conclusion,
            proof: proof.clone(),
        });
    }
}
