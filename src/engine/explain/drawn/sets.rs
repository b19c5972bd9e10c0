//! Steps that count digits against cells: subsets, wings, Sue de Coq and aligned exclusion.

use super::frame::Frame;
use super::letters::Letters;
use super::phrases;
use super::picture::{Line, Mark, Picture, Stroke};
use crate::engine::explain::anatomy::aligned_cases;
use crate::engine::explain::words::{agreeing, all, digit_list, list, number};
use crate::engine::grid::{CandidateSet, CellSet, DigitSet, Grid, Rule};
use crate::engine::proof::{Group, Inference, Role};

pub fn subset(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let rules = grid.rules();
    let members = proof.mentions(rules) & *grid.live();
    let cells = members.cells();
    let size = members.cells().len();
    let listed = digit_list(members.digits(), "and");
    let picture = Picture::of_truths(grid, proof);
    if let Some(house) = proof.houses().next() {
        let told = [
            format!(
                "In {}, {listed} fit only in the {} highlighted cells.",
                phrases::house(house),
                number(size)
            ),
            format!("They need {}, so no other digit fits there.", all(size, "cell")),
        ];
        return Some(Frame::over(&picture.framing([house]), told));
    }
    let losing: CellSet = proof.eliminated().map(|target| target.cell).collect();
    let houses: Vec<_> =
        cells.common_houses(rules).filter(|house| house.cells(rules).meets(losing)).collect();
    let told = [
        format!("Only {listed} fit in the {} A cells.", number(size)),
        format!("So they use up {} in {}.", all(size, "digit"), phrases::houses(&houses)),
    ];
    Some(Frame::over(&picture.framing(houses).lettering(cells, 'A'), told))
}

pub fn wing(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let pivot = proof.cells_as(Role::Pivot).first()?;
    let pincers = proof.cells_as(Role::Wing);
    let targets: CandidateSet = proof.eliminated().collect();
    let lost = targets.digits().first()?;
    let mut picture = Picture::of_truths(grid, proof).lettering(CellSet::of(pivot), 'A');
    let mut told = vec![format!("A is {}.", digit_list(grid.digits(pivot), "or"))];
    let mut holders =
        Vec::from_iter(grid.has(pivot.with(lost)).then_some(('A', CellSet::of(pivot))));
    for (pincer, letter) in pincers.iter().zip('B'..) {
        let shared = grid.digits(pincer).without(lost).first()?;
        let link = Line::arrow(pivot.with(shared), pincer.with(shared), Stroke::Weak);
        picture = picture.lettering(CellSet::of(pincer), letter).joining([link]);
        told[0] += &format!(" If it is {shared}, {letter} is {lost}.");
        holders.push((letter, CellSet::of(pincer)));
    }
    let ends: Vec<Group> = holders.iter().map(|&(_, cells)| Group { digit: lost, cells }).collect();
    told.push(format!("So {} is {lost}.", list(holders.iter().map(|(letter, _)| letter), "or")));
    told.push(phrases::in_reach(targets.cells(), &holders, grid.rules()));
    let picture = picture.marking(ends.iter().flat_map(|end| end.members()), Mark::On);
    Some(Frame::over(&picture.ruling_out(&ends, &targets), told))
}

pub fn sue_de_coq(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let [core, along, inside] =
        [0, 1, 2].map(|index| proof.parts.get(index).map_or(CellSet::EMPTY, |part| part.cells()));
    let [line, block] = core.common_houses(grid.rules()).collect::<Vec<_>>()[..] else {
        return None;
    };
    let picture = Letters::default().on(Picture::of_truths(grid, proof), [core, along, inside]);
    let kept = |own: CellSet, other: CellSet| {
        digit_list((grid.digits_of(core) - grid.digits_of(other)) | grid.digits_of(own), "and")
    };
    let cells = core | along | inside;
    let repeats = match grid.digits_of(along) & grid.digits_of(inside) {
        DigitSet::EMPTY => "none fits twice".into(),
        both => format!("only {} can be used twice, in B and in C", digit_list(both, "and")),
    };
    let count = number(cells.len());
    let digits = digit_list(grid.digits_of(cells), "and");
    let told = [
        format!("The {count} lettered cells have only {digits}, and {repeats}."),
        "So every one of those digits is needed.".into(),
        format!("A and B use up {} in {}.", kept(along, inside), phrases::house(line)),
        format!("A and C use up {} in {}.", kept(inside, along), phrases::house(block)),
    ];
    Some(Frame::over(&picture.framing([block]).banding([line]), told))
}

pub fn aligned(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let target = proof.eliminated().next()?;
    let others = proof.cells_as(Role::Pivot).without(target.cell);
    let witnesses = proof.cells_as(Role::Wing);
    let mut letters = Letters::default();
    let cells = std::iter::once(target.cell).chain(others).chain(witnesses).map(CellSet::of);
    let whole = letters.on(Picture::of_truths(grid, proof), cells);
    let open = list(others.iter().map(|cell| letters.of(CellSet::of(cell))), "and");
    let opening = format!(
        "Suppose A is {}, and try each {} that fits in {open}.",
        target.digit,
        agreeing(others, "digit", "pair")
    );
    let mut frames = vec![Frame::prose(opening, &whole)];
    for (chosen, emptied) in aligned_cases(grid, &[target], others, witnesses) {
        let tried = chosen[1..].iter();
        let tried =
            tried.map(|own| format!("{} is {}", letters.of(CellSet::of(own.cell)), own.digit));
        let tried = list(tried, "and");
        let text = format!("If {tried}, nothing is left for {}.", letters.of(CellSet::of(emptied)));
        let takes = chosen.iter().filter(|own| grid.has(emptied.with(own.digit)));
        let lines = takes.map(|&own| Line::arrow(own, emptied.with(own.digit), Stroke::Weak));
        let picture = whole.clone().joining(lines).marking(chosen, Mark::On);
        frames
            .push(Frame::link(text, picture.marking(grid.members(Rule::Cell(emptied)), Mark::Off)));
    }
    frames.push(Frame::prose("Every way fails.", &whole));
    Some(frames)
}
