//! Fish, with their covers and fins worked out again from the bases that the proof names.

use super::words::{self, agreeing, capital, number, seeing};
use super::{Frame, Mark, Picture, houses_of};
use crate::grid::{CandidateSet, Grid, House};
use crate::proof::Inference;
use crate::technique::Fish;

pub fn frames(grid: &Grid, proof: &Inference) -> Vec<Frame> {
    let targets: CandidateSet = proof.eliminated().collect();
    let Some(digit) = targets.digits().first() else { return Vec::new() };
    let bases: Vec<House> = houses_of(proof).collect();
    let picture = Picture::of_truths(grid, proof).showing(bases.iter().copied());
    let (size, named) = (number(bases.len()), words::houses(&bases));
    let opening = format!("{} each need {}.", capital(&named), words::a(digit));
    let Some(Fish { covers, fins, .. }) = Fish::behind(grid, digit, &bases, targets[digit]) else {
        let short = format!("With {digit} in {}, they could not all have one.", words::any_cell(targets[digit]));
        return Frame::pattern(proof, picture, [opening, short]);
    };
    let body = (proof.mentions() & *grid.live())[digit];
    let covers = words::houses(&covers);
    let mut paragraphs = if fins.is_empty() {
        vec![
            format!("{opening} All their places for it lie in {covers}."),
            format!("So those {size} {digit}s use up {covers}, which can have no other {digit}."),
        ]
    } else {
        let fin = format!("{} {}", agreeing(fins, "the fin", "the fins"), words::cells(fins));
        vec![
            format!("{opening} Apart from {fin}, all their places for it lie in {covers}."),
            format!(
                "If no fin is {digit}, those {size} {digit}s use up {covers}, and {} {} shut out.",
                words::cells(targets[digit]),
                agreeing(targets[digit], "is", "are")
            ),
            format!("If a fin is {digit}, the same follows: {}", seeing(targets[digit], fins.len())),
        ]
    };
    if body.meets(targets[digit]) {
        let eaten = words::any_cell(body & targets[digit]);
        paragraphs.push(format!(
            "{} in {eaten} would use up two of them at once, and leave too few.",
            capital(words::a(digit))
        ));
    }
    let picture = picture.marking(fins.with_digit(digit), Mark::Extra).lettering(body, 'A').lettering(fins, 'F');
    Frame::pattern(proof, picture, paragraphs)
}
