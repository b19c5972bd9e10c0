//! The game IDs of Solo, from Simon Tatham's puzzle collection.

use super::cell::board_of;
use crate::engine::grid::{Digit, Position, Puzzle};
use crate::exchange::text::{counted, quoted, variant};

/// Reads `word` if it is such an ID: `3x3`, options, a colon, and the cells.
pub fn read(word: &str) -> Option<Result<Position, String>> {
    let (head, cells) = word.trim_end_matches('.').split_once([':', '#'])?;
    let is_number = |character: char| character.is_ascii_digit();
    let after_width = head.strip_prefix(is_number)?.trim_start_matches(is_number);
    let options = match after_width.strip_prefix('x').filter(|rest| rest.starts_with(is_number)) {
        Some(rest) => rest.trim_start_matches(is_number),
        None => Some(after_width).filter(|rest| rest.starts_with('j'))?,
    };
    let is_code = |text: &str| text.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    let is_killer = options.contains('k');
    if !is_code(options) || !is_code(cells) || cells.len() < if is_killer { 4 } else { 12 } {
        return None;
    }
    Some(match &head[..head.len() - options.len()] {
        _ if is_killer => Err(variant("a killer Sudoku")),
        _ if options.contains('j') => Err(variant("a jigsaw Sudoku")),
        _ if options.contains('x') => Err(variant("a Sudoku X")),
        "3x3" if word.contains('#') => {
            Err("this is a random seed that only Solo can open; copy its game ID".to_owned())
        }
        "3x3" => position(cells),
        size => Err(format!("this Solo game has boxes of {}, not 3x3", quoted(size))),
    })
}

/// A letter stands for 1 to 26 blanks, and `_` only divides two numbers.
fn position(code: &str) -> Result<Position, String> {
    let mut cells = Vec::new();
    let mut after_digit = false;
    for byte in code.bytes() {
        match byte {
            b'a'..=b'z' => cells.resize(cells.len() + usize::from(byte - b'a') + 1, None),
            b'1'..=b'9' if !after_digit => cells.push(Digit::new(byte - b'0')),
            b'_' => {}
            _ => return Err("this Solo game ID holds a number that is not 1 to 9".to_owned()),
        }
        after_digit = byte.is_ascii_digit();
    }
    board_of(&cells)
        .map(|givens| Position::start(Puzzle::classic(givens)))
        .ok_or_else(|| format!("this Solo game ID holds {}, not 81", counted(cells.len(), "cell")))
}
