//! A step as pictures, with short sentences that point at them and need no coordinates.

mod chains;
mod colouring;
mod exotic;
mod extended;
mod fish;
mod forcing;
mod frame;
mod letters;
mod nudge;
pub mod phrases;
mod picture;
mod sets;
mod singles;
mod tridagon;
mod uniqueness;

pub use colouring::side_letter;
pub use frame::{Frame, Tone};
pub use picture::{Line, Mark, Picture, Stroke};

use super::anatomy::Argument;
use crate::engine::grid::{CandidateSet, Digit, Grid};
use crate::engine::technique::Step;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illustration {
    /// Where to look, without giving the step away.
    pub pointer: Frame,
    /// What to ask oneself there.
    pub question: Frame,
    pub frames: Vec<Frame>,
    pub conclusion: Frame,
    /// The live candidates that the argument is about.
    pub needs: CandidateSet,
    /// The digit, if the step is about one alone and is no single.
    pub digit: Option<Digit>,
}

/// Draws a step that the checker has accepted for `grid`.
pub fn illustrate(grid: &Grid, step: &Step) -> Illustration {
    let proof = &step.proof;
    let argument = Argument::of(step.technique);
    let frames = match argument {
        Argument::Single => singles::single(grid, step),
        Argument::Locked => singles::locked(grid, proof),
        Argument::Subset => sets::subset(grid, proof),
        Argument::Fish => fish::fish(grid, step),
        Argument::Uniqueness => uniqueness::uniqueness(grid, proof),
        Argument::Colouring => colouring::colouring(grid, proof),
        Argument::Forcing => forcing::forcing(grid, proof),
        Argument::Wing => sets::wing(grid, proof),
        Argument::SueDeCoq => sets::sue_de_coq(grid, proof),
        Argument::Aligned => sets::aligned(grid, proof),
        Argument::Blossom => chains::blossom(grid, proof),
        Argument::Chain => chains::chain(grid, step),
        Argument::Extended => extended::extended_rectangle(grid, proof),
        Argument::Tridagon => tridagon::tridagon(grid, proof),
        Argument::Fireworks => exotic::fireworks(grid, proof),
        Argument::LockedSet => exotic::locked_set(grid, proof),
        Argument::Exocet => exotic::exocet(grid, proof),
    };
    let mut frames = frames.unwrap_or_default();
    for frame in frames.iter_mut() {
        frame.show_conclusion(proof);
    }
    let last = frames.last().map(|frame| frame.picture.clone()).unwrap_or_default();
    let last = last.concluding(proof);
    let conclusion = Frame::prose(phrases::conclusion(proof, &last), &last);
    let results: CandidateSet = proof.gives.iter().filter_map(|fact| fact.candidate()).collect();
    let mut needs = (proof.mentions(grid.rules()) & *grid.live()) | results;
    for pattern in proof.truths().filter_map(|truth| truth.pattern()) {
        needs |= *pattern.0 & *grid.live();
    }
    let digit = needs.digits().only().filter(|_| argument != Argument::Single);
    let pointer = nudge::pointer(grid, step, &needs);
    let question = nudge::question(grid, step, &pointer).unwrap_or_else(|| pointer.clone());
    Illustration { pointer, question, frames, conclusion, needs, digit }
}
