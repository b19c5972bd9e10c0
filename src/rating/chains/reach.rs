//! Follows the links from many assumptions at once, with a bit for each.
//!
//! This tells which chains exist and how long the shortest are, at a small part of the cost of tracing each.

use std::ops::Range;

use super::graph::{Graph, Id, Links};

const WORDS: usize = 4;

/// A set of assumptions, counted from the start of the batch.
type Sources = [u64; WORDS];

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
        let (mut on, mut off) = (vec![[0; WORDS]; graph.len()], vec![[0; WORDS]; graph.len()]);
        for (place, id) in batch.clone().enumerate() {
            on[id][place / 64] |= 1 << (place % 64);
            graph.rivals(id, links).for_each(|rival| off[rival][place / 64] |= 1 << (place % 64));
        }
        let (mut weak, mut strong) = (Vec::with_capacity(8 * graph.len()), Vec::with_capacity(2 * graph.len()));
        for id in (0..graph.len()).filter(|&id| graph.is_linked(id, links)) {
            weak.extend(graph.rivals(id, links).map(|rival| [id as u16, rival as u16]));
            strong.extend(graph.partners(id, links).map(|(partner, _)| [id as u16, partner as u16]));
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
            *to = std::array::from_fn(|word| to[word] | from[word]);
        }
        true
    }

    /// Whether the candidate has turned itself off.
    pub fn refutes(&self, id: Id) -> bool {
        self.holds(&self.off[id], id)
    }

    /// Whether `source`, if it is in the batch, has turned `target` on.
    pub fn turns_on(&self, source: Id, target: Id) -> bool {
        self.holds(&self.on[target], source)
    }

    /// Whether some assumption turns all these candidates off. Links hold both ways, so each of them turns it off too.
    pub fn has_common_victim(&self, ids: impl Iterator<Item = Id>) -> bool {
        ids.fold([!0; WORDS], |common: Sources, id| std::array::from_fn(|word| common[word] & self.off[id][word]))
            != [0; WORDS]
    }

    fn holds(&self, sources: &Sources, id: Id) -> bool {
        let place = id.wrapping_sub(self.batch.start);
        sources.get(place / 64).is_some_and(|word| word >> (place % 64) & 1 != 0)
    }
}
