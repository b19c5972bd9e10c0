//! Chains. If the first end is false, its link makes the next group true; that clashes with the
//! start of the next link, and so on. So one of the two outer ends is true, and whatever clashes
//! with both is false.
//!
//! If the outer ends clash too, the chain is a loop, and the same holds at every joint. The rows of
//! the catalogue differ only in the links that they may use.

mod graph;
mod named;
mod walk;

use std::collections::VecDeque;
use std::ops::RangeInclusive;

pub use self::graph::Graph;
pub use self::named::{h_wing, l_wing, m_wing, s_wing};
use self::walk::Quest;
use super::choices::pairs;
use super::cost::{Cost, LINK};
use super::link::{self, Link, chain_parts};
use super::search::Search;
use crate::engine::grid::{CandidateSet, CellSet, Digit, Grid};
use crate::engine::proof::{Fact, Group, Inference};

const LONGEST: usize = 16;

/// Added where a chain mixes kinds of link, which makes it harder to find.
const MIXED: Cost = 8;

/// Cells with the same two candidates stand out, so each costs much less than a link.
const REMOTE_CELL: Cost = 4;

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Links {
    Houses,
    Cells,
    Plain,
    Grouped,
    Sets,
    Any,
}

fn graph<'a>(search: &Search<'a>, kinds: Links) -> &'a Graph {
    let slot = &search.view.indexes.graphs[kinds as usize][usize::from(search.exhaustive)];
    let across_digits = matches!(kinds, Links::Plain | Links::Grouped | Links::Any);
    slot.get_or_init(|| Graph::new(search.grid, links_of(search, kinds), across_digits))
}

/// The links of these kinds, cheapest first.
fn links_of(search: &Search, kinds: Links) -> Vec<Link> {
    use Links::*;
    let Search { view, grid, rules, .. } = *search;
    let mut links: Vec<Link> = Vec::new();
    if matches!(kinds, Cells | Plain | Grouped | Any) {
        links.extend(view.cells_with(2).iter().filter_map(|cell| link::bivalue(grid, cell)));
    }
    if matches!(kinds, Houses | Plain | Grouped | Any) {
        links.extend(Digit::all().flat_map(|digit| view.conjugates(digit)));
    }
    if matches!(kinds, Grouped | Any) {
        links.extend(view.grouped());
    }
    if matches!(kinds, Sets | Any) {
        for set in search.usable_sets() {
            // A digit whose places nothing sees can be neither a joint nor an outer end.
            let is_seen = |digit: &Digit| {
                (set.cells & grid.cells(*digit)).common_peers(rules).meets(grid.cells(*digit))
            };
            for (a, b) in pairs(set.digits.iter().filter(is_seen)) {
                links.push(Link::within(grid, set.cells, [a, b]));
            }
        }
    }
    links
}

fn outer_ends(links: &[Link]) -> [Group; 2] {
    [links[0].ends[0], links[links.len() - 1].ends[1]]
}

fn cost(links: &[Link]) -> Cost {
    links.iter().map(Link::cost).sum()
}

fn offer_chain(search: &mut Search, links: &[Link], surcharge: Cost) {
    let [first, last] = outer_ends(links);
    match first.only() {
        Some(proved) if first == last => {
            search.offer(cost(links) + surcharge + LINK / 2, || Inference {
                parts: chain_parts(links),
                branches: Vec::new(),
                gives: vec![Fact::Is(proved)],
            })
        }
        _ => {
            // Ends that clash make a loop, which gives more and should win.
            let nearly_a_loop = if first.clashes_with(last, search.rules) { LINK / 2 } else { 0 };
            let targets = first.excludes(search.rules) & last.excludes(search.rules);
            search.offer_eliminations(cost(links) + surcharge + nearly_a_loop, &targets, || {
                chain_parts(links)
            });
        }
    }
}

/// In a loop exactly one side of each joint is true, and exactly one end of each link, which locks
/// a set's other digits into it.
fn loop_targets(grid: &Grid, links: &[Link]) -> CandidateSet {
    let rules = grid.rules();
    let mut targets = CandidateSet::EMPTY;
    for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
        targets |= link.ends[1].excludes(rules) & next.ends[0].excludes(rules);
        for digit in
            grid.digits_of(link.set()).without(link.ends[0].digit).without(link.ends[1].digit)
        {
            targets[digit] |= (link.set() & grid.cells(digit)).common_peers(grid.rules());
        }
    }
    targets
}

struct ChainKind {
    kinds: Links,
    lengths: RangeInclusive<usize>,
    surcharge: Cost,
    /// The kind of link that the technique is named for. Each of its chains has one.
    needs: Option<fn(&Link) -> bool>,
    /// Whether the chain is a special case with a name of its own. Those are listed only when
    /// every step is wanted.
    is_special: fn(&[Link]) -> bool,
}

impl ChainKind {
    fn find(self, search: &mut Search, closed: bool) {
        let least_extra = match self.kinds {
            Links::Grouped => 4,
            Links::Any => 7,
            _ => 0,
        };
        // A longer chain than the shortest between its ends is never the easiest step, but it
        // belongs in a full list.
        let via = if search.exhaustive { self.needs } else { None };
        let quest =
            Quest { lengths: self.lengths, closed, surcharge: self.surcharge + least_extra, via };
        if !search.wants(LINK * *quest.lengths.start() as Cost + quest.surcharge) {
            return;
        }
        walk::chains(search, graph(search, self.kinds), &quest, |search, links| {
            let lacks_its_link = self.needs.is_some_and(|needs| !links.iter().any(needs));
            if lacks_its_link || (!search.exhaustive && (self.is_special)(links)) {
                return;
            }
            if closed {
                let targets = loop_targets(search.grid, links);
                search.offer_eliminations(cost(links) + self.surcharge, &targets, || {
                    chain_parts(links)
                });
            } else {
                offer_chain(search, links, self.surcharge);
            }
        });
    }
}

fn is_one_digit(links: &[Link]) -> bool {
    links.iter().flat_map(|link| link.ends).all(|end| end.digit == links[0].ends[0].digit)
}

fn is_xy(links: &[Link]) -> bool {
    let [first, last] = outer_ends(links);
    links.len() >= 3 && first.digit == last.digit && links.iter().all(|link| link.house().is_none())
}

const ANY: ChainKind = ChainKind {
    kinds: Links::Any,
    lengths: 2..=LONGEST,
    surcharge: MIXED,
    needs: None,
    is_special: |_| false,
};
const X: ChainKind =
    ChainKind { kinds: Links::Houses, surcharge: 0, is_special: |links| links.len() == 2, ..ANY };
const ALTERNATING: ChainKind = ChainKind { kinds: Links::Plain, is_special: is_one_digit, ..ANY };
const GROUPED: ChainKind =
    ChainKind { kinds: Links::Grouped, needs: Some(Link::is_grouped), ..ANY };
const TWO_SETS: ChainKind = ChainKind { kinds: Links::Sets, lengths: 2..=2, surcharge: 4, ..ANY };

/// A chain of an even number of cells with the same two candidates: its ends differ, so they take
/// both digits.
pub fn remote_pair(search: &mut Search) {
    let rules = search.rules;
    let view = search.view;
    let grid = search.grid;
    for start in view.cells_with(2) {
        let Some([a, b]) = grid.digits(start).pair() else { continue };
        let mut unseen = (view.cells_with(2) & grid.cells(a) & grid.cells(b)).without(start);
        if unseen.len() < 3 {
            continue;
        }
        let mut paths = VecDeque::from([vec![start]]);
        while let Some(path) = paths.pop_front().filter(|path| path.len() <= LONGEST) {
            let end = path[path.len() - 1];
            if path.len() >= 4 && path.len() % 2 == 0 && start < end {
                let link = |(index, &cell)| {
                    Link::within(grid, CellSet::of(cell), [[a, b], [b, a]][index % 2usize])
                };
                let links: Vec<Link> = path.iter().enumerate().map(link).collect();
                let targets = CandidateSet::product(
                    start.peers(rules) & end.peers(rules),
                    grid.digits(start),
                );
                search.offer_eliminations(REMOTE_CELL * path.len() as Cost, &targets, || {
                    chain_parts(&links)
                });
            }
            paths.extend(
                (unseen & end.peers(rules)).iter().map(|next| [&path[..], &[next]].concat()),
            );
            unseen -= end.peers(rules);
        }
    }
}

pub fn x_chain(search: &mut Search) {
    X.find(search, false);
}

pub fn x_cycle(search: &mut Search) {
    X.find(search, true);
}

pub fn xy_chain(search: &mut Search) {
    ChainKind {
        kinds: Links::Cells,
        lengths: 3..=LONGEST,
        surcharge: 0,
        is_special: |links| !is_xy(links),
        ..ANY
    }
    .find(search, false);
}

pub fn alternating(search: &mut Search) {
    ChainKind { is_special: |links| is_one_digit(links) || is_xy(links), ..ALTERNATING }
        .find(search, false);
}

pub fn alternating_loop(search: &mut Search) {
    ALTERNATING.find(search, true);
}

pub fn grouped(search: &mut Search) {
    GROUPED.find(search, false);
}

pub fn grouped_loop(search: &mut Search) {
    GROUPED.find(search, true);
}

pub fn als_xz(search: &mut Search) {
    TWO_SETS.find(search, false);
}

pub fn als_xz_double(search: &mut Search) {
    TWO_SETS.find(search, true);
}

pub fn als_xy_wing(search: &mut Search) {
    ChainKind { lengths: 3..=3, ..TWO_SETS }.find(search, false);
}

pub fn als_chain(search: &mut Search) {
    ChainKind { lengths: 4..=8, ..TWO_SETS }.find(search, false);
}

pub fn with_sets(search: &mut Search) {
    ChainKind { lengths: 2..=10, needs: Some(|link| link.set().len() > 1), ..ANY }
        .find(search, false);
}
