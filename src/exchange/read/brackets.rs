//! Finding where a JSON value, or an array in some programming language, starts and ends.

use super::one_line::has_long_run;

/// Brackets that hold more than this are not one row of a grid.
const MAX_ROW_BYTES: usize = 160;

/// Where a document starts in this line. Brackets in prose, such as a footnote's, start none.
pub fn opening(line: &str) -> Option<usize> {
    memchr::memchr3_iter(b'[', b'{', b'(', line.as_bytes()).take(64).find(|&at| {
        let before = line[..at].trim_matches([' ', '\u{feff}', '`']);
        let after = line[at + 1..].trim_start();
        let bracket = line.as_bytes()[at];
        // In a table, a list is a field, which may be quoted.
        let field_start = before.strip_suffix('"').unwrap_or(before);
        let is_field =
            bracket == b'[' && (field_start.is_empty() || field_start.ends_with([',', ';', '\t']));
        let before = before.trim_matches(['\t', ' ']);
        let introduced = is_field
            || ["", ","].contains(&before)
            || before.ends_with(['=', '(', ':', '!'])
            || before.ends_with("return")
            || bracket == b'{' && before.ends_with(']');
        let opens = match (bracket, after.bytes().next()) {
            (b'(', next) => {
                introduced && (next == Some(b'(') || next.is_none() && before.ends_with('='))
            }
            (b'[', Some(b'[')) | (b'{', Some(b'{')) => true,
            (_, None | Some(b'[' | b'{' | b'(' | b'"' | b'\'' | b'#' | b'/')) => introduced,
            (b'{', Some(b'a'..=b'z')) => introduced && after.contains(':'),
            (_, Some(b'0'..=b'9' | b'-' | b'.' | b'n' | b'N')) => introduced && after.len() > 16,
            _ => false,
        };
        opens && !has_long_run(before)
    })
}

/// Whether the line opens a document that is too long for a row of a grid.
pub fn outgrows_a_row(line: &str) -> bool {
    let end = |start| Nesting::default().end_in(&line[start..]);
    opening(line).is_some_and(|start| end(start).is_none_or(|end| end > MAX_ROW_BYTES))
}

/// The brackets that are open. Any closing one closes any opening one.
#[derive(Default)]
pub struct Nesting {
    depth: usize,
    pub deepest: usize,
}

impl Nesting {
    /// Takes a line, and gives the length of it that closes the first bracket.
    pub fn end_in(&mut self, line: &str) -> Option<usize> {
        let bytes = line.as_bytes();
        let mut at = 0;
        while let Some(&byte) = bytes.get(at) {
            match byte {
                b'[' | b'{' | b'(' => self.depth += 1,
                b']' | b'}' | b')' => self.depth -= 1,
                b'"' | b'\'' => at += string_length(&bytes[at..]) - 1,
                _ if starts_comment(&bytes[at..]) => return None,
                _ => {}
            }
            at += 1;
            self.deepest = self.deepest.max(self.depth);
            if self.depth == 0 {
                return Some(at);
            }
        }
        None
    }
}

pub fn starts_comment(text: &[u8]) -> bool {
    matches!(text, [b'#', ..] | [b'/', b'/', ..])
}

/// The length of the string that starts `text`, quotes included. The end of the line closes it too.
pub fn string_length(text: &[u8]) -> usize {
    let mut at = 1;
    while let Some(found) =
        text.get(at..).and_then(|rest| memchr::memchr3(text[0], b'\\', b'\n', rest))
    {
        at += found;
        match text[at] {
            b'\n' => return at,
            b'\\' => at += if text.get(at + 1) == Some(&b'\n') { 1 } else { 2 },
            _ => return at + 1,
        }
    }
    text.len()
}
