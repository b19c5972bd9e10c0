//! Uniqueness: name the swappable pattern, name its exits, and show what the exits force.

use super::words::{self, agreeing, any_cell, capital, digit_list, number, seeing};
use super::{Frame, Mark, Picture, houses_of};
use crate::grid::{CandidateSet, CellSet, Grid, House, Rule};
use crate::proof::{Inference, Pattern};
use crate::technique::Step;

pub fn frames(grid: &Grid, step: &Step) -> Vec<Frame> {
    let proof = &step.proof;
    let Some(pattern) = proof.truths().find_map(|truth| truth.pattern()) else { return Vec::new() };
    let exits = pattern.exits() & *grid.live();
    let is_grave = pattern.cells() == grid.empty() && pattern.0.digits().len() > 2;
    let mut paragraphs = vec![danger(grid, pattern, &exits, is_grave)];
    paragraphs.push(match exits.len() {
        1 => format!("The puzzle has just one solution, so the way out must be taken: {}.", words::candidates(&exits)),
        _ => format!("The puzzle has just one solution, so one of these must be true: {}.", words::candidates(&exits)),
    });
    paragraphs.extend(consequence(grid, proof, pattern, &exits));
    let shown = if is_grave { exits.cells() } else { pattern.cells() };
    let own = CandidateSet::from_fn(|digit| pattern.0[digit] & shown) & *grid.live();
    let support = proof.parts.iter().fold(CellSet::EMPTY, |all, part| all | part.cells());
    let picture = Picture::of_truths(grid, proof).marking(own.iter(), Mark::Key).marking(exits.iter(), Mark::Extra);
    let picture = picture.lighting(shown).lettering(shown, 'A').lettering(exits.cells(), 'B').lettering(support, 'C');
    Frame::pattern(proof, picture.showing(houses_of(proof)), paragraphs)
}

fn danger(grid: &Grid, pattern: &Pattern, exits: &CandidateSet, is_grave: bool) -> String {
    let (cells, digits) = (words::cells(pattern.cells()), digit_list(pattern.0.digits(), "and"));
    if is_grave {
        format!(
            "Without {}, every empty cell would have two candidates, each twice in every row, column and box. Any solution of such a grid has a twin.",
            words::candidates(exits)
        )
    } else if pattern.cells().is_subset(grid.empty()) {
        format!("If {cells} held only {digits}, the two digits could swap places and give a second solution.")
    } else {
        format!(
            "None of {cells} is a given. If they ended up with only {digits}, the two digits could swap places and give a second solution."
        )
    }
}

fn consequence(grid: &Grid, proof: &Inference, pattern: &Pattern, exits: &CandidateSet) -> Vec<String> {
    let targets: CandidateSet = proof.eliminated().collect();
    let support = proof.parts.iter().fold(CellSet::EMPTY, |all, part| all | part.cells());
    let houses: Vec<House> = houses_of(proof).collect();
    let confined = proof.rules().find_map(|rule| if let Rule::House(_, digit) = rule { Some(digit) } else { None });
    match (confined, &houses[..]) {
        (Some(digit), [house]) => vec![
            format!("But {house} needs its {digit} in {}.", any_cell(exits.cells())),
            format!(
                "So one of the two is {digit}, and the other takes the way out. Neither has room for anything else."
            ),
        ],
        (Some(digit), _) => {
            let fixed = format!("In {}, {digit} fits only in these corners.", words::houses(&houses));
            let forced = match targets[digit].is_empty() {
                true => {
                    let between = pattern.cells() & targets.cells().common_peers();
                    format!(
                        "If {} were {}, {} would both be {digit}, and no way out would be left.",
                        any_cell(targets.cells()),
                        targets.digits(),
                        words::cells(between)
                    )
                }
                false => format!(
                    "If either of {} were {digit}, the other would be too, and no way out would be left.",
                    words::cells(exits.cells())
                ),
            };
            vec![fixed, forced]
        }
        _ if !support.is_empty() => {
            let digits = grid.digits_of(support) | exits.digits();
            let house = (support | exits.cells() | targets.cells()).common_houses().next();
            let place = house.map_or_else(|| "their house".to_string(), |house| house.to_string());
            vec![format!(
                "That cell and {} make {} cells of {place} with only {}. They use those digits up.",
                words::cells(support),
                number(digits.len()),
                digit_list(digits, "and")
            )]
        }
        _ if targets.cells() == exits.cells() => match exits.len() {
            1 => Vec::new(),
            _ => vec![format!(
                "{} in {}.",
                capital(agreeing(exits.cells(), "they are all", "they are")),
                words::cells(exits.cells())
            )],
        },
        _ => vec![seeing(targets.cells(), exits.cells().len())],
    }
}
