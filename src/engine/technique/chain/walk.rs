//! Breadth-first search for the shortest chains in a graph.
//!
//! A search for chains that use a certain kind of link runs in two layers: before the first such
//! link, and after.

use std::ops::RangeInclusive;

use super::graph::{BitRows, Edge, Graph, common, has, set, unite};
use crate::engine::grid::CandidateSet;
use crate::engine::technique::cost::{Cost, LINK};
use crate::engine::technique::link::Link;
use crate::engine::technique::search::Search;

/// What kind of chain to look for.
pub struct Quest {
    pub lengths: RangeInclusive<usize>,
    /// Whether the two ends must clash, which closes the chain into a loop.
    pub closed: bool,
    /// The least that such a chain costs beyond its plain links.
    pub surcharge: Cost,
    /// A kind of link that the chain must use.
    pub via: Option<fn(&Link) -> bool>,
}

/// What the search from one start has reached.
struct Layer {
    /// Row N holds the nodes first found false before link N + 1.
    false_at: BitRows,
    /// Row N holds the nodes that link N + 1 first made true.
    true_at: BitRows,
    seen_false: Vec<u64>,
    seen_true: Vec<u64>,
}

struct Walk<'a> {
    graph: &'a Graph,
    via: Option<fn(&Link) -> bool>,
    layers: Vec<Layer>,
    reached: Vec<u64>,
}

impl<'a> Walk<'a> {
    fn new(graph: &'a Graph, quest: &Quest) -> Self {
        let count = graph.nodes.len();
        let longest = *quest.lengths.end();
        let none = || vec![0; count.div_ceil(64)];
        let rows = || BitRows::new(longest, count);
        let layer =
            |_| Layer { false_at: rows(), true_at: rows(), seen_false: none(), seen_true: none() };
        Self {
            graph,
            via: quest.via,
            layers: (0..=usize::from(quest.via.is_some())).map(layer).collect(),
            reached: none(),
        }
    }

    fn restart(&mut self, start: usize) {
        for (index, layer) in self.layers.iter_mut().enumerate() {
            layer.seen_true.fill(0);
            layer.seen_false.fill(0);
            if index == 0 {
                set(&mut layer.seen_false, start);
            }
            layer.false_at.row_mut(0).copy_from_slice(&layer.seen_false);
        }
    }

    /// The layer that `edge` leads to from `layer`.
    fn after(&self, layer: usize, edge: &Edge) -> usize {
        layer.max(usize::from(self.via.is_some_and(|via| via(&edge.link))))
    }

    /// Follows link `level + 1`, after the clashes that lead to it. Says whether that made anything
    /// new true.
    fn advance(&mut self, level: usize) -> bool {
        let mut reached = std::mem::take(&mut self.reached);
        if level > 0 {
            for layer in &mut self.layers {
                reached.fill(0);
                let newly_true = layer.true_at.row(level - 1);
                for node in common(newly_true, newly_true) {
                    unite(&mut reached, self.graph.clashes.row(node));
                }
                keep_new(&reached, &mut layer.seen_false, layer.false_at.row_mut(level));
            }
        }
        let mut any = false;
        for to in 0..self.layers.len() {
            reached.fill(0);
            for from in 0..=to {
                let newly_false = self.layers[from].false_at.row(level);
                for node in common(newly_false, newly_false) {
                    if self.via.is_none() {
                        unite(&mut reached, self.graph.linked.row(node));
                        continue;
                    }
                    let edges =
                        self.graph.edges[node].iter().filter(|edge| self.after(from, edge) == to);
                    for edge in edges {
                        set(&mut reached, edge.to);
                    }
                }
            }
            let layer = &mut self.layers[to];
            any |= keep_new(&reached, &mut layer.seen_true, layer.true_at.row_mut(level));
        }
        self.reached = reached;
        any
    }

    /// The cheapest link that made `node` true at this level and layer, with the layer that it came
    /// from.
    fn entry(&self, node: usize, level: usize, layer: usize) -> Option<(&Edge, usize)> {
        let ways = (0..=layer)
            .flat_map(|from| self.graph.edges[node].iter().map(move |edge| (edge, from)));
        ways.filter(|&(edge, from)| {
            has(self.layers[from].false_at.row(level), edge.to) && self.after(from, edge) == layer
        })
        .min_by_key(|(edge, _)| edge.cost)
    }

    /// The cheapest way back from `end`, which link `length` made true in the last layer.
    fn chain_to(&self, mut end: usize, length: usize) -> Vec<Link> {
        let mut links = Vec::with_capacity(length);
        let mut layer = self.layers.len() - 1;
        for level in (0..length).rev() {
            let (edge, from) =
                self.entry(end, level, layer).expect("a node is true only through a link");
            links.push(edge.link.reversed());
            layer = from;
            if let Some(earlier) = level.checked_sub(1) {
                let causes = common(
                    self.graph.clashes.row(edge.to),
                    self.layers[layer].true_at.row(earlier),
                );
                let cheapest = causes.min_by_key(|&cause| {
                    self.entry(cause, earlier, layer).map(|(edge, _)| edge.cost)
                });
                end = cheapest.expect("a node is false only through a clash with a true one");
            }
        }
        links.reverse();
        links
    }
}

/// Whether the chain comes back to a group that it has passed, which makes the part between a mere
/// detour.
fn has_detour(links: &[Link]) -> bool {
    (1..links.len()).any(|at| {
        links[..at].iter().any(|old| (0..2).any(|side| old.ends[side] == links[at].ends[side]))
    })
}

/// Reports a shortest chain between every two nodes that could give a result, while the search
/// wants that length.
pub fn chains(
    search: &mut Search,
    graph: &Graph,
    quest: &Quest,
    mut report: impl FnMut(&mut Search, &[Link]),
) {
    let mut walk = Walk::new(graph, quest);
    let mut goals = walk.reached.clone();
    let wanted =
        |search: &Search, length: usize| search.wants(LINK * length as Cost + quest.surcharge);
    for start in 0..graph.nodes.len() {
        if !wanted(search, *quest.lengths.start()) || search.view.control.check_in(0).is_err() {
            return;
        }
        if quest.closed {
            goals.copy_from_slice(graph.clashes.row(start));
        } else {
            goals.fill(0);
            let victims: CandidateSet =
                graph.nodes[start].excludes(search.rules) & *search.grid.live();
            for victim in victims.iter() {
                unite(&mut goals, graph.ruled_out_by.row(victim.index()));
            }
        }
        // A chain reads both ways, so each is reported from its lower end only.
        goals[..start / 64].fill(0);
        goals[start / 64] &= u64::MAX << (start % 64);
        if goals.iter().all(|&word| word == 0) {
            continue;
        }
        walk.restart(start);
        for length in 1..=*quest.lengths.end() {
            if !wanted(search, length) || !walk.advance(length - 1) {
                break;
            }
            if !quest.lengths.contains(&length) {
                continue;
            }
            let newly_true = walk.layers[walk.layers.len() - 1].true_at.row(length - 1);
            for end in common(newly_true, &goals) {
                let links = walk.chain_to(end, length);
                if quest.via.is_none() || !has_detour(&links) {
                    report(search, &links);
                }
            }
        }
    }
}

/// Writes to `new` the part of `reached` not yet `seen`, marks it seen, and says whether there was
/// any.
fn keep_new(reached: &[u64], seen: &mut [u64], new: &mut [u64]) -> bool {
    let mut any = 0;
    for ((reached, seen), new) in reached.iter().zip(seen).zip(new) {
        *new = reached & !*seen;
        *seen |= reached;
        any |= *new;
    }
    any != 0
}
