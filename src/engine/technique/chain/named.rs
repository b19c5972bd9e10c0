//! The chains of three plain links that have names of their own: the M, S, L and H wings.

use super::walk::{self, Quest};
use super::{Links, graph, offer_chain, outer_ends};
use crate::engine::proof::{WingKind, wing_of};
use crate::engine::technique::cost::{Cost, LINK};
use crate::engine::technique::search::Search;

/// They mix kinds of link, but in a set way that can be learnt.
const SURCHARGE: Cost = 4;

fn offer_named(search: &mut Search, name: WingKind) {
    if !search.wants(3 * LINK + SURCHARGE) {
        return;
    }
    let view = search.view;
    let graph = graph(search, Links::Plain);
    // One walk finds the chains of all four names.
    let all = view.indexes.named_wings.get_or_init(|| {
        let quest = Quest { lengths: 3..=3, closed: false, surcharge: SURCHARGE, via: None };
        let mut found = Vec::new();
        walk::chains(&mut Search::new(view, true, Cost::MAX), graph, &quest, |_, links| {
            let [first, last] = outer_ends(links);
            if first != last
                && let Some(name) = wing_of(&[0, 1, 2].map(|at| links[at].ends))
            {
                found.push((name, links.to_vec()));
            }
        });
        found
    });
    for (_, links) in all.iter().filter(|(own, _)| *own == name) {
        offer_chain(search, links, SURCHARGE);
    }
}

pub fn m_wing(search: &mut Search) {
    offer_named(search, WingKind::M);
}

pub fn s_wing(search: &mut Search) {
    offer_named(search, WingKind::S);
}

pub fn l_wing(search: &mut Search) {
    offer_named(search, WingKind::L);
}

pub fn h_wing(search: &mut Search) {
    offer_named(search, WingKind::H);
}
