//! puzz.link and pzv.jp: `?sudoku/9/9/`, then digits, with `g` to `z` for 1 to 20 blanks.

use super::packed::after;
use crate::engine::grid::Digit;
use crate::exchange::fault::{Parsed, malformed};
use crate::exchange::read::cell::puzzle_of;
use crate::exchange::read::claim::Found;
use crate::exchange::text::quoted;

pub fn in_link(link: &str) -> Option<Found> {
    let code = after(link, "?sudoku/").or_else(|| after(link, "?sudoku_edit/"))?;
    Some(Found::new(position(code.trim_end_matches('/'))))
}

fn position(code: &str) -> Parsed {
    let Some(code) = code.strip_prefix("9/9/") else {
        return Err(malformed!("this puzz.link puzzle is not 9x9, the only size supported"));
    };
    let mut cells = Vec::new();
    for symbol in code.chars() {
        match symbol {
            '1'..='9' => cells.push(Digit::from_char(symbol)),
            'g'..='z' => cells.extend(('g'..=symbol).map(|_| None)),
            _ => {
                let stray = quoted(&symbol.to_string());
                return Err(malformed!("the link's code holds {stray}, which is not a cell"));
            }
        }
    }
    puzzle_of(&cells, "the link")
}
