//! HoDoKu's library line, `:technique:digits:grid:deleted:eliminations:placements:extra`.

use super::fault::{Parsed, malformed};
use super::text::{counted, quoted};
use crate::engine::grid::{Candidate, Cell, Digit, Position};

/// Reads the HoDoKu line in `text`, if there is one. The notes are the candidates that it leaves.
pub fn read(text: &str) -> Option<Parsed> {
    let start = text.match_indices(':').map(|(at, _)| at).find(|&at| {
        let apart = text[..at]
            .chars()
            .next_back()
            .is_none_or(|before| before.is_whitespace() || "`\"'".contains(before));
        apart
            && text
                .as_bytes()
                .get(at + 1..at + 5)
                .is_some_and(|code| code.iter().all(u8::is_ascii_digit))
    })?;
    let mut fields = text[start + 1..].split(':');
    let technique = fields.next()?;
    let _digits = fields.next()?;
    let grid = fields.next()?;
    (technique.len() <= 8).then(|| position(grid.trim(), fields.next().unwrap_or("")))
}

fn position(grid: &str, deleted: &str) -> Parsed {
    if let Some(stray) =
        grid.matches(|character| !matches!(character, '0'..='9' | '.' | '+')).next()
    {
        return Err(malformed!(
            "the grid of this HoDoKu line holds {}, which is not a cell",
            quoted(stray)
        ));
    }
    let size = grid.bytes().filter(|&byte| byte != b'+').count();
    if size != 81 {
        return Err(malformed!(
            "the grid of this HoDoKu line has {}, not 81",
            counted(size, "cell")
        ));
    }
    let mut position = Position::BLANK;
    for (cell, text) in Cell::all().zip(grid.split_inclusive(|character| character != '+')) {
        let board =
            if text.starts_with('+') { &mut position.entries } else { &mut position.puzzle.givens };
        board[cell] = text.chars().next_back().and_then(Digit::from_char);
    }
    for triple in deleted.split_whitespace() {
        let fault = || {
            malformed!(
                "the deleted candidate {} is not a digit, a row and a column",
                quoted(triple)
            )
        };
        position.struck.insert(candidate(triple).ok_or_else(fault)?);
    }
    position.notes = *position.grid().live();
    Ok(position)
}

fn candidate(triple: &str) -> Option<Candidate> {
    let [digit, row, column] =
        <[u8; 3]>::try_from(triple.as_bytes()).ok()?.map(|byte| byte.wrapping_sub(b'0'));
    Candidate::try_from([row, column, digit]).ok()
}

pub fn write(position: &Position) -> String {
    let mut grid = String::new();
    for cell in Cell::all() {
        match (position.puzzle.givens[cell], position.entries[cell]) {
            (None, Some(entry)) => grid.extend(['+', entry.to_char()]),
            (given, _) => grid.push(given.map_or('.', Digit::to_char)),
        }
    }
    let triples = position.struck.iter().map(<[u8; 3]>::from);
    let deleted: Vec<_> =
        triples.map(|[row, column, digit]| format!("{digit}{row}{column}")).collect();
    format!(":0000:x:{grid}:{}::", deleted.join(" "))
}
