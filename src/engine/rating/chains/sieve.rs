//! Quick tests of whether a stalled trail has any pattern or chain. Most have none, and are spared
//! the search. A test may say yes in error, but never no.

use super::graph::{Graph, Id, Links};
use crate::engine::rating::marks::{CELL, Marks, Rule, size};

const WORDS: usize = 6;

/// A set of the outer graph's candidates.
type Ids = [u64; WORDS];

const NONE: Ids = [0; WORDS];

fn union(first: Ids, second: Ids) -> Ids {
    std::array::from_fn(|word| first[word] | second[word])
}

fn common(first: Ids, second: Ids) -> Ids {
    std::array::from_fn(|word| first[word] & second[word])
}

fn is_empty(set: Ids) -> bool {
    set.iter().fold(0, |any, word| any | word) == 0
}

fn set_of(ids: impl Iterator<Item = Id>) -> Ids {
    let mut set = NONE;
    for id in ids {
        set[id / 64] |= 1 << (id % 64);
    }
    set
}

fn each(set: Ids, mut visit: impl FnMut(Id)) {
    for (at, mut word) in set.into_iter().enumerate() {
        while word != 0 {
            visit(64 * at + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}

/// Whether `marks` may have a pattern, given that they lie within some that are `barren` of them.
pub fn may_have_pattern(marks: &Marks, barren: &Marks) -> bool {
    let is_new = |rule| (marks[rule] != barren[rule]) & (size(marks[rule]).wrapping_sub(2) < 2);
    Rule::those(is_new).any(|rule| may_be_in_pattern(marks, rule))
}

/// Whether the rule is locked in a larger one, or is one of a pair or of an X-Wing.
fn may_be_in_pattern(marks: &Marks, rule: Rule) -> bool {
    let count = size(marks[rule]);
    let Some(first) = marks.members(rule).next() else { return false };
    Rule::of(first).iter().enumerate().any(|(kind, &(other, _))| {
        let is_locked = || {
            kind != CELL
                && size(marks[other]) > count
                && marks.members(rule).all(|member| Rule::of(member)[kind].0 == other)
        };
        let has_twin = || {
            let parallel = marks.members(other).map(|member| Rule::of(member)[rule.kind()].0);
            parallel.filter(|&twin| twin != rule).any(|twin| marks[twin] == marks[rule])
        };
        other != rule && (is_locked() || count == 2 && has_twin())
    })
}

/// Follows the links of positions within one graph, without making a graph for each.
pub struct Sieve<'a> {
    graph: &'a Graph,
    rivals: Vec<Ids>,
    /// The candidates of the position, and those of them that have a strong link.
    live: Ids,
    linked: Ids,
    /// For each linked candidate, those that go off if it is off.
    follows: Vec<Ids>,
    /// The same for each candidate if it is on.
    excludes: Vec<Ids>,
    /// The strong links, each both ways.
    strong: Vec<[u16; 2]>,
    /// Pairs of linked candidates, of which the second is off if the first is.
    hops: Vec<[u16; 2]>,
}

impl<'a> Sieve<'a> {
    /// `None` if the graph is too large for the sets.
    pub fn new(graph: &'a Graph) -> Option<Self> {
        (graph.len() <= 64 * WORDS).then(|| Self {
            graph,
            rivals: (0..graph.len()).map(|id| set_of(graph.rivals(id, Links::Mixed))).collect(),
            live: NONE,
            linked: NONE,
            follows: vec![NONE; graph.len()],
            excludes: vec![NONE; graph.len()],
            strong: Vec::new(),
            hops: Vec::new(),
        })
    }

    /// Turns to `marks`, which are the graph's without the candidates that are `gone`.
    pub fn load(&mut self, marks: &Marks, gone: impl Iterator<Item = Id>) {
        let Self { graph, rivals, follows, strong, hops, .. } = self;
        strong.clear();
        for pair in marks.pairs() {
            let [one, other] = pair.map(|member| graph.id(member) as u16);
            strong.extend([[one, other], [other, one]]);
        }
        self.live = set_of(gone).map(|word| !word);
        self.linked = set_of(strong.iter().map(|&[from, _]| usize::from(from)));
        each(self.linked, |id| follows[id] = NONE);
        hops.clear();
        for &[from, to] in &*strong {
            let own = &mut follows[usize::from(from)];
            let next = rivals[usize::from(to)];
            *own = union(*own, common(next, self.live));
            each(common(next, self.linked), |onward| hops.push([from, onward as u16]));
        }
        hops.retain(|[from, to]| from != to);
        loop {
            let mut news = NONE;
            for &[from, to] in &*hops {
                let more = follows[usize::from(to)];
                let own = &mut follows[usize::from(from)];
                news = union(news, common(more, own.map(|word| !word)));
                *own = union(*own, more);
            }
            if is_empty(news) {
                return;
            }
            // Going back and forth carries news along a chain in either direction.
            hops.reverse();
        }
    }

    /// Whether some candidate is off both when a linked one is on and when it is off.
    pub fn may_have_simple_chain(&self) -> bool {
        let mut victims = NONE;
        each(self.linked, |id| victims = union(victims, common(self.rivals[id], self.follows[id])));
        !is_empty(victims)
    }

    /// Whether every member of some rule turns the same candidate off.
    pub fn may_have_static_chain(&mut self, marks: &Marks) -> bool {
        for (excludes, &rivals) in self.excludes.iter_mut().zip(&self.rivals) {
            let mut all = rivals;
            each(common(rivals, self.linked), |rival| all = union(all, self.follows[rival]));
            *excludes = all;
        }
        Rule::all().filter(|&rule| marks[rule] != 0).any(|rule| {
            let cases = marks.members(rule).map(|member| self.excludes[self.graph.id(member)]);
            !is_empty(cases.fold(self.live, common))
        })
    }
}
