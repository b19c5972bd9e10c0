//! Telling the lines of a grid from the text around them.

use std::collections::BTreeSet;

use super::pencil;
use crate::exchange::read::cell::{self, DELIMITERS, has_digit, is_cell_symbol, is_number};
use crate::exchange::read::lines::Line;

/// Narrower lines, except those of one cell, are more likely rows than a wrapped puzzle.
const MIN_WRAPPED_WIDTH: usize = 20;

/// A line that may belong to a grid: a row, a rule, or the column labels.
pub struct Row {
    /// How far ahead it stands, and its number.
    pub offset: usize,
    pub line: usize,
    pub text: String,
    /// An empty line stands before it.
    pub after_gap: bool,
}

/// The part of a normalised line that may belong to a grid, or `None` for prose.
pub fn part_of(line: &str) -> Option<&str> {
    let line = without_aside(line);
    // The rules of a LaTeX table.
    if line.split_whitespace().all(|word| word == r"\hline") && line.contains('\\') {
        return Some("");
    }
    let words = prose_words(line);
    let fields = || {
        let fields = line.split([' ', '\t', ',', ';', '|']).map(cell::unwrapped);
        fields.filter(|field| !field.is_empty())
    };
    let fits = match words {
        0 => !is_date(line.trim()) && !is_wide_header(line),
        _ if fields().count() == 9 && fields().all(|field| pencil::digits(field).is_some()) => true,
        // One bad cell should be reported as such, and not end the grid.
        1 | 2 => {
            let cells = fields().filter(|field| cell::parse(field).is_some()).count();
            cells >= 7 || cells > words && line.matches(DELIMITERS).count() >= 8
        }
        _ => false,
    };
    (fits || has_named_columns(line)).then_some(line)
}

/// Whether the line may belong to a grid, and has nothing beside its cells.
pub fn is_plain(line: &Line) -> bool {
    let after_bullet = line.raw.trim_start().strip_prefix("• ");
    let is_bulleted = after_bullet.is_some_and(|rest| !rest.contains('•'));
    let is_bare = |part| !has_digit(part) || prose_words(part) == 0 && !is_formula(part);
    part_of(&line.text).is_some_and(is_bare) && !is_bulleted && wrapped_width(&line.raw).is_none()
}

/// The cells of a line that has nothing else. Quoted-printable mail ends a broken one with `=`.
pub fn piece(raw: &str) -> Option<&str> {
    let piece = raw.trim().strip_suffix('=').unwrap_or(raw.trim());
    (!piece.is_empty() && !raw.contains('\t') && piece.chars().all(is_cell_symbol)).then_some(piece)
}

/// The width of a line that may start a wrapped puzzle.
pub fn wrapped_width(raw: &str) -> Option<usize> {
    let width = piece(raw)?.len();
    (width == 1 || (MIN_WRAPPED_WIDTH..81).contains(&width) && has_digit(raw)).then_some(width)
}

pub fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
}

/// Whether this is a line of the history that Simple Sudoku saves below its grid.
pub fn is_move(line: &str) -> bool {
    match line.trim().split_at_checked(1) {
        Some(("I", rest)) => rest.len() == 3 && is_number(rest),
        Some(("E", rest)) => (5..=13).contains(&rest.len()) && is_number(rest),
        _ => false,
    }
}

/// Whether the line names the columns of a table that has one for each cell.
fn is_wide_header(line: &str) -> bool {
    line.len() > 160 && BTreeSet::from_iter(line.split(DELIMITERS)).len() >= 81
}

/// Whether the line is an assignment, a member, a sum or a date, and so no row that has gone wrong.
pub fn is_formula(line: &str) -> bool {
    line.contains(['/', '=']) || line.contains("\":")
}

fn prose_words(line: &str) -> usize {
    line.split(|character: char| !character.is_alphabetic()).filter(|word| is_prose(word)).count()
}

/// Single letters are labels, marks or slips of the finger.
fn is_prose(word: &str) -> bool {
    word.chars().nth(1).is_some()
        && !word.chars().all(is_cell_symbol)
        && !word.chars().all(|letter| matches!(letter, 'o' | 'O'))
        && !cell::is_blank_word(word)
        && !word.eq_ignore_ascii_case("row")
}

/// Dates and times are made of the same symbols as rows.
fn is_date(line: &str) -> bool {
    let first = line.split([' ', 'T', ',', ';', '\t']).next().unwrap_or("");
    ['-', '.', '/'].into_iter().any(|mark| {
        let mut lengths =
            first.split(mark).map(|part| if is_number(part) { part.len() } else { 0 });
        match [(); 4].map(|()| lengths.next()) {
            // Ten characters, so never a row of nine.
            [Some(4), Some(2), Some(2), None] | [Some(2), Some(2), Some(4), None] => true,
            // As a row, a year of this century would mix two kinds of blank.
            [Some(4), Some(1 | 2), Some(1 | 2), None] => first.starts_with("20"),
            [Some(1 | 2), Some(1 | 2), Some(4), None] => first[first.len() - 4..].starts_with("20"),
            _ => false,
        }
    })
}

/// The line without a comment or LaTeX's row break at its end, or the text that stands to the right
/// of a frame.
fn without_aside(line: &str) -> &str {
    let comments = [" # ", " //", " <-", r"\\"].into_iter().filter_map(|mark| line.find(mark));
    let line = &line[..comments.filter(|&at| at >= 9).min().unwrap_or(line.len())];
    // LaTeX's sudoku package ends each row with a full stop.
    if line.trim_start().starts_with('|')
        && line.trim_end().ends_with("|.")
        && line.matches('|').count() == 10
    {
        return line.trim_end().trim_end_matches('.');
    }
    if line.trim_start().starts_with(['|', '+'])
        && let Some(edge) = line.rfind(['|', '+'])
        && line[..edge].matches(['|', '+']).count() >= 3
        && line[edge + 1..].starts_with(' ')
        && (line[edge..].contains(':') || line[edge..].matches(char::is_alphabetic).count() > 1)
    {
        return &line[..=edge];
    }
    line
}

fn digits_count_up(line: &str) -> bool {
    let digits = line.bytes().filter(u8::is_ascii_digit);
    digits.clone().eq(b'1'..=b'9') || digits.eq(b'0'..=b'8')
}

/// Whether the line labels the columns in a way that no row could: `A B C`, `c1 c2 c3`, `Column 1`.
pub fn has_named_columns(line: &str) -> bool {
    let letters =
        || line.bytes().filter(u8::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase());
    let lettered = letters().rev().take(9).eq((b'a'..=b'i').rev()) && !has_digit(line);
    lettered
        || digits_count_up(line)
            && letters().next().is_some_and(|letter| !matches!(letter, b'r' | b'x'))
        || digits_count_up(line) && letters().nth(3).is_some()
}

/// Whether the line could be the numbers of the columns. It could also be a row.
pub fn has_numbered_columns(line: &str) -> bool {
    digits_count_up(line) && !line.contains('.')
}

/// The text after a leading `r` or `row` that a number follows.
pub fn without_row_word(text: &str) -> &str {
    let rest = text.trim_start();
    let word = rest.find(|character: char| !character.is_ascii_alphabetic()).unwrap_or(rest.len());
    let named = ["r", "row"].iter().any(|name| name.eq_ignore_ascii_case(&rest[..word]));
    if named { rest[word..].trim_start() } else { text }
}

/// Whether these fields, top to bottom, are the labels of nine rows.
pub fn are_row_labels<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let labels: Vec<_> =
        fields.map(|field| without_row_word(field).trim_end_matches([':', '.', ')'])).collect();
    // SudokuWiki skips the letter I.
    labels.iter().all(|label| label.len() == 1)
        && ["123456789", "987654321", "012345678", "abcdefghi", "abcdefghj"]
            .contains(&labels.concat().to_ascii_lowercase().as_str())
}
