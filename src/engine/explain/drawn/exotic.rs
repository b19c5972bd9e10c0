//! Locked sets across houses, fireworks and the Exocet, a house or a digit at a time.

use super::frame::Frame;
use super::phrases;
use super::picture::{Mark, Picture};
use crate::engine::explain::words::{capital, digit_list};
use crate::engine::grid::{CandidateSet, CellSet, Grid};
use crate::engine::proof::Inference;
use crate::engine::proof::exotic::{Exocet, Fireworks, LockedSet};

pub fn locked_set(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let set = LockedSet::of(grid, proof)?;
    let whole = Picture::of_truths(grid, proof).lettering(set.cells, 'A');
    let size = set.cells.len();
    let opening = format!("The {size} A cells need {size} digits. Count what they can get.");
    let mut frames = vec![Frame::prose(opening, &whole)];
    let mut total = 0;
    for &(house, digits) in &set.shares {
        total += digits.len();
        let given =
            CandidateSet::product(set.cells & house.cells(grid.rules()), digits) & *grid.live();
        let picture = Picture::default().lettering(set.cells, 'A').marking(given.iter(), Mark::Key);
        let place = capital(phrases::house(house));
        let listed = digit_list(digits, "and");
        let text = format!("{place} can give {listed}. That makes {total}.");
        frames.push(Frame::link(text, picture.framing([house])));
    }
    let mut told = vec![format!(
        "Nothing else fits, so all {size} are needed. Each of those digits goes in an A cell."
    )];
    if set.targets.cells().meets(set.cells) {
        told.push("Any × in an A cell was counted twice, and would leave them one short.".into());
    }
    frames.extend(Frame::over(&whole, told));
    Some(frames)
}

pub fn fireworks(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let Fireworks { centre, tips: [along, down], digits } = Fireworks::of(grid, proof)?;
    let [row, column] = centre.lines();
    let block = centre.block(grid.rules());
    let picture = [centre, along, down]
        .into_iter()
        .zip('A'..)
        .fold(Picture::of_truths(grid, proof), |all, (cell, own)| {
            all.lettering(CellSet::of(cell), own)
        });
    let mut told = vec![
        format!(
            "Outside {}, {} fit in {row} only at B, and in {column} only at C.",
            phrases::house(block),
            digit_list(digits, "and")
        ),
        "One that is in neither must be in the box for both lines, and so in A.".into(),
        "So the three digits fill A, B and C.".into(),
    ];
    if proof.eliminated().any(|lost| digits.contains(lost.digit)) {
        told.push("None is in both B and C, so the box has each on one of the two lines.".into());
    }
    Some(Frame::over(&picture.framing([block]).banding([row, column]), told))
}

pub fn exocet(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let Exocet { base, digits, mut lines, echoes, covers } = Exocet::of(grid, proof)?;
    let (band, _) = Exocet::frame(base, grid.rules())?;
    lines.sort_unstable();
    let crossing = lines.iter().fold(CellSet::EMPTY, |all, line| all | line.cells(grid.rules()));
    let named = Picture::default().lettering(base, 'A').lettering(echoes, 'B').banding(lines);
    let placed = |digit| grid.board().cells_with(digit) & crossing;
    let whole = named.clone().beneath(&Picture::of_truths(grid, proof));
    let opening = format!(
        "The A cells take two of {}. {} need each of those three times.",
        digit_list(digits, "and"),
        capital(phrases::houses(&lines))
    );
    let mut frames = vec![Frame::prose(opening, &whole)];
    for (digit, cover) in covers {
        let beyond = "Beyond the boxes of A and B";
        let text = match &cover[..] {
            [] => format!("{beyond}, they have no {digit}."),
            own => format!("{beyond}, they can have {digit} only in {}.", phrases::houses(own)),
        };
        let places = ((crossing - band) & grid.cells(digit)).with_digit(digit);
        let picture = named.clone().marking(places, Mark::Key).highlighting(placed(digit));
        frames.push(Frame::link(text, picture.framing(cover)));
    }
    let told = [
        "That is twice at most, so each is in those boxes too. If A takes it, only a B cell is left.",
        "So the two digits of the A cells fill the two B cells.",
    ];
    frames.extend(Frame::over(&whole, told.map(String::from)));
    Some(frames)
}
