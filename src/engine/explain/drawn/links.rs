//! One link: what follows once its first end is false.

use super::frame::{Frame, say};
use super::names::{band, digit, digits};
use super::picture::{Mark, Stroke};
use super::teller::{End, Teller};
use crate::engine::explain::anatomy::Link;
use crate::engine::explain::words::number;
use crate::engine::grid::CandidateSet;

pub const OVERLAP: &str = "\nWhere a cell has two letters, it counts for both.";

pub fn ends(link: &Link) -> [End; 2] {
    [link.from, link.to].map(|group| End { group, named: group.cells | link.set })
}

/// What a set must hold once it has lost the link's first digit.
pub fn rest(teller: &Teller, link: &Link) -> CandidateSet {
    teller.marks_in(link.set) - link.from.members().collect()
}

/// Whole sentences, to follow one that has made the first end false.
pub fn consequence(teller: &mut Teller, link: &Link) -> Frame {
    let reached = digit(link.to, Mark::On);
    let Some(house) = link.house else {
        let size = link.set.len();
        return match link.set.common_houses(teller.rules).next() {
            Some(house) if size > 1 => say!(
                "That leaves just {} for {} cells of {}, so one is {}.",
                digits(&rest(teller, link), Mark::Key, "and"),
                number(size),
                band(house),
                reached
            ),
            _ => say!("Its only other option is {}.", reached),
        };
    };
    let told = if link.to.cells.len() == 1 {
        say!("{} has just one other place for it, so {}.", band(house), teller.is(link.to))
    } else {
        let cells = teller.the(link.to.cells);
        say!("In {} that leaves only {}, so one of them is {}.", band(house), cells, reached)
    };
    told.joining([teller.arrow(link.from, link.to, Stroke::Strong)])
}

/// The same as a clause, for an overview.
pub fn in_short(teller: &mut Teller, link: &Link) -> Frame {
    let reached = digit(link.to, Mark::On);
    match link.house {
        Some(house) => {
            say!("{} has its {} in {}", band(house), reached, teller.name(link.to.cells))
                .joining([teller.arrow(link.from, link.to, Stroke::Strong)])
        }
        None if link.set.len() == 1 => say!("it is {}", reached),
        None => say!("they hold {}", digits(&rest(teller, link), Mark::Key, "and"))
            .showing(&reached.picture),
    }
}
