//! The extended rectangle: the two lines that could trade digits, and what prevents it.

use super::frame::Frame;
use super::phrases;
use super::picture::{Mark, Picture};
use crate::engine::explain::words::{agreeing, digit_list};
use crate::engine::grid::{CandidateSet, Grid};
use crate::engine::proof::{ExtendedRectangle, Group, Inference};

pub fn extended_rectangle(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let ExtendedRectangle { cells, lines, digits, extras } = ExtendedRectangle::of(grid, proof)?;
    let own = CandidateSet::product(cells, digits) & *grid.live();
    let mut picture = Picture::default()
        .marking(own.iter(), Mark::Key)
        .marking(extras.iter(), Mark::Extra)
        .lettering(cells - extras.cells(), 'A')
        .lettering(extras.cells(), 'B')
        .banding(lines);
    let mut told = vec![
        format!(
            "With only {} in the six lettered cells, {} could trade them: a second solution.",
            digit_list(digits, "and"),
            phrases::houses(&lines)
        ),
        format!(
            "So {} is {}.",
            agreeing(extras.cells(), "B", "one B cell"),
            digit_list(extras.digits(), "or")
        ),
    ];
    if extras.cells().len() > 1 {
        let targets: CandidateSet = proof.eliminated().collect();
        told.push(phrases::in_reach(targets.cells(), &[('B', extras.cells())], grid.rules()));
        picture = picture.ruling_out(&extras.iter().map(Group::from).collect::<Vec<_>>(), &targets);
    }
    Some(Frame::over(&picture, told))
}
