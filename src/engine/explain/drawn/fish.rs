//! Fish: bands for the houses that need the digit, and lines along those that it fills.

use super::frame::Frame;
use super::phrases;
use super::picture::{Line, Mark, Picture, Stroke};
use crate::engine::explain::anatomy::fish_cover;
use crate::engine::explain::words::{a, agreeing, capital, number};
use crate::engine::grid::{CandidateSet, Cell, Grid, House, HouseKind};
use crate::engine::proof::Group;
use crate::engine::proof::fish::{Cover, spread};
use crate::engine::technique::Step;

pub fn fish(grid: &Grid, step: &Step) -> Option<Vec<Frame>> {
    let rules = grid.rules();
    let (proof, Cover { houses: covers, fins }) = (&step.proof, fish_cover(grid, step)?);
    let targets: CandidateSet = proof.eliminated().collect();
    let digit = targets.digits().first()?;
    let bases = proof.houses().collect::<Vec<House>>();
    let body = (proof.mentions(rules) & *grid.live())[digit];
    let lost = targets[digit];
    let mut picture = Picture::of_truths(grid, proof).banding(bases.iter().copied());
    picture = picture.marking(fins.with_digit(digit), Mark::Extra).lettering(fins, 'F');
    for &cover in &covers {
        if cover.kind() == HouseKind::Block {
            picture = picture.framing([cover]);
            continue;
        }
        let along: Vec<Cell> =
            (((body - fins) | lost) & cover.cells(grid.rules())).iter().collect();
        picture = picture.joining(along.windows(2).map(|pair| {
            let removes = pair.iter().any(|&cell| lost.contains(cell));
            let stroke = if removes { Stroke::RulesOut } else { Stroke::Weak };
            Line::plain(pair[0].with(digit), pair[1].with(digit), stroke)
        }));
    }
    let size = number(bases.len());
    let across = phrases::houses(&covers);
    let mut told = vec![format!("{} each need {}.", capital(phrases::houses(&bases)), a(digit))];
    if fins.is_empty() {
        told.push(format!("Their places for it all lie in {across}."));
        told.push(format!("So those {size} {digit}s leave no room there for another."));
    } else {
        let fin = agreeing(fins, "F", "the F cells");
        let any = agreeing(fins, "F", "an F");
        if !spread(&bases, body, rules).1.is_empty() {
            told.push("Where two of them cross, a place counts as an F.".into());
        }
        told.push(format!("Apart from {fin}, their places lie in {across}, and would fill them."));
        told.push(format!("So either that rules out the ×, or {any} is {digit}."));
        told.push(phrases::in_reach(lost, &[('F', fins)], rules));
        picture = picture.ruling_out(&[Group { digit, cells: fins }], &targets);
    }
    if body.meets(lost) {
        told.push("Where two of those cross, one digit would fill both and leave too few.".into());
    }
    Some(Frame::over(&picture, told))
}
