//! The ways in which the lines of a grid may be divided into fields.

use std::collections::BTreeSet;

use super::row::{has_numbered_columns, without_row_word};
use crate::exchange::read::cell::{has_digit, is_blank_symbol, unwrapped};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Every delimiter ends a field, so a field can be empty.
    Delimited(char),
    /// Every character but the padding is a field.
    Characters,
    /// Padding divides fields of any length.
    Words,
    /// Blanks are spaces, so only its place in the line tells a digit's column.
    Aligned,
}

impl Layout {
    /// A grid is read in the first of these that makes nine rows of nine.
    pub const ALL: [Self; 9] = [
        Self::Delimited('\t'),
        Self::Delimited(';'),
        Self::Delimited(','),
        Self::Delimited('|'),
        Self::Delimited('&'),
        Self::Delimited(']'),
        Self::Characters,
        Self::Words,
        Self::Aligned,
    ];

    /// The fields of each line, or `None` if the lines cannot be in this layout.
    pub fn split<'a>(self, lines: &[&'a str]) -> Option<Vec<Vec<&'a str>>> {
        match self {
            Self::Delimited(delimiter) => delimited(lines, delimiter),
            Self::Characters => Some(lines.iter().map(|line| characters(line)).collect()),
            Self::Words => words(lines),
            Self::Aligned => aligned(lines),
        }
    }
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || "|!:,;\"'`[](){}\\&".contains(character)
}

fn delimited<'a>(lines: &[&'a str], delimiter: char) -> Option<Vec<Vec<&'a str>>> {
    let rows = || lines.iter().filter(|line| has_digit(line));
    // Bars and brackets may close a row as well as divide it. A comma at the edge means an empty
    // cell.
    let frames = matches!(delimiter, '|' | ']');
    let left = frames && rows().all(|line| line.trim_start().starts_with(delimiter));
    let right = frames && rows().all(|line| line.trim_end().ends_with(delimiter));
    let split = |&line: &&'a str| {
        let line =
            if left { line.trim_start().strip_prefix(delimiter).unwrap_or(line) } else { line };
        let line =
            if right { line.trim_end().strip_suffix(delimiter).unwrap_or(line) } else { line };
        line.split(delimiter).map(unwrapped).collect()
    };
    lines.iter().any(|line| line.contains(delimiter)).then(|| lines.iter().map(split).collect())
}

fn characters(line: &str) -> Vec<&str> {
    without_row_word(line).matches(|character| !is_padding(character)).collect()
}

fn words<'a>(lines: &[&'a str]) -> Option<Vec<Vec<&'a str>>> {
    let split = |&line: &&'a str| {
        // Brackets stay, because pencil-mark grids use them inside a cell.
        let words = without_row_word(line).split([' ', '\t', '|', '!', ':', ',', ';', '&']);
        words.map(unwrapped).filter(|word| !word.is_empty()).collect::<Vec<_>>()
    };
    let rows: Vec<_> = lines.iter().map(split).collect();
    // Where "." or "-" is a blank, "5." or "-1" is two cells that lack their space.
    let fields =
        || rows.iter().zip(lines).filter(|(_, line)| has_digit(line)).flat_map(|(row, _)| row);
    let run_together = |blank| {
        fields().any(|&word| word == blank)
            && fields().any(|word| word.len() > 1 && word.contains(blank))
    };
    (!run_together(".") && !run_together("-")).then_some(rows)
}

fn aligned<'a>(lines: &[&'a str]) -> Option<Vec<Vec<&'a str>>> {
    let is_rule = |line: &str| line.contains(['-', '=', '+', '_']) && !has_digit(line);
    let is_header = |line: &str| has_numbered_columns(line) && !line.contains('|');
    let barred = lines.iter().any(|line| has_digit(line) && line.contains('|'));
    let is_row = |line: &str| !(is_rule(line) || barred && is_header(line));
    let rows: Vec<_> = lines.iter().copied().filter(|line| is_row(line)).collect();
    let is_foreign =
        |mark: char| !mark.is_ascii() || is_blank_symbol(mark) || "\t,;".contains(mark);
    if rows.iter().any(|row| row.contains(is_foreign)) {
        return None;
    }
    let bars = |row: &str| row.match_indices('|').map(|(at, _)| at).collect::<Vec<_>>();
    let frame = bars(rows.first()?);
    if rows.iter().any(|row| bars(row) != frame) {
        return None;
    }
    let inside = if let [left, _, _, right] = frame[..] { left..right } else { 0..usize::MAX };
    let written =
        rows.iter().flat_map(|row| row.match_indices(|character| !matches!(character, ' ' | '|')));
    let places =
        columns(&written.map(|(at, _)| at).filter(|at| inside.contains(at)).collect(), &frame)?;
    let fields = |row: &'a str| {
        places.iter().map(|&at| row.get(at..=at).unwrap_or("").trim()).collect::<Vec<_>>()
    };
    // Rows whose spaces were squeezed out have all their blanks at the end.
    let has_inner_blank = |row: &&&'a str| {
        fields(row).windows(2).any(|pair| pair[0].is_empty() && !pair[1].is_empty())
    };
    let trusted = barred || rows.iter().filter(has_inner_blank).count() >= 3;
    trusted.then(|| {
        lines.iter().map(|line| if is_row(line) { fields(line) } else { Vec::new() }).collect()
    })
}

/// The places of the nine columns in a line, given the places where anything is written.
fn columns(written: &BTreeSet<usize>, bars: &[usize]) -> Option<Vec<usize>> {
    let places: Vec<_> = match *bars {
        // The boxes are drawn alike, so a column with no digit shows by its twins in the other
        // boxes.
        [first, second, third, last]
            if second - first == third - second && third - second == last - third =>
        {
            let offsets: BTreeSet<_> =
                written.iter().map(|at| (at - first) % (second - first)).collect();
            let stack = |bar| offsets.iter().map(move |offset| bar + offset);
            [first, second, third].into_iter().flat_map(stack).collect()
        }
        _ => written.iter().copied().collect(),
    };
    let pitch = places.get(1)? - places[0];
    let even = |stack: &[usize]| stack.windows(2).all(|pair| pair[1] - pair[0] == pitch);
    let has_even_boxes = places.len() == 9 && places[3] - places[2] == places[6] - places[5];
    (has_even_boxes && places.chunks(3).all(even)).then_some(places)
}
