//! Chains that never branch: an assumption that leads to its own opposite.

use super::cycles::find_cycles;
use super::findings::{Finding, Findings, Order, Proof, Shape, rating};
use super::graph::{Graph, Links, Literal};
use super::reach::{Reach, batches};

/// Offers the simple chains and the cycles.
pub fn find_simple(graph: &Graph, findings: &mut Findings) {
    // An X chain is a mixed chain too, and what a cycle eliminates also refutes itself by a mixed chain.
    if find_chains(graph, Links::Mixed, 70, findings) {
        find_chains(graph, Links::Houses, 66, findings);
        find_cycles(graph, findings);
    }
}

/// Offers the shortest chain to each conclusion, and says whether there was any.
fn find_chains(graph: &Graph, links: Links, least: u8, findings: &mut Findings) -> bool {
    let mut any = false;
    for batch in batches(graph) {
        let mut reach = Reach::new(graph, links, batch);
        for length in (4..).step_by(2) {
            let tenths = rating(least, length);
            if !findings.admits_any(tenths, length) || !reach.advance() {
                break;
            }
            let mut offer = |conclusion: Literal| {
                if findings.admits(conclusion, tenths, length) {
                    let scan = (conclusion.id(), if conclusion.is_on() { u32::MAX } else { u32::MAX - 1 });
                    let order = Order { tenths, length, shape: Shape::Simple(links), scan };
                    findings.offer(Finding { order, conclusion, proof: Proof::Chain(links) });
                    any = true;
                }
            };
            for id in 0..graph.len() {
                if reach.refutes(id) {
                    offer(Literal::off(id));
                }
                if graph.partners(id, links).any(|(partner, _)| reach.turns_on(partner, id)) {
                    offer(Literal::on(id));
                }
            }
        }
    }
    any
}
