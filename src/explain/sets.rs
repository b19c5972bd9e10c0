//! Steps that count digits against cells: subsets, wings, Sue de Coq and aligned exclusion.

use super::words::{self, agreeing, any_cell, digit_list, list, number, seeing};
use super::{Frame, Picture, houses_of};
use crate::grid::{Candidate, CandidateSet, CellSet, DigitSet, Grid, HouseKind};
use crate::proof::{Inference, Role};

fn cells_as(proof: &Inference, role: Role) -> CellSet {
    proof.parts_as(role).fold(CellSet::EMPTY, |all, part| all | part.cells())
}

/// The pivot lettered A, and each other part or cell lettered in turn.
fn lettered(grid: &Grid, proof: &Inference, groups: impl IntoIterator<Item = CellSet>) -> Picture {
    let picture = Picture::of_truths(grid, proof).lettering(cells_as(proof, Role::Pivot), 'A');
    groups.into_iter().zip('B'..='Z').fold(picture, |picture, (cells, letter)| picture.lettering(cells, letter))
}

pub fn subset(grid: &Grid, proof: &Inference) -> Vec<Frame> {
    let members = proof.mentions() & *grid.live();
    let (cells, digits) = (members.cells(), members.digits());
    let (size, named, listed) = (number(cells.len()), words::cells(cells), digit_list(digits, "and"));
    let (houses, paragraphs) = match houses_of(proof).next() {
        Some(house) => (
            vec![house],
            [
                format!("In {house}, {listed} fit only in {named}."),
                format!("Those {size} digits need all {size} cells, which leaves no room there for any other."),
            ],
        ),
        None => {
            let losing: CellSet = proof.eliminated().map(|target| target.cell).collect();
            let houses: Vec<_> = cells.common_houses().filter(|house| house.cells().meets(losing)).collect();
            let place = list(&houses, "or");
            (
                houses,
                [
                    format!("{named} can hold only {listed}."),
                    format!("Those {size} cells use up all {size} digits, so no other cell of {place} can have them."),
                ],
            )
        }
    };
    Frame::pattern(proof, Picture::of_truths(grid, proof).showing(houses).lettering(cells, 'A'), paragraphs)
}

pub fn wing(grid: &Grid, proof: &Inference) -> Vec<Frame> {
    let (Some(pivot), Some(target)) = (cells_as(proof, Role::Pivot).first(), proof.eliminated().next()) else {
        return Vec::new();
    };
    let (pincers, lost) = (cells_as(proof, Role::Wing), target.digit);
    let cases = pincers
        .iter()
        .map(|pincer| format!("If it is {}, then {pincer} is left with {lost}.", grid.digits(pincer).without(lost)));
    let holders = pincers.with(pivot) & grid.cells(lost);
    let losing = proof.eliminated().map(|target| target.cell).collect();
    let opening = format!("{pivot} is {}.", digit_list(grid.digits(pivot), "or"));
    let ending = format!("So {} is {lost}. {}", any_cell(holders), seeing(losing, holders.len()));
    let picture = lettered(grid, proof, pincers.iter().map(CellSet::of));
    Frame::pattern(proof, picture, std::iter::once(opening).chain(cases).chain([ending]))
}

pub fn sue_de_coq(grid: &Grid, proof: &Inference) -> Vec<Frame> {
    let [core, along, inside] =
        [0, 1, 2].map(|index| proof.parts.get(index).map_or(CellSet::EMPTY, |part| part.cells()));
    let mut houses: Vec<_> = core.common_houses().collect();
    houses.sort_by_key(|house| house.kind() == HouseKind::Block);
    let [line, block] = houses[..] else { return Vec::new() };
    let has = |cells: CellSet| {
        format!(
            "{} {} only {}",
            words::cells(cells),
            agreeing(cells, "has", "have"),
            digit_list(grid.digits_of(cells), "and")
        )
    };
    let kept = |own: CellSet, other: CellSet| {
        digit_list((grid.digits_of(core) - grid.digits_of(other)) | grid.digits_of(own), "and")
    };
    let total = number((core | along | inside).len());
    let paragraphs = [
        format!("Where {line} crosses {block}, {}.", has(core)),
        format!("In {line}, {}. In {block}, {}.", has(along), has(inside)),
        format!(
            "Each digit can be used once in the {} or the box that has it. That makes just {total} for these {total} cells, so all are needed.",
            line.kind().name()
        ),
        format!("So {line} has {} among them, and {block} has {}.", kept(along, inside), kept(inside, along)),
    ];
    Frame::pattern(proof, lettered(grid, proof, [along, inside]).showing([line, block]), paragraphs)
}

pub fn aligned(grid: &Grid, proof: &Inference) -> Vec<Frame> {
    /// One sentence for each way to go on from `chosen`, saying which witness it empties.
    fn cases(grid: &Grid, chosen: &[Candidate], open: CellSet, witnesses: CellSet, told: &mut Vec<String>) {
        let used: DigitSet = chosen.iter().map(|candidate| candidate.digit).collect();
        if let Some(emptied) = witnesses.iter().find(|&cell| grid.digits(cell).is_subset(used)) {
            return told.push(format!("With {}, nothing is left for {emptied}.", list(&chosen[1..], "and")));
        }
        let Some(cell) = open.first() else { return };
        let barred =
            chosen.iter().fold(CandidateSet::EMPTY, |all, &earlier| all | CandidateSet::clashing_with(earlier));
        for digit in grid.digits(cell) - barred.digits_in(cell) {
            cases(grid, &[chosen, &[cell.with(digit)]].concat(), open.without(cell), witnesses, told);
        }
    }
    let Some(target) = proof.eliminated().next() else { return Vec::new() };
    let (base, witnesses) = (cells_as(proof, Role::Pivot), cells_as(proof, Role::Wing));
    let others = base.without(target.cell);
    let mut paragraphs = vec![
        format!("{} {} {}.", words::cells(witnesses), agreeing(witnesses, "sees", "each see"), words::cells(base)),
        format!("Suppose {} is {}, and try what {} can then be.", target.cell, target.digit, words::cells(others)),
    ];
    cases(grid, &[target], others, witnesses, &mut paragraphs);
    paragraphs.push("No way is left.".into());
    Frame::pattern(proof, lettered(grid, proof, witnesses.iter().map(CellSet::of)), paragraphs)
}
