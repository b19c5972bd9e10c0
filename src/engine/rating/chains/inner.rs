//! The chains inside a trail. They depend on nothing but the position where the trail stalls, and
//! the same positions come up from other assumptions, in other rows and in later steps.

use std::collections::BTreeMap;

use super::findings::{Finding, Findings, Proof};
use super::forcing::Trails;
use super::graph::{Graph, Literal};
use super::simple::find_simple;
use super::trail::{Nested, Reason};
use crate::engine::grid::{Candidate, CandidateSet};
use crate::engine::rating::marks::{Marks, Rule};

#[derive(Clone, Copy)]
pub enum Kind {
    Simple,
    Static,
    Dynamic,
}

/// A chain that eliminates something which no better chain does.
pub struct Deduction {
    pub victims: Vec<Candidate>,
    /// The rules that it rests on.
    pub rules: Vec<Rule>,
    pub chain: Nested,
}

#[derive(Default)]
pub struct InnerChains {
    trails: Trails,
    /// For the digits of each cell, the deductions of each kind that has been sought.
    known: BTreeMap<[u16; 81], [Option<Vec<Deduction>>; 3]>,
}

impl InnerChains {
    /// Forgets the positions that no trail from `marks` can reach.
    pub fn keep_within(&mut self, marks: &Marks) {
        let live = marks.by_cell();
        self.known.retain(|cells, _| cells.iter().zip(live).all(|(own, live)| own & !live == 0));
    }

    /// The deductions of one kind, best first. `marks` lie within `outer`.
    pub fn find(&mut self, outer: &Graph, marks: &Marks, kind: Kind) -> &[Deduction] {
        let known = &mut self.known.entry(*marks.by_cell()).or_default()[kind as usize];
        known.get_or_insert_with(|| deductions(&mut self.trails, &outer.narrowed(marks), kind))
    }
}

fn deductions(trails: &mut Trails, graph: &Graph, kind: Kind) -> Vec<Deduction> {
    let mut findings = Findings::for_each_conclusion(graph);
    match kind {
        Kind::Simple => find_simple(graph, &mut findings),
        Kind::Static => trails.find_static(graph, &mut findings),
        Kind::Dynamic => trails.find_dynamic(graph, &mut findings),
    }
    let mut found = Vec::new();
    let mut gone = CandidateSet::EMPTY;
    for finding in findings.sorted() {
        let mut victims = finding.victims(graph);
        victims.retain(|&victim| !gone.contains(victim));
        if !victims.is_empty() {
            for &victim in victims.iter() {
                gone.insert(victim);
            }
            let (rules, fingerprint) = summarise(trails, graph, &finding);
            let chain = Nested { fingerprint, length: finding.order.length };
            found.push(Deduction { victims, rules, chain });
        }
    }
    found
}

/// The rules that a chain rests on, and a hash that tells it from other chains.
fn summarise(trails: &mut Trails, graph: &Graph, finding: &Finding) -> (Vec<Rule>, u64) {
    let Finding { conclusion, proof, order } = finding;
    let mut fingerprint = u64::from(order.length);
    let mut note = |literal: Literal| {
        let code = 2 * graph.candidate(literal.id()).index() as u64 + u64::from(literal.is_on());
        fingerprint = (fingerprint.rotate_left(23) ^ code).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    };
    let mut used = Vec::with_capacity(16);
    match proof {
        Proof::Cycle { nodes, rules, .. } => {
            for &node in nodes.iter() {
                note(node);
            }
            used.extend(rules);
        }
        Proof::Chain(links) => {
            trails.trace(graph, !*conclusion, |trail| trail.follow(graph, *links, *conclusion))
        }
        Proof::Cases(rule) => used.push(*rule),
        Proof::Contradiction | Proof::Either(_) => {}
    }
    for (trail, rank) in trails.branches(graph, *conclusion, proof) {
        note(*conclusion);
        trail.walk(rank, |literal, reason| {
            note(literal);
            if let Reason::Last(rule) = reason {
                used.push(rule);
            }
        });
    }
    (used, fingerprint)
}
