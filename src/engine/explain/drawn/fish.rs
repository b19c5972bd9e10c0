//! Fish: bands for the houses that need the digit, and frames round those that it fills.

use super::frame::{Frame, overview_and_walk, say, traced};
use super::names::{self, a_digit, digit};
use super::picture::Mark;
use super::teller::Teller;
use crate::engine::explain::anatomy::fish_cover;
use crate::engine::explain::words::{agreeing, number};
use crate::engine::grid::{CandidateSet, House};
use crate::engine::proof::Group;
use crate::engine::proof::fish::{Cover, spread};
use crate::engine::technique::Step;

pub fn fish(teller: &mut Teller, step: &Step) -> Option<Vec<Frame>> {
    let Cover { houses: covers, fins } = fish_cover(teller.grid, step)?;
    let lost: CandidateSet = step.proof.eliminated().collect();
    let own = lost.digits().first()?;
    let bases: Vec<House> = step.proof.houses().collect();
    let (places, shared) = spread(&bases, teller.grid.cells(own), teller.rules);
    let body = Group { digit: own, cells: places - fins };
    let fin = Group { digit: own, cells: fins };
    let all = match bases.len() {
        2 => "both".into(),
        size => format!("all {}", number(size)),
    };
    let across = names::frames(&covers);
    let its = digit(body, Mark::Key);
    let needing = say!("{} each need {}.", names::bands(&bases), a_digit(body, Mark::Key));
    let mut walk = vec![needing.clone()];
    let gist;
    if fins.is_empty() {
        let lying = say!("Their places for {} all lie in {}.", &its, &across);
        walk[0] = needing.clone().then("\n", &lying);
        walk.push(say!(
            "So they supply {} {}s of {}. No other fits there.",
            all.clone(),
            &its,
            &across
        ));
        let filling = say!("So they supply {} {}s of those.", all, &its);
        gist = needing.then(" ", &lying).then("\n", &filling);
    } else {
        let fins_named = teller.the(fins).showing(&digit(fin, Mark::Extra).picture);
        if !shared.is_empty() {
            let told = say!(
                "Where two of {} cross, one {} would serve both. That place counts as a fin.",
                names::bands(&bases),
                digit(Group { cells: shared, ..fin }, Mark::Extra)
            );
            walk.push(told);
        }
        let title = agreeing(fins, "the fin, ", "the fins, ");
        walk.push(say!(
            "Apart from {}{}, {} have {} only in {}.",
            title,
            &fins_named,
            names::bands(&bases),
            &its,
            &across
        ));
        let denied = teller.is_not(fin);
        let crosses = names::the_cross(&lost);
        walk.push(say!(
            "If {}, they supply {} {}s of {}. That rules out {}.",
            denied,
            all,
            &its,
            &across,
            crosses
        ));
        let reach = teller.reaching(&[fin.into()], &lost);
        walk.push(say!("If {}, the result is the same. {}", teller.is(fin), &reach));
        let either = say!(
            "Either they supply the {}s of {}, or {} is {}.",
            &its,
            &across,
            teller.one(fins),
            digit(fin, Mark::Extra)
        );
        let both = say!("Both rule out {}.", names::the_cross(&lost));
        let short = needing.then(" ", &either).then("\n", &both);
        let long = short.clone().then(" ", &reach);
        gist =
            if long.can_be_read_at_a_glance() { long } else { short.joining(reach.picture.lines) };
    }
    let eaten = lost & body.members().collect();
    if !eaten.is_empty() {
        walk.push(say!(
            "{} lies in two of {} at once, and would leave too few for the rest.",
            names::the_cross(&eaten),
            across
        ));
    }
    // The two cases of a fin cannot share a picture.
    Some(if fins.is_empty() {
        overview_and_walk(gist, walk)
    } else {
        std::iter::once(gist).chain(traced(walk)).collect()
    })
}
