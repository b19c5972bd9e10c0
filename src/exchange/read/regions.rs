//! A jigsaw's map of regions in letters. One in digits reads as a grid.

use super::cell::{board_in, is_region_map};
use super::claim::{Claim, Found, Role};
use super::lines::Lines;
use crate::exchange::Fault;

pub fn read(lines: &mut Lines) -> Option<Claim> {
    let mut numbers = String::new();
    for offset in 0..9 {
        for letter in lines.peek(offset)?.text.chars().filter(|mark| !" \t,;|".contains(*mark)) {
            numbers.push(char::from_digit(letter.to_digit(19)?.checked_sub(10)? + 1, 10)?);
        }
        if numbers.len() != 9 * (offset + 1) {
            return None;
        }
    }
    board_in(&numbers).filter(is_region_map)?;
    let refusal = Found::fault(lines.peek(0)?.number, Fault::Variant("a jigsaw Sudoku".into()));
    Some(Claim::of(9, [refusal.with_role(Role::Rule)]))
}
