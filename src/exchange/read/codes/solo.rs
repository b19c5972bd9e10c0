//! The game IDs of Solo, from Simon Tatham's puzzle collection.

use crate::engine::grid::Digit;
use crate::exchange::fault::{Fault, Parsed, malformed};
use crate::exchange::read::cell::puzzle_of;
use crate::exchange::text::quoted;

/// The letters after the size that name a variant.
const VARIANTS: [(char, &str); 3] =
    [('k', "a killer Sudoku"), ('j', "a jigsaw Sudoku"), ('x', "a Sudoku X")];

/// Reads `word` if it is such an ID: `3x3`, options, a colon, and the cells.
pub fn game_id(word: &str) -> Option<Parsed> {
    let (head, cells) = word.trim_end_matches('.').split_once([':', '#'])?;
    let is_digit = |character: char| character.is_ascii_digit();
    let after_width = head.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let options = match after_width.strip_prefix('x').filter(|rest| rest.starts_with(is_digit)) {
        Some(rest) => rest.trim_start_matches(is_digit),
        None => Some(after_width).filter(|rest| rest.starts_with('j'))?,
    };
    let is_code = |text: &str| {
        text.bytes().all(|b| b",_".contains(&b) || b.is_ascii_lowercase() || b.is_ascii_digit())
    };
    let shortest = if options.contains('k') { 4 } else { 12 };
    if !is_code(options) || !is_code(cells) || cells.len() < shortest {
        return None;
    }
    if let Some((_, name)) = VARIANTS.into_iter().find(|&(letter, _)| options.contains(letter)) {
        return Some(Err(Fault::Variant(name.into())));
    }
    Some(match &head[..head.len() - options.len()] {
        "3x3" if word.contains('#') => {
            Err(malformed!("this is a random seed that only Solo can open; copy its game ID"))
        }
        "3x3" => position(cells),
        size => Err(malformed!("this Solo game has boxes of {}, not 3x3", quoted(size))),
    })
}

/// A letter stands for 1 to 26 blanks, and `_` only divides two numbers.
fn position(code: &str) -> Parsed {
    let mut cells = Vec::new();
    let mut after_digit = false;
    for symbol in code.chars() {
        match symbol {
            'a'..='z' => cells.extend(('a'..=symbol).map(|_| None)),
            '1'..='9' if !after_digit => cells.push(Digit::from_char(symbol)),
            '_' => {}
            _ => return Err(malformed!("this Solo game ID holds a number that is not 1 to 9")),
        }
        after_digit = symbol.is_ascii_digit();
    }
    puzzle_of(&cells, "this Solo game ID")
}
