//! Two links on one digit. If one end of each link cannot both be true, one of the two far ends is, and whatever
//! sees both far ends is false.

use super::Technique;
use super::link::{self, Link, chain_parts};
use super::search::Search;
use crate::grid::{Digit, House, HouseKind};

fn offer_pair(search: &mut Search, first: Link, second: Link) {
    let cells = |link: Link| link.ends[0].cells | link.ends[1].cells;
    let joined = second.ends[0].cells.is_subset(first.ends[1].cells.common_peers());
    if joined && !cells(first).meets(cells(second)) {
        let mut targets = first.ends[0].excludes() & second.ends[1].excludes();
        targets[first.ends[0].digit] -= cells(first) | cells(second);
        search.offer_eliminations(first.cost() + second.cost(), &targets, || chain_parts(&[first, second]));
    }
}

/// The name of a pair of links depends only on the kinds of their houses.
fn name(first: &Link, second: &Link) -> Technique {
    match [first, second].map(|link| link.house().map(House::kind)) {
        [Some(HouseKind::Block), _] | [_, Some(HouseKind::Block)] => Technique::TurbotFish,
        [one, other] if one == other => Technique::Skyscraper,
        _ => Technique::TwoStringKite,
    }
}

pub fn two_links(search: &mut Search) {
    let view = search.view;
    for links in Digit::all().map(|digit| view.conjugates(digit)) {
        for (index, first) in links.iter().enumerate() {
            for second in &links[index + 1..] {
                if name(first, second) == search.technique {
                    for first in first.both_ways() {
                        second.both_ways().into_iter().for_each(|second| offer_pair(search, first, second));
                    }
                }
            }
        }
    }
}

/// A box whose places all lie on one row and one column, joined to a line with two places.
pub fn empty_rectangle(search: &mut Search) {
    let (view, grid) = (search.view, search.grid);
    for digit in Digit::all() {
        let lines =
            view.conjugates(digit).iter().filter(|link| link.house().map(House::kind) != Some(HouseKind::Block));
        for block in House::of_kind(HouseKind::Block) {
            for cross in link::grouped(grid, block, digit).into_iter().flat_map(Link::both_ways) {
                for line in lines.clone().flat_map(|line| line.both_ways()) {
                    if !line.ends.iter().any(|end| end.cells.meets(block.cells())) {
                        offer_pair(search, line, cross);
                    }
                }
            }
        }
    }
}
