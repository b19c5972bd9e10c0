//! The SK loop and the multi-sector set: count what each house can give the cells.

use super::frame::{Frame, say, traced};
use super::names::{self, band, digits, highlighted};
use super::picture::{Mark, Picture};
use super::teller::Teller;
use crate::engine::explain::words::number;
use crate::engine::grid::{CandidateSet, CellSet, DigitSet, House, HouseKind};
use crate::engine::proof::Inference;
use crate::engine::proof::exotic::{LockedSet, Ring};

/// A house, the digits that it gives, and what the words call its cells of the set.
type Share = (House, DigitSet, Frame);

pub fn sk_loop(teller: &mut Teller, proof: &Inference) -> Option<Vec<Frame>> {
    let rules = teller.rules;
    let set = LockedSet::of_ring(teller.grid, proof)?;
    let corners = Ring::all().find(|ring| ring.cells(rules) == set.cells)?.corners();
    // Clockwise from the top-left corner's row.
    let [top_left, top_right, bottom_left, bottom_right] = corners;
    let mut pairs: Vec<CellSet> = Vec::new();
    let mut houses = Vec::new();
    let turns = [
        (top_left, top_right, 0),
        (top_right, bottom_right, 1),
        (bottom_right, bottom_left, 0),
        (bottom_left, top_left, 1),
    ];
    for (from, to, kind) in turns {
        let line = from.lines()[kind];
        for corner in [from, to] {
            pairs.push(set.cells & line.cells(rules) & corner.block(rules).cells(rules));
        }
        houses.extend([line, to.block(rules)]);
    }
    let letters: Vec<Frame> = pairs.iter().map(|&pair| teller.name(pair)).collect();
    let mut shares: Vec<Share> = Vec::new();
    for (index, house) in houses.into_iter().enumerate() {
        if let Some(&(_, given)) = set.shares.iter().find(|(own, _)| *own == house) {
            shares.push((
                house,
                given,
                say!("{} and {}", &letters[index], &letters[(index + 1) % 8]),
            ));
        }
    }
    let ring = say!(
        "Eight pairs of cells, {} to {}, make a ring with four {}.",
        &letters[0],
        &letters[7],
        highlighted("filled corners", corners.into_iter().collect())
    );
    let opening = ring.over(&Frame::joined(&letters, "").picture);
    Some(counting(teller, &set, opening, shares))
}

pub fn multi_sector(teller: &mut Teller, proof: &Inference) -> Option<Vec<Frame>> {
    let set = LockedSet::of_crossing(teller.grid, proof)?;
    let lines = |kind| {
        let meets = |line: &House| line.cells(teller.rules).meets(set.cells);
        Vec::from_iter(House::of_kind(kind).filter(meets))
    };
    let opening = say!(
        "Take the cells where {} cross {}.",
        names::bands(&lines(HouseKind::Row)),
        names::bands(&lines(HouseKind::Column))
    );
    let shares = set
        .shares
        .iter()
        .map(|&(house, given)| (house, given, "the crossing cells".into()))
        .collect();
    Some(counting(teller, &set, opening, shares))
}

fn counting(teller: &Teller, set: &LockedSet, opening: Frame, shares: Vec<Share>) -> Vec<Frame> {
    let size = set.cells.len().to_string();
    let marks = teller.marks_in(set.cells);
    let opening = opening.showing(&Picture::default().marking(marks.iter(), Mark::Key));
    let overview = opening.clone().then(
        "\n",
        &say!(
            "They need {} digits, and their lines and boxes allow no more. That rules out {}.",
            size.clone(),
            names::the_cross(&set.targets)
        ),
    );
    let start = opening
        .then("\n", &say!("They need {} digits. Count how many they can get.", size.clone()));
    let mut counts = Vec::new();
    let mut losses = Vec::new();
    let mut total = 0;
    let in_view = Picture { evidence: set.cells, ..Picture::default() };
    for (house, given, cells) in shares {
        total += given.len();
        let inside = house.cells(teller.rules);
        let listed = digits(&(marks & CandidateSet::product(inside, given)), Mark::Key, "and");
        let so_far = number(total);
        counts.push(
            say!(
                "In {}, count {}: {} hold each at most once there. That makes {}.",
                band(house),
                &listed,
                &cells,
                so_far
            )
            .showing(&in_view),
        );
        let lost = set.targets & CandidateSet::product(inside - set.cells, given);
        if !lost.is_empty() {
            losses.push(say!(
                "So {} has its {} in {}, which rules out {}.",
                band(house),
                listed,
                cells,
                names::the_cross(&lost)
            ));
        }
    }
    counts.push(
        say!(
            "That covers every mark, and allows just {} digits. So each one counted is needed.",
            size
        )
        .showing(&in_view),
    );
    let counted_twice = set.targets & marks;
    if !counted_twice.is_empty() {
        losses.push(say!(
            "{} is counted twice. It would use up both turns, and leave a cell short.",
            names::the_cross(&counted_twice)
        ));
    }
    [vec![overview, start], traced(counts), losses].concat()
}
