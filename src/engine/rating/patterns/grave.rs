//! The bivalue universal grave: if every open rule had two members, the puzzle could not have just
//! one solution. So one of the surplus candidates holds.

use super::subsets::each_confined;
use super::{Step, candidates_in, cells_at, digits_by_place, places_of, shared_houses};
use crate::engine::grid::{CLASSIC, Candidate, CandidateSet, CellSet};
use crate::engine::rating::marks::{Marks, Rule, size};

pub fn grave(marks: &Marks) -> Option<Step> {
    let surplus = surplus(marks)?;
    let cells = surplus.cells();
    let extras = surplus.digits().bits();
    if cells.len() == 1 {
        return Step::eliminating(56, candidates_in(marks, cells, !extras));
    }
    if size(extras) == 1 {
        Step::eliminating(57, candidates_in(marks, cells.common_peers(&CLASSIC), extras))
            .or_else(|| locked_digit(marks, &surplus))
    } else {
        locked_digit(marks, &surplus).or_else(|| naked_subset(marks, cells, extras))
    }
}

/// The candidates without which the grid would be a grave.
fn surplus(marks: &Marks) -> Option<CandidateSet> {
    let is_odd = |marks: &Marks, rule: Rule| !matches!(size(marks[rule]), 0 | 2);
    let mut certain = CandidateSet::EMPTY;
    let mut possible = CandidateSet::EMPTY;
    for rule in Rule::all().skip(81).filter(|&rule| is_odd(marks, rule)) {
        let suspects = marks.members(rule).filter(|member| size(marks.digits(member.cell)) > 2);
        match suspects.clone().count() {
            0 => return None,
            1 => certain.extend(suspects.clone()),
            _ => {}
        }
        possible.extend(suspects);
    }
    let surplus = if possible.digits().len() == 1 { possible } else { certain };
    let mut rest = marks.clone();
    for candidate in surplus.iter() {
        rest.eliminate(candidate);
    }
    let is_grave =
        Rule::all().all(|rule| !is_odd(&rest, rule) && (rest[rule] == 0) == (marks[rule] == 0));
    (is_grave && !surplus.is_empty()).then_some(surplus)
}

/// Type 4: two surplus cells in a house share a digit, so neither can take its other plain digit.
fn locked_digit(marks: &Marks, surplus: &CandidateSet) -> Option<Step> {
    let [first, second] =
        surplus.cells().pair().filter(|[first, second]| first.sees(*second, &CLASSIC))?;
    let shared = marks.digits(first) & marks.digits(second) & !surplus.digits().bits();
    let mut victims = candidates_in(marks, surplus.cells(), !shared);
    victims.retain(|&victim: &Candidate| !surplus.contains(victim));
    if size(shared) == 1 { Step::eliminating(57, victims) } else { None }
}

/// Type 3: the surplus cells count as one cell of a naked subset.
fn naked_subset(marks: &Marks, cells: CellSet, extras: u16) -> Option<Step> {
    let mut step = None;
    for count in 2..=6 {
        for house in shared_houses(cells) {
            let others = places_of(house, marks.cells_of_size(2..=2) - cells);
            each_confined(
                &digits_by_place(marks, house),
                others,
                count - 1,
                count,
                (0, 0),
                &mut |chosen, subset| {
                    if step.is_none() && extras & !subset == 0 {
                        step = Step::eliminating(
                            56 + count as u8,
                            candidates_in(marks, cells_at(house, others & !chosen), subset),
                        );
                    }
                },
            );
        }
    }
    step
}
