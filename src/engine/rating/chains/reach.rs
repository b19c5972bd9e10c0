//! Follows the links from many assumptions at once, with a bit for each.
//!
//! This tells which chains exist and how long the shortest are, at a small part of the cost of
//! tracing each.

use std::ops::Range;

use super::graph::{Graph, Id, Links, Literal};
use crate::engine::rating::marks::{CELL, Rule};

const WORDS: usize = 4;

/// A set of assumptions, counted from the start of the batch.
type Sources = [u64; WORDS];

fn union(first: Sources, second: Sources) -> Sources {
    std::array::from_fn(|word| first[word] | second[word])
}

/// The batches in which a graph's candidates are assumed.
pub fn batches(graph: &Graph) -> impl Iterator<Item = Range<Id>> + use<> {
    let count = graph.len();
    (0..count).step_by(64 * WORDS).map(move |start| start..count.min(start + 64 * WORDS))
}

pub struct Reach {
    batch: Range<Id>,
    /// For each candidate, the assumptions that have turned it on so far, and off.
    on: Vec<Sources>,
    off: Vec<Sources>,
    /// Pairs of an on and the off that follows, and the reverse.
    weak: Vec<[u16; 2]>,
    strong: Vec<[u16; 2]>,
}

impl Reach {
    /// Assumes each candidate of the batch to be on, and turns its rivals off.
    pub fn new(graph: &Graph, links: Links, batch: Range<Id>) -> Self {
        let mut on = vec![[0; WORDS]; graph.len()];
        let mut in_rule = [[0; WORDS]; Rule::COUNT];
        let skipped = if links == Links::Houses { CELL + 1 } else { CELL };
        for (place, id) in batch.clone().enumerate() {
            on[id][place / 64] = 1 << (place % 64);
        }
        for id in batch.clone() {
            for rule in graph.rules(id)[skipped..].iter() {
                in_rule[rule.index()] = union(in_rule[rule.index()], on[id]);
            }
        }
        let rivals_of = |(id, own): (Id, &Sources)| {
            let members = graph
                .rules(id)
                .iter()
                .fold([0; WORDS], |all, rule| union(all, in_rule[rule.index()]));
            std::array::from_fn(|word| members[word] & !own[word])
        };
        let off = on.iter().enumerate().map(rivals_of).collect();
        let mut weak = Vec::with_capacity(8 * graph.len());
        let mut strong = Vec::with_capacity(2 * graph.len());
        for id in (0..graph.len()).filter(|&id| graph.is_linked(id, links)) {
            weak.extend(graph.rivals(id, links).map(|rival| [id as u16, rival as u16]));
            strong
                .extend(graph.partners(id, links).map(|(partner, _)| [id as u16, partner as u16]));
        }
        Self { batch, on, off, weak, strong }
    }

    /// Follows one more strong link and one more weak link. False once that finds nothing new.
    pub fn advance(&mut self) -> bool {
        let mut news = [0; WORDS];
        for &[from, to] in &self.strong {
            let (from, to) = (self.off[usize::from(from)], &mut self.on[usize::from(to)]);
            for word in 0..WORDS {
                news[word] |= from[word] & !to[word];
                to[word] |= from[word];
            }
        }
        if news == [0; WORDS] {
            return false;
        }
        for &[from, to] in &self.weak {
            let (from, to) = (self.on[usize::from(from)], &mut self.off[usize::from(to)]);
            *to = union(*to, from);
        }
        true
    }

    /// Visits each literal that has followed from its own opposite.
    pub fn each_conclusion(&self, mut visit: impl FnMut(Literal)) {
        for id in self.batch.clone().filter(|&id| self.holds(&self.off[id], id)) {
            visit(Literal::off(id));
        }
        // A candidate that is off turns its partner on, so it is enough that the partner has turned
        // it on.
        for [id, partner] in self.strong.iter().map(|link| link.map(usize::from)) {
            if self.holds(&self.on[id], partner) {
                visit(Literal::on(id));
            }
        }
    }

    /// Whether some assumption turns all these candidates off. Links hold both ways, so each of
    /// them turns it off too.
    pub fn has_common_victim(&self, ids: impl Iterator<Item = Id>) -> bool {
        ids.fold([!0; WORDS], |common: Sources, id| {
            std::array::from_fn(|word| common[word] & self.off[id][word])
        }) != [0; WORDS]
    }

    fn holds(&self, sources: &Sources, id: Id) -> bool {
        let place = id.wrapping_sub(self.batch.start);
        sources.get(place / 64).is_some_and(|word| word >> (place % 64) & 1 != 0)
    }
}
