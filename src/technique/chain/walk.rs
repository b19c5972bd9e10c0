//! Breadth-first search for the shortest chains in a graph.

use std::ops::RangeInclusive;

use super::graph::{BitRows, Graph, common, has, set, unite};
use crate::grid::CandidateSet;
use crate::technique::link::Link;
use crate::technique::search::{Cost, LINK, Search};

/// What the search from one start has reached: row N holds the nodes first found false before link N + 1.
struct Walk<'a> {
    graph: &'a Graph,
    false_at: BitRows,
    true_at: BitRows,
}

impl Walk<'_> {
    /// The cheapest way back from `end`, which link `length` made true.
    fn chain_to(&self, mut end: usize, length: usize) -> Vec<Link> {
        let mut links = Vec::with_capacity(length);
        let entry = |node: usize, level: usize| {
            self.graph.edges[node]
                .iter()
                .filter(|edge| has(self.false_at.row(level), edge.to))
                .min_by_key(|edge| edge.cost)
        };
        for level in (0..length).rev() {
            let edge = entry(end, level).expect("a node is true only through a link from a false one");
            links.push(edge.link.reversed());
            if let Some(earlier) = level.checked_sub(1) {
                let causes = common(self.graph.clashes.row(edge.to), self.true_at.row(earlier));
                let cheapest = causes.min_by_key(|&cause| entry(cause, earlier).map(|edge| edge.cost));
                end = cheapest.expect("a node is false only through a clash with a true one");
            }
        }
        links.reverse();
        links
    }
}

/// What kind of chain to look for.
pub struct Quest {
    pub lengths: RangeInclusive<usize>,
    /// Whether the two ends must clash, which closes the chain into a loop.
    pub closed: bool,
    /// The least that such a chain costs beyond its plain links.
    pub surcharge: Cost,
}

/// Reports a shortest chain between every two nodes that could give a result, while the search wants that length.
pub fn chains(search: &mut Search, graph: &Graph, quest: &Quest, mut report: impl FnMut(&mut Search, &[Link])) {
    let (count, longest) = (graph.nodes.len(), *quest.lengths.end());
    let mut walk = Walk { graph, false_at: BitRows::new(longest + 1, count), true_at: BitRows::new(longest, count) };
    let [mut goals, mut seen_false, mut seen_true, mut scratch] = [(); 4].map(|()| vec![0u64; count.div_ceil(64)]);
    for start in 0..count {
        if !search.wants(LINK * *quest.lengths.start() as Cost + quest.surcharge)
            || search.view.budget.spend(0).is_err()
        {
            return;
        }
        goals.fill(0);
        if quest.closed {
            goals.copy_from_slice(graph.clashes.row(start));
        } else {
            let victims: CandidateSet = graph.nodes[start].excludes() & *search.grid.live();
            victims.iter().for_each(|victim| unite(&mut goals, graph.ruled_out_by.row(victim.index())));
        }
        // A chain reads both ways, so each is reported from its lower end only.
        goals[..start / 64].fill(0);
        goals[start / 64] &= u64::MAX << (start % 64);
        if goals.iter().all(|&word| word == 0) {
            continue;
        }
        seen_false.fill(0);
        seen_true.fill(0);
        set(&mut seen_false, start);
        walk.false_at.row_mut(0).copy_from_slice(&seen_false);
        for length in 1..=longest {
            if !search.wants(LINK * length as Cost + quest.surcharge) {
                break;
            }
            scratch.fill(0);
            let newly_false = walk.false_at.row(length - 1);
            common(newly_false, newly_false)
                .flat_map(|node| &graph.edges[node])
                .for_each(|edge| set(&mut scratch, edge.to));
            if !keep_new(&scratch, &mut seen_true, walk.true_at.row_mut(length - 1)) {
                break;
            }
            let newly_true = walk.true_at.row(length - 1);
            if quest.lengths.contains(&length) {
                common(newly_true, &goals).for_each(|end| report(search, &walk.chain_to(end, length)));
            }
            scratch.fill(0);
            common(newly_true, newly_true).for_each(|node| unite(&mut scratch, graph.clashes.row(node)));
            keep_new(&scratch, &mut seen_false, walk.false_at.row_mut(length));
        }
    }
}

/// Writes to `new` the part of `reached` not yet `seen`, marks it seen, and says whether there was any.
fn keep_new(reached: &[u64], seen: &mut [u64], new: &mut [u64]) -> bool {
    let mut any = 0;
    for ((reached, seen), new) in reached.iter().zip(seen).zip(new) {
        *new = reached & !*seen;
        *seen |= reached;
        any |= *new;
    }
    any != 0
}
