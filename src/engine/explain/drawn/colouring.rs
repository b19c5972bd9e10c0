//! Colouring: each side has a colour and a letter, and lines join the pairs.

use super::frame::Frame;
use super::phrases;
use super::picture::{Line, Mark, Picture, Stroke};
use crate::engine::explain::anatomy::{Ending, Link, Pairing, Sides, pairings};
use crate::engine::explain::words::capital;
use crate::engine::grid::{Candidate, CandidateSet, Grid, Rule};
use crate::engine::proof::{Group, Inference};

pub fn side_letter(side: usize) -> char {
    Sides::LETTERS[side]
}

pub fn colouring(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let sides = Sides::of(proof);
    let pairs = Link::all_of(proof);
    let pairs = pairs.iter().map(|link| Line::plain(link.from, link.to, Stroke::Strong));
    let mut picture = Picture::of_truths(grid, proof).joining(pairs);
    for (side, members) in sides.0.iter().enumerate() {
        picture = picture.marking(members.iter(), Mark::Side(side));
    }
    let opening = match (sides.0[0] | sides.0[1]).digits().only() {
        Some(digit) => {
            format!("Each line joins the only two places for {digit} in a row, column or box.")
        }
        None => "Each pair is a cell's only two digits, or a digit's only two places.".into(),
    };
    let choice = match sides.0[2].is_empty() {
        true => "So every A is true, or every B.",
        false => "So every A is true, or every B. The same goes for C and D.",
    };
    let (ending, lines) = ending(grid, proof, &sides);
    let whole = picture.clone().joining(lines);
    let mut frames = vec![Frame::prose(opening, &whole)];
    for links in [0, 2].map(|first| pairings(proof, first)) {
        frames
            .extend(links.iter().enumerate().map(|(index, link)| pair(&picture, link, index == 0)));
    }
    frames.extend(Frame::over(&whole, [choice.into(), ending]));
    Some(frames)
}

/// One link passing a side on, with the rest of the `colouring` faint.
fn pair(colouring: &Picture, link: &Pairing, is_first: bool) -> Frame {
    let &Pairing { known, fresh, side, house } = link;
    let own = side_letter(side);
    let opposite = side_letter(side ^ 1);
    let digit = known.digit;
    let text = match (house.map(phrases::house), is_first) {
        (Some(place), true) => {
            format!("In {place}, call one {digit} {own} and the other {opposite}.")
        }
        (Some(place), false) => {
            format!("{} has one {digit} as {own}, so the other is {opposite}.", capital(place))
        }
        (None, true) => {
            format!("In one cell, call the {digit} {own} and the {} {opposite}.", fresh.digit)
        }
        (None, false) => {
            format!("One cell has its {digit} as {own}, so its {} is {opposite}.", fresh.digit)
        }
    };
    let lines = vec![Line::arrow(known, fresh, Stroke::Strong)];
    let around = colouring.lines.iter().map(|line| line.faded());
    Frame::link(text, Picture { lines, ..colouring.clone() }.joining(around).banding(house))
}

/// The last sentence, and the lines that show it.
fn ending(grid: &Grid, proof: &Inference, sides: &Sides) -> (String, Vec<Line>) {
    let rules = grid.rules();
    let targets: CandidateSet = proof.eliminated().collect();
    let caught = |catching: [usize; 2], lost: Option<Candidate>| -> Vec<Line> {
        let line =
            |side| Some(Line::arrow(sides.against(side, lost?, rules)?, lost?, Stroke::RulesOut));
        catching.into_iter().filter_map(line).collect()
    };
    let clash = |[one, other]: [Candidate; 2]| Line::plain(one, other, Stroke::RulesOut);
    let (side, fault, lines) = match sides.ending(proof, rules) {
        Ending::Empties { side, cell } => {
            let takes = |lost: Candidate| {
                let cause: Group = sides.against(side, lost, rules)?.into();
                Some(Line::arrow(cause, lost, Stroke::RulesOut))
            };
            let lines = grid.members(Rule::Cell(cell)).filter_map(takes).collect();
            (side, "would leave no digit for the cell that the arrows reach", lines)
        }
        Ending::Clashes { side, pair } => {
            (side, "would clash with itself, as the dashed line shows", vec![clash(pair)])
        }
        Ending::Trapped { side } => {
            let lines = [2, 3].into_iter().filter_map(|other| {
                sides.0[side]
                    .iter()
                    .find_map(|own| Some(clash([own, sides.against(other, own, rules)?])))
            });
            (side, "would clash with C and with D", lines.collect())
        }
        Ending::Bridge { sides: clashing, pair } => {
            let ([a, b], [c, d]) =
                (clashing.map(side_letter), clashing.map(|own| side_letter(own ^ 1)));
            let mut lines = caught(clashing.map(|own| own ^ 1), targets.iter().next());
            lines.push(Line::plain(pair[0], pair[1], Stroke::Weak));
            return (
                format!("{a} and {b} clash, so {c} or {d} is true. Either rules out the ×."),
                lines,
            );
        }
        Ending::Caught => {
            let each = if targets.len() == 1 { "The" } else { "Each" };
            let told = format!("{each} × clashes with an A, and with a B too.");
            return (told, caught([0, 1], targets.iter().next()));
        }
    };
    (format!("If true, {0} {fault}. So every {0}, marked ×, is false.", side_letter(side)), lines)
}
