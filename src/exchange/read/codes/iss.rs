//! The Interactive Sudoku Solver's string. Each rule starts with `.`, and its arguments with `~`.

use crate::engine::grid::{Board, Cell, Digit};
use crate::exchange::extra_rules;
use crate::exchange::fault::{Fault, Parsed, malformed};
use crate::exchange::read::cell::start;
use crate::exchange::read::claim::Found;
use crate::exchange::text::quoted;

pub fn starts_rule(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'.', b'~', b'R' | b'r', ..] | [b'.', b'A'..=b'Z', b'a'..=b'z' | b'~', ..]
    )
}

/// Whether the text has the rule with no name, and so many cells in it that it is the only one.
pub fn has_givens(text: &str) -> bool {
    text.split('.').any(|rule| rule.starts_with('~') && rule.matches('~').count() > 9)
}

pub fn read(text: &str) -> Option<Found> {
    (starts_rule(text) && text.contains('~')).then(|| Found::new(position(text)))
}

fn position(text: &str) -> Parsed {
    let mut givens = Board::EMPTY;
    for rule in text.split('.').filter(|rule| !["", "Shape~9x9"].contains(rule)) {
        let mut parts = rule.split('~');
        match parts.next() {
            Some("" | "Given") | None => {}
            Some("Shape") => {
                return Err(malformed!("this is {}; only 9x9 is supported", quoted(rule)));
            }
            Some(name) => return Err(extra_rules::with(name)),
        }
        for given in parts {
            let (row, column, digit) = match *given.to_ascii_uppercase().as_bytes() {
                [
                    b'R',
                    row @ b'1'..=b'9',
                    b'C',
                    column @ b'1'..=b'9',
                    b'_',
                    digit @ b'1'..=b'9',
                ] => (row - b'1', column - b'1', digit - b'0'),
                [b'R', _, b'C', _, b'_', _, b'_', ..] => {
                    return Err(Fault::Sukaku("some cells have given candidates"));
                }
                _ => return Err(malformed!("{} is not a cell and its digit", quoted(given))),
            };
            givens[Cell::new(row.into(), column.into())] = Digit::new(digit);
        }
    }
    Ok(start(givens))
}
