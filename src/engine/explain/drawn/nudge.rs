//! The help that comes before the reasoning: where to look, and what to ask there.

use super::frame::Frame;
use super::phrases;
use super::picture::{Mark, Picture};
use crate::engine::explain::anatomy::{Argument, Link, is_whole_grid};
use crate::engine::explain::words::{a, digit_list, list, number};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Grid, House, HouseKind, Rule, Rules};
use crate::engine::proof::Role;
use crate::engine::proof::exotic::{Fireworks, Tridagon};
use crate::engine::technique::{Step, Technique};

fn boxes_around(cells: CellSet, rules: &Rules) -> Vec<House> {
    House::of_kind(HouseKind::Block).filter(|block| block.cells(rules).meets(cells)).collect()
}

pub fn pointer(grid: &Grid, step: &Step, needs: &CandidateSet) -> Frame {
    let rules = grid.rules();
    let proof = &step.proof;
    let start = proof.branches.first().and_then(|branch| branch.assume.candidate());
    let pattern = proof.truths().find_map(|truth| truth.pattern());
    let (text, houses) = match (Argument::of(step.technique), start, pattern) {
        (Argument::Tridagon, ..) => {
            let boxes = boxes_around(proof.cells(), rules);
            (format!("Look for three digits that crowd {}.", phrases::houses(&boxes)), boxes)
        }
        (Argument::LockedSet, ..) => {
            let has_four = |row: &House| (row.cells(rules) & proof.cells()).len() >= 4;
            let rows: Vec<House> = House::of_kind(HouseKind::Row).filter(has_four).collect();
            (
                format!("Start from the empty cells that line up in {}.", phrases::houses(&rows)),
                rows,
            )
        }
        (Argument::Fireworks, ..) => {
            let lines: Vec<House> = proof.houses().take(2).collect();
            (format!("Look at {}.", phrases::houses(&lines)), lines)
        }
        (_, Some(start), _) => {
            let block = start.cell.block(rules);
            (format!("Try a digit in {}.", phrases::house(block)), vec![block])
        }
        (Argument::Single | Argument::Locked | Argument::Subset, ..) => {
            let own = proof.houses().next().or(proof.cells().common_houses(rules).last());
            let houses = Vec::from_iter(own);
            (format!("Look at {}.", phrases::houses(&houses)), houses)
        }
        (.., Some(pattern)) if pattern.cells() == grid.empty() => {
            ("Count the digits that fit in each cell.".into(), Vec::new())
        }
        (.., Some(pattern)) => {
            let digits = digit_list(pattern.0.digits(), "and");
            (format!("Look at the cells where {digits} fit."), boxes_around(pattern.cells(), rules))
        }
        _ if needs.digits().len() == 1 => {
            (format!("Look at where {} can still go.", needs.digits()), Vec::new())
        }
        _ => {
            let first =
                proof.parts.first().map_or(proof.cells(), |part| part.members(grid).cells());
            let houses = boxes_around(first, rules);
            let places = list(houses.iter().map(|&block| phrases::house(block)), "or");
            let text = match needs.digits() {
                few if few.len() <= 4 => {
                    format!("Start in {places}, and watch {}.", digit_list(few, "and"))
                }
                _ => format!("Start in {places}, from a cell where few digits fit."),
            };
            (text, houses)
        }
    };
    Frame::prose(text, &Picture::default().framing(houses))
}

pub fn question(grid: &Grid, step: &Step, pointer: &Frame) -> Option<Frame> {
    let proof = &step.proof;
    let there = &pointer.picture;
    let this = there.framed.first().map_or("board", |house| house.kind().name());
    let from = |cells: CellSet| Picture::default().lettering(cells, 'A');
    let suppose = |start: Candidate| {
        let picture = from(CellSet::of(start.cell)).marking([start], Mark::On);
        Frame::prose(format!("If A is {}, what follows?", start.digit), &picture)
    };
    let text = match (Argument::of(step.technique), proof.rules().next()) {
        _ if step.technique == Technique::LastEmptyCell => {
            format!("Which digit is missing from this {this}?")
        }
        (Argument::Single, Some(Rule::House(_, digit))) => {
            format!("Where can {digit} go in this {this}?")
        }
        (Argument::Single, _) => format!("In which cell of this {this} does only one digit fit?"),
        (Argument::Locked, Some(Rule::House(_, digit))) => {
            format!("Where can {digit} go in this {this}, and what else do those cells share?")
        }
        (Argument::Subset, rule) => {
            let size = number(proof.rules().count());
            match rule? {
                Rule::Cell(_) => {
                    format!(
                        "Which {size} cells of this {this} have only {size} digits between them?"
                    )
                }
                Rule::House(..) => {
                    format!("Which {size} digits fit in only {size} cells of this {this}?")
                }
            }
        }
        (Argument::Fish, Some(Rule::House(_, digit))) => {
            let bases: Vec<House> = proof.houses().collect();
            let text = format!("Where can {digit} go in {}?", phrases::houses(&bases));
            return Some(Frame::prose(text, &Picture::default().banding(bases)));
        }
        (Argument::Tridagon, _) => {
            let digits = digit_list(Tridagon::of(grid, proof)?.digits, "and");
            let text = format!("Can {digits} alone fill the A cells?");
            return Some(Frame::prose(text, &from(proof.cells())));
        }
        (Argument::Fireworks, _) => {
            let found = Fireworks::of(grid, proof)?;
            let digits = digit_list(found.digits, "and");
            let text = format!("Outside A's box, where can {digits} go in its row and column?");
            return Some(Frame::prose(text, &from(CellSet::of(found.centre))));
        }
        (Argument::LockedSet, _) => {
            let text = "How many times can each digit be used in the A cells?";
            return Some(Frame::prose(text, &from(proof.cells())));
        }
        (Argument::Exocet, _) => {
            let text = "Where must the two digits of the A cells come again in the marked lines?";
            let lines = proof.houses().take(3);
            return Some(Frame::prose(text, &from(proof.cells()).banding(lines)));
        }
        (Argument::Uniqueness | Argument::Extended, _) => {
            match proof.truths().find_map(|truth| truth.pattern())? {
                grave if is_whole_grid(grid, grave) => "Where do more than two digits fit?".into(),
                pattern => {
                    let digits = digit_list(pattern.0.digits(), "and");
                    let text = format!("What stops {digits} from swapping places in the A cells?");
                    return Some(Frame::prose(text, &from(pattern.cells())));
                }
            }
        }
        (Argument::Forcing, _) => {
            return Some(suppose(proof.branches.first()?.assume.candidate()?));
        }
        (Argument::Aligned, _) => {
            let text = "Which digits can the A cells take together?";
            return Some(Frame::prose(text, &from(proof.cells_as(Role::Pivot))));
        }
        (Argument::SueDeCoq, _) => {
            let text = "Which digits must fill the A cells, and which cells nearby share them?";
            return Some(Frame::prose(text, &from(proof.parts.first()?.cells())));
        }
        (Argument::Wing | Argument::Blossom, _) => {
            let text = "What follows from each digit that fits in A?";
            return Some(Frame::prose(text, &from(proof.parts.first()?.cells())));
        }
        _ => {
            let first = Link::all_of(proof).into_iter().next()?;
            let cells = first.from.cells | first.set;
            let text = match cells.len() {
                1 => format!("If A is not {}, what follows?", first.from.digit),
                _ => format!("If no A cell is {}, what follows?", a(first.from.digit)),
            };
            return Some(Frame::prose(text, &from(cells).marking(first.from.members(), Mark::Off)));
        }
    };
    Some(Frame::prose(text, there))
}
