//! Continuous loops. Either every on node of a loop holds or every off node does, so what sees one
//! of each is false.

use std::ops::Range;

use super::findings::{Finding, Findings, Order, Proof, Shape, rating};
use super::graph::{Graph, Id, Links, Literal};
use crate::engine::grid::{CLASSIC, CandidateSet, CellSet};
use crate::engine::rating::marks::Rule;

/// Offers the cycles of each kind of links, in a row of the scale that starts at the tenths given
/// with it.
pub fn find_cycles(graph: &Graph, rows: &[(Links, u8)], findings: &mut Findings) {
    let components = Components::of(graph);
    let useful = useful_components(graph, &components);
    let sources: Vec<_> =
        (0..graph.len()).filter(|&id| useful[components[Literal::on(id).index()]]).collect();
    if sources.is_empty() {
        return;
    }
    let live = CandidateSet::from_fn(|digit| graph.marks.cells(digit));
    for &(links, least) in rows {
        let mut hops = Vec::new();
        let mut spans = vec![0..0; graph.len()];
        for &from in sources.iter().filter(|&&id| graph.is_linked(id, links)) {
            let is_inside = |literal: Literal| {
                components[literal.index()] == components[Literal::on(from).index()]
            };
            let start = hops.len();
            for off in graph.rivals(from, links).filter(|&off| is_inside(Literal::off(off))) {
                let onward = graph
                    .partners(off, links)
                    .filter(|&(on, _)| on != from && is_inside(Literal::on(on)));
                hops.extend(onward.map(|(on, rule)| Hop { off: off as u16, on: on as u16, rule }));
            }
            spans[from] = start..hops.len();
        }
        let mut search = CycleWalk {
            graph,
            live: &live,
            hops: &hops,
            spans: &spans,
            visits: Vec::new(),
            seen: vec![false; graph.len()],
        };
        for &source in sources.iter().filter(|&&id| !spans[id].is_empty()) {
            search.search_from(source, links, least, findings);
        }
    }
}

/// Which components have an on node and an off node that some candidate sees. Most positions have
/// none.
fn useful_components(graph: &Graph, components: &[usize]) -> Vec<bool> {
    let mut useful = vec![false; components.len() + 1];
    let mut seen_by = vec![usize::MAX; components.len() + 1];
    for id in 0..graph.len() {
        let peers = graph.rivals(id, Links::Houses);
        for peer in peers.clone() {
            seen_by[components[Literal::on(peer).index()]] = id;
        }
        for component in peers.map(|peer| components[Literal::off(peer).index()]) {
            useful[component] |= seen_by[component] == id;
        }
    }
    useful[0] = false;
    useful
}

/// Tarjan's strongly connected components. A loop never leaves its component.
struct Components<'a> {
    graph: &'a Graph,
    /// For each literal, the time of its visit, and 0 before that.
    times: Vec<usize>,
    /// For each literal, its component. That of a candidate with no strong link stays 0.
    labels: Vec<usize>,
    stack: Vec<Literal>,
    clock: usize,
}

impl Components<'_> {
    fn of(graph: &Graph) -> Vec<usize> {
        let literals = 2 * graph.len();
        let mut search = Components {
            graph,
            times: vec![0; literals],
            labels: vec![0; literals],
            stack: Vec::new(),
            clock: 0,
        };
        for id in (0..graph.len()).filter(|&id| graph.is_linked(id, Links::Mixed)) {
            search.visit(Literal::off(id));
        }
        search.labels
    }

    /// The earliest time still on the stack that the literal leads back to.
    fn visit(&mut self, literal: Literal) -> usize {
        let graph = self.graph;
        let index = literal.index();
        if self.times[index] != 0 {
            return self.times[index];
        }
        self.clock += 1;
        let time = self.clock;
        let depth = self.stack.len();
        self.times[index] = time;
        self.stack.push(literal);
        let earliest = if literal.is_on() {
            let rivals = graph
                .rivals(literal.id(), Links::Mixed)
                .filter(|&rival| graph.is_linked(rival, Links::Mixed));
            rivals.fold(time, |earliest, rival| earliest.min(self.visit(Literal::off(rival))))
        } else {
            let partners = graph.partners(literal.id(), Links::Mixed);
            partners
                .fold(time, |earliest, (partner, _)| earliest.min(self.visit(Literal::on(partner))))
        };
        if earliest == time {
            for member in self.stack.drain(depth..) {
                (self.times[member.index()], self.labels[member.index()]) = (usize::MAX, time);
            }
        }
        earliest
    }
}

/// A weak link and then a strong one, within a component.
#[derive(Clone, Copy)]
struct Hop {
    off: u16,
    on: u16,
    rule: Rule,
}

/// A candidate turned on, with the off node and the earlier visit that led to it.
#[derive(Clone, Copy)]
struct Visit {
    on: Id,
    off: Id,
    rule: Rule,
    parent: usize,
    length: u32,
}

struct CycleWalk<'a> {
    graph: &'a Graph,
    live: &'a CandidateSet,
    hops: &'a [Hop],
    /// For each candidate, its part of `hops`.
    spans: &'a [Range<usize>],
    visits: Vec<Visit>,
    seen: Vec<bool>,
}

impl CycleWalk<'_> {
    /// Like the Explainer, this tries only the loops that close a breadth-first tree, not every
    /// loop there is.
    fn search_from(&mut self, source: Id, links: Links, least: u8, findings: &mut Findings) {
        for visit in self.visits.drain(..) {
            self.seen[visit.on] = false;
        }
        self.visits.push(Visit {
            on: source,
            off: source,
            rule: Rule::default(),
            parent: 0,
            length: 0,
        });
        self.seen[source] = true;
        let mut parent = 0;
        let mut closed = 0;
        while let Some(&Visit { on: from, length, .. }) = self.visits.get(parent) {
            let length = length + 2;
            let tenths = rating(least, length);
            if !findings.admits_any(tenths, length) {
                return;
            }
            for hop in &self.hops[self.spans[from].clone()] {
                let on = usize::from(hop.on);
                let off = usize::from(hop.off);
                let visit = Visit { on, off, rule: hop.rule, parent, length };
                if on == source && self.path(parent).all(|earlier| earlier.off != off) {
                    closed += 1;
                    self.offer(
                        visit,
                        Order {
                            tenths,
                            length,
                            shape: Shape::Simple(links),
                            scan: (source, closed),
                        },
                        findings,
                    );
                } else if !std::mem::replace(&mut self.seen[on], true) {
                    self.visits.push(visit);
                }
            }
            parent += 1;
        }
    }

    /// The visits from this one back to the source, which is left out.
    fn path(&self, mut index: usize) -> impl Iterator<Item = Visit> + Clone {
        std::iter::from_fn(move || {
            (index != 0).then(|| self.visits[index]).inspect(|visit| index = visit.parent)
        })
    }

    fn offer(&self, last: Visit, order: Order, findings: &mut Findings) {
        let graph = self.graph;
        let cycle = std::iter::once(last).chain(self.path(last.parent));
        let mut sees = [CandidateSet::EMPTY; 2];
        let mut cells = CellSet::EMPTY;
        for visit in cycle.clone() {
            for (sees, node) in
                sees.iter_mut().zip([visit.on, visit.off].map(|id| graph.candidate(id)))
            {
                sees[node.digit] |= node.cell.peers(&CLASSIC);
                cells.insert(node.cell);
            }
        }
        let victims = CandidateSet::from_fn(|digit| {
            (sees[0][digit] & sees[1][digit] & self.live[digit]) - cells
        });
        if victims.is_empty() {
            return;
        }
        let victims: Vec<_> = victims.iter().collect();
        for conclusion in victims.iter().map(|&victim| Literal::off(graph.id(victim))) {
            if findings.admits(conclusion, order.tenths, order.length) {
                let nodes = cycle
                    .clone()
                    .flat_map(|visit| [Literal::on(visit.on), Literal::off(visit.off)])
                    .collect();
                let weak = cycle.clone().filter_map(|visit| {
                    let rules = graph.rules(self.visits[visit.parent].on);
                    rules.into_iter().find(|rule| graph.rules(visit.off).contains(rule))
                });
                let rules = cycle.clone().map(|visit| visit.rule).chain(weak).collect();
                findings.offer(Finding {
                    order,
                    conclusion,
                    proof: Proof::Cycle { nodes, rules, victims: victims.clone() },
                });
            }
        }
    }
}
