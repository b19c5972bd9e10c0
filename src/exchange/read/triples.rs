//! Givens that are listed as a row, a column and a digit.

use super::cell::has_one_solution;
use super::cell_list::{self, Described, FEWEST_CELLS};
use crate::engine::grid::{Digit, Position};

const IMPROPER: &str = "this looks like a list of row, column and digit, but read in that order \
    it does not have exactly one solution";

/// Nothing but the puzzle shows the order of the three, so it must have one solution.
pub fn read(triples: &[[u8; 3]]) -> Option<Result<Position, String>> {
    (FEWEST_CELLS..=81).contains(&triples.len()).then(|| {
        let cells = triples.iter().map(|&[row, column, digit]| {
            Described::at(row.into(), column.into(), Digit::new(digit))
        });
        let position = cell_list::position(&cells.collect::<Vec<_>>())
            .map_err(|cause| format!("this looks like a list of row, column and digit; {cause}"))?;
        has_one_solution(&position.puzzle.givens)
            .then_some(position)
            .ok_or_else(|| IMPROPER.to_owned())
    })
}

/// Reads lines that hold nothing but triples, such as `1 5 3`, `(1,5,3)`, `153` or `r1c5=3`.
pub fn in_lines(lines: &[&str]) -> Option<Result<Position, String>> {
    let mut digits = Vec::new();
    for line in lines {
        for number in line.split(|mark| " \t,;:=()[]rcRC".contains(mark)) {
            if !matches!(number.len(), 0 | 1 | 3) || !number.bytes().all(|b| b.is_ascii_digit()) {
                return None;
            }
            digits.extend(number.bytes().map(|byte| byte - b'0'));
        }
        if !digits.len().is_multiple_of(3) || digits.len() > 3 * 81 {
            return None;
        }
    }
    read(digits.as_chunks().0)
}
