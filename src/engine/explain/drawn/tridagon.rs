//! The tridagon: why three digits cannot fill it, then what each guardian leads to.

use super::frame::Frame;
use super::letters::Letters;
use super::phrases;
use super::picture::{Line, Mark, Picture, Stroke};
use crate::engine::explain::words::{digit_list, list, number};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Grid, House, Rule};
use crate::engine::proof::exotic::Tridagon;
use crate::engine::proof::{Branch, Inference};

pub fn tridagon(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let Tridagon { cells, digits, guardians, boxes } = Tridagon::of(grid, proof)?;
    let mut letters = Letters::default();
    let groups =
        [cells - guardians.cells()].into_iter().chain(guardians.cells().iter().map(CellSet::of));
    let whole =
        letters.on(Picture::of_truths(grid, proof).marking(guardians.iter(), Mark::Extra), groups);
    let rising: Vec<House> =
        boxes.iter().filter(|(_, rises)| *rises).map(|&(own, _)| own).collect();
    let ways_out = guardians.cells().iter().map(|cell| {
        let letter = letters.of(CellSet::of(cell));
        format!("{letter} is {}", digit_list(guardians.digits_in(cell), "or"))
    });
    let ways_out = list(ways_out, "or");
    let listed = digit_list(digits, "and");
    let mut frames = Frame::over(
        &whole.clone().framing(boxes.iter().map(|&(block, _)| block)),
        [
            format!("Suppose the twelve lettered cells held only {listed}."),
            "Each box would cycle through them forward or backward. Boxes side by side must cycle \
             alike read downward, and stacked boxes alike read across."
                .into(),
        ],
    );
    let flips = format!(
        "Where the cells rise to the right, the two readings differ. They do in {} of the four \
         boxes, so the cycle comes round reversed.",
        number(rising.len())
    );
    frames.push(Frame::prose(flips, &whole.clone().framing(rising)));
    frames.push(Frame::prose(format!("That cannot be, so {ways_out}."), &whole));
    for branch in &proof.branches {
        frames.extend(guardian_case(grid, branch, proof.eliminated().next()?, &mut letters)?);
    }
    if !proof.branches.is_empty() {
        frames.push(Frame::prose("Every case ends the same way.", &whole));
    }
    Some(frames)
}

/// A frame for the guardian, for each placement that follows, and for the loss of `target`.
fn guardian_case(
    grid: &Grid,
    branch: &Branch,
    target: Candidate,
    letters: &mut Letters,
) -> Option<Vec<Frame>> {
    let mut taking = |picture: Picture, taken: Candidate| {
        let cell = CellSet::of(taken.cell);
        (letters.on(picture.marking([taken], Mark::On), [cell]), letters.of(cell))
    };
    let mut cause = branch.assume.candidate()?;
    let (mut trail, letter) = taking(Picture::default(), cause);
    let mut frames = vec![Frame::prose(format!("Suppose {letter} is {}.", cause.digit), &trail)];
    for line in &branch.lines {
        let rule = line.rules().next()?;
        let placed = line.placed().next()?;
        let (further, letter) = taking(trail, placed);
        trail = further.joining([Line::arrow(cause, placed, Stroke::Weak)]);
        let text = match rule {
            Rule::Cell(_) => format!("So {letter} is {}.", placed.digit),
            Rule::House(house, digit) => {
                format!("So {} has its {digit} in {letter}.", phrases::house(house))
            }
        };
        let gone = grid.members(rule).filter(|&member| member != placed);
        frames
            .push(Frame::link(text, trail.clone().marking(gone, Mark::Off).banding(rule.house())));
        cause = placed;
    }
    let picture = trail.ruling_out(&[cause.into()], &CandidateSet::from_iter([target]));
    frames.push(Frame::link("That rules out the ×.".into(), picture));
    Some(frames)
}
