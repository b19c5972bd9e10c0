//! Locked candidates: a digit confined to where a box and a line cross.

use super::Pattern;
use crate::engine::grid::{CLASSIC, Digit, House, HouseKind};
use crate::engine::rating::marks::{BLOCK, COLUMN, Marks, ROW, Rule, size};

/// The places of a line in each box, which are also those of a box in each row.
const RUNS: [u16; 3] = [0o007, 0o070, 0o700];
/// The places of a box in each column.
const STRIDES: [u16; 3] = [0o111, 0o222, 0o444];

pub fn pointing(marks: &Marks) -> Vec<Pattern> {
    let mut found = Vec::new();
    locked(marks, HouseKind::Block, STRIDES, COLUMN, &mut found);
    locked(marks, HouseKind::Block, RUNS, ROW, &mut found);
    found
}

pub fn claiming(marks: &Marks) -> Vec<Pattern> {
    let mut found = Vec::new();
    locked(marks, HouseKind::Column, RUNS, BLOCK, &mut found);
    locked(marks, HouseKind::Row, RUNS, BLOCK, &mut found);
    found
}

#[inline(always)]
fn locked(
    marks: &Marks,
    base: HouseKind,
    thirds: [u16; 3],
    crossing: usize,
    found: &mut Vec<Pattern>,
) {
    for digit in Digit::all() {
        for house in House::of_kind(base) {
            let rule = Rule::house(house, digit);
            let mask = marks[rule];
            if thirds.iter().filter(|&&third| mask & third != 0).count() != 1 {
                continue;
            }
            let Some(first) = marks.members(rule).next() else { continue };
            let (cover, _) = Rule::of(first)[crossing];
            if size(marks[cover]) > size(mask) {
                let victims = marks
                    .members(cover)
                    .filter(|member| !house.cells(&CLASSIC).contains(member.cell))
                    .collect();
                let places = thirds.into_iter().filter(|third| mask & third != 0).sum();
                found.push(Pattern { rules: vec![rule], places, victims });
            }
        }
    }
}
