//! What follows from one assumption, in the order found, and what each consequence rests on.

use super::graph::{Graph, Id, Links, Literal};
use crate::engine::rating::marks::{CELL, Rule};

const ABSENT: u16 = u16::MAX;

/// A consequence. One that follows from a rival being on shares that rival's join; any other has
/// its own.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub literal: Literal,
    join: u16,
}

/// Why a node holds.
#[derive(Clone, Copy)]
pub enum Reason {
    Assumed,
    /// It is the last member of the rule.
    Last(Rule),
    Pattern,
    /// A chain within the chain.
    Nested(Nested),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nested {
    /// A hash of its nodes. A chain that is used twice counts once.
    pub fingerprint: u64,
    pub length: u32,
}

#[derive(Clone, Copy)]
struct Join {
    rank: u16,
    /// The number of nodes that it rests on, itself included.
    weight: u16,
    /// Its part of the list of parents.
    parents: [u32; 2],
    reason: Reason,
}

/// For each rule, the number of members not yet off in the high bits and the XOR of their ids in
/// the low ten. When one is left, the low bits name it.
#[derive(Clone)]
pub struct Tallies([u16; Rule::COUNT]);

const ONE_MEMBER: u16 = 1 << 10;
const MET: u16 = 1 << 15;

impl Tallies {
    pub fn new(graph: &Graph) -> Self {
        let mut tallies = [0; Rule::COUNT];
        for id in 0..graph.len() {
            for rule in graph.rules(id).iter() {
                tallies[rule.index()] = (tallies[rule.index()] + ONE_MEMBER) ^ id as u16;
            }
        }
        Self(tallies)
    }
}

/// A node's rank is its place in the order found.
#[derive(Clone, Default)]
pub struct Trail {
    nodes: Vec<Node>,
    joins: Vec<Join>,
    parents: Vec<u16>,
    /// By literal.
    ranks: Vec<u16>,
    /// The first node whose consequences are still to be drawn.
    next: usize,
    /// The ranks of a candidate's two nodes, once it is both on and off. The later one is not in
    /// `ranks`.
    clash: Option<[usize; 2]>,
    nests: bool,
    weighed: bool,
}

impl Trail {
    /// Forgets everything but the buffers.
    pub fn assume(&mut self, graph: &Graph, source: Literal) {
        for node in self.nodes.drain(..) {
            self.ranks[node.literal.index()] = ABSENT;
        }
        if self.ranks.len() < 2 * graph.len() {
            self.ranks.resize(2 * graph.len(), ABSENT);
        }
        self.joins.clear();
        self.parents.clear();
        (self.next, self.clash, self.nests, self.weighed) = (0, None, false, false);
        self.join(source, Reason::Assumed, []);
    }

    /// The consequences, without the one that clashed.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes[..self.nodes.len() - usize::from(self.clash.is_some())]
    }

    pub fn rank(&self, literal: Literal) -> Option<usize> {
        Some(self.ranks[literal.index()]).filter(|&rank| rank != ABSENT).map(usize::from)
    }

    pub fn clash(&self) -> Option<[usize; 2]> {
        self.clash
    }

    /// Whether any node rests on a nested chain.
    pub fn nests(&self) -> bool {
        self.nests
    }

    /// The number of nodes that this one rests on, itself included. Valid after `weigh`.
    pub fn weight(&self, rank: usize) -> u32 {
        let join = &self.joins[usize::from(self.nodes[rank].join)];
        u32::from(join.weight) + u32::from(usize::from(join.rank) != rank)
    }

    /// Adds a node that rests on `premises`, which are off already.
    pub fn join(
        &mut self,
        literal: Literal,
        reason: Reason,
        premises: impl IntoIterator<Item = Id>,
    ) {
        let rank = self.nodes.len() as u16;
        let start = self.parents.len() as u32;
        for premise in premises {
            self.parents.push(self.ranks[Literal::off(premise).index()]);
        }
        self.nodes.push(Node { literal, join: self.joins.len() as u16 });
        self.joins.push(Join {
            rank,
            weight: 0,
            parents: [start, self.parents.len() as u32],
            reason,
        });
        self.ranks[literal.index()] = rank;
        self.nests |= matches!(reason, Reason::Nested(_));
    }

    /// Follows the links of the grid as it stands, breadth first, until `goal` is reached or
    /// nothing is left.
    pub fn follow(&mut self, graph: &Graph, links: Links, goal: Literal) {
        self.turn_rivals_off(graph, links, 0);
        while let Some(&Node { literal, .. }) = self.nodes.get(self.next)
            && self.rank(goal).is_none()
        {
            self.next += 1;
            for (partner, rule) in graph.partners(literal.id(), links) {
                if !literal.is_on() && self.rank(Literal::on(partner)).is_none() {
                    self.join(Literal::on(partner), Reason::Last(rule), [literal.id()]);
                    self.turn_rivals_off(graph, links, self.nodes.len() - 1);
                }
            }
        }
    }

    /// Draws singles, with each elimination remembered in `tallies`, until two nodes clash or
    /// nothing is left.
    pub fn propagate(&mut self, graph: &Graph, links: Links, tallies: &mut Tallies) {
        let skipped = if links == Links::Houses { CELL + 1 } else { CELL };
        if self.next == 0 && self.nodes[0].literal.is_on() {
            self.settle(graph, links, tallies, 0);
        }
        while let Some(&Node { literal, .. }) = self.nodes.get(self.next) {
            self.next += 1;
            if literal.is_on() {
                continue;
            }
            let first_new = self.nodes.len();
            for &rule in &graph.rules(literal.id())[skipped..] {
                let tally = (tallies.0[rule.index()] - ONE_MEMBER) ^ literal.id() as u16;
                tallies.0[rule.index()] = tally;
                let last = usize::from(tally % ONE_MEMBER);
                if tally / ONE_MEMBER == 1 && self.rank(Literal::on(last)).is_none() {
                    self.join(
                        Literal::on(last),
                        Reason::Last(rule),
                        graph.members(rule).filter(|&member| member != last),
                    );
                    if let Some(off) = self.rank(Literal::off(last)) {
                        self.ranks[Literal::on(last).index()] = ABSENT;
                        self.clash = Some([self.nodes.len() - 1, off]);
                        return;
                    }
                }
            }
            for rank in first_new..self.nodes.len() {
                self.settle(graph, links, tallies, rank);
                if self.clash.is_some() {
                    return;
                }
            }
        }
    }

    /// Turns off the rivals of an on node, up to the first that is on itself.
    fn settle(&mut self, graph: &Graph, links: Links, tallies: &mut Tallies, rank: usize) {
        let Node { literal, join } = self.nodes[rank];
        for rule in graph.rules(literal.id()).iter() {
            tallies.0[rule.index()] |= MET;
        }
        for rival in graph.rivals(literal.id(), links) {
            if let Some(on) = self.rank(Literal::on(rival)) {
                self.clash = Some([on, self.nodes.len()]);
                return self.nodes.push(Node { literal: Literal::off(rival), join });
            }
            self.turn_off(rival, join);
        }
    }

    fn turn_rivals_off(&mut self, graph: &Graph, links: Links, rank: usize) {
        let Node { literal, join } = self.nodes[rank];
        if literal.is_on() {
            for rival in graph.rivals(literal.id(), links) {
                self.turn_off(rival, join);
            }
        }
    }

    /// Adds the node unless it is there. Which it is cannot be predicted, so this does not branch.
    fn turn_off(&mut self, id: Id, join: u16) {
        let literal = Literal::off(id);
        let count = self.nodes.len();
        let rank = &mut self.ranks[literal.index()];
        let is_new = *rank == ABSENT;
        *rank = (*rank).min(count as u16);
        self.nodes.push(Node { literal, join });
        self.nodes.truncate(count + usize::from(is_new));
    }

    /// Counts each join's ancestors, as sets of ranks, 128 ranks at a time. The trail must be
    /// finished.
    pub fn weigh(&mut self, ancestors: &mut Vec<u128>) {
        if std::mem::replace(&mut self.weighed, true) {
            return;
        }
        for start in (0..self.nodes.len()).step_by(128) {
            let bit = |rank: u16| {
                1u128.checked_shl(u32::from(rank).wrapping_sub(start as u32)).unwrap_or(0)
            };
            ancestors.clear();
            for join in &mut self.joins {
                let mut set = 0;
                if usize::from(join.rank) >= start {
                    let parents = &self.parents[join.parents[0] as usize..join.parents[1] as usize];
                    set = parents.iter().fold(bit(join.rank), |set, &parent| {
                        set | bit(parent)
                            | ancestors[usize::from(self.nodes[usize::from(parent)].join)]
                    });
                    join.weight += set.count_ones() as u16;
                }
                ancestors.push(set);
            }
        }
    }

    /// Visits each join that the node rests on, with its literal.
    pub fn walk(&self, rank: usize, mut visit: impl FnMut(Literal, Reason)) {
        let last = usize::from(self.nodes[rank].join);
        // A trail has at most one join for each literal.
        let mut wanted = [0u64; 2 * 729 / 64 + 1];
        wanted[last / 64] = 1 << (last % 64);
        for word in (0..=last / 64).rev() {
            while let Some(bit) = wanted[word].checked_ilog2() {
                wanted[word] ^= 1 << bit;
                let join = &self.joins[word * 64 + bit as usize];
                visit(self.nodes[usize::from(join.rank)].literal, join.reason);
                for &parent in &self.parents[join.parents[0] as usize..join.parents[1] as usize] {
                    let earlier = usize::from(self.nodes[usize::from(parent)].join);
                    wanted[earlier / 64] |= 1 << (earlier % 64);
                }
            }
        }
    }
}
