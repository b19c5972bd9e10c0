//! The rows of the scale that need chains. A chain's rating grows with its number of nodes.

mod cycles;
mod findings;
mod forcing;
mod graph;
mod nested;
mod reach;
mod simple;
mod trail;

pub use nested::Depth;

use super::marks::Marks;
use super::patterns::Step;
use crate::budget::{Budget, Cancelled};
use crate::grid::Board;
use findings::Findings;
use forcing::{Forcing, Trails};
use graph::{Graph, Literal};
use nested::Nester;
use trail::Tallies;

pub struct Chains<'a> {
    solution: &'a Board,
    graph: Option<Graph>,
    trails: Trails,
    inner_trails: Trails,
}

impl<'a> Chains<'a> {
    pub fn new(solution: &'a Board) -> Self {
        Self { solution, graph: None, trails: Trails::default(), inner_trails: Trails::default() }
    }

    pub fn simple(&mut self, marks: &Marks) -> Option<Step> {
        let graph = self.graph.insert(Graph::new(marks));
        let mut findings = Findings::easiest();
        simple::find_simple(graph, &mut findings);
        easiest(graph, findings)
    }

    fn forcing(&mut self, least: u8, search: impl FnOnce(&mut Forcing)) -> Option<Step> {
        let (graph, mut findings) = (self.graph.as_ref()?, Findings::easiest());
        search(&mut Forcing { graph, trails: &mut self.trails, findings: &mut findings, least, nests: false });
        easiest(graph, findings)
    }

    pub fn nishio(&mut self) -> Option<Step> {
        let solution = self.solution;
        self.forcing(75, |forcing| {
            let graph = forcing.graph;
            forcing.nishio(|id| solution.holds(graph.candidate(id)))
        })
    }

    pub fn static_forcing(&mut self) -> Option<Step> {
        self.forcing(80, |forcing| forcing.static_cases())
    }

    pub fn dynamic(&mut self) -> Option<Step> {
        self.forcing(85, |forcing| forcing.dynamic())
    }

    pub fn nested(&mut self, depth: Depth, _hardest: u8, budget: &Budget) -> Result<Option<Step>, Cancelled> {
        let Some(graph) = &self.graph else { return Ok(None) };
        let mut findings = Findings::easiest();
        let mut nester = Nester { graph, tallies: Tallies::new(graph), depth, inner_trails: &mut self.inner_trails };
        for source in (0..graph.len()).flat_map(|id| [Literal::on(id), Literal::off(id)]) {
            budget.spend(1)?;
            self.trails.trace(graph, source, |trail| nester.extend(trail));
        }
        Forcing {
            graph,
            trails: &mut self.trails,
            findings: &mut findings,
            least: 90 + 5 * depth as u8,
            nests: depth > Depth::Patterns,
        }
        .combine();
        Ok(easiest(graph, findings))
    }
}

fn easiest(graph: &Graph, findings: Findings) -> Option<Step> {
    let finding = findings.sorted().into_iter().next()?;
    let victims = finding.victims(graph).into_iter().map(|id| graph.candidate(id)).collect();
    Step::eliminating(finding.order.tenths, victims)
}
