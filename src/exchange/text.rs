//! Making text of bytes, and making imported text safe to show.

use std::io::Read;

use anstream::adapter::strip_str;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const MAX_TITLE_CHARS: usize = 120;
const MAX_QUOTED_CHARS: usize = 48;
/// Longer names of members mean nothing here.
const MAX_NAME_CHARS: usize = 40;

/// The input as UTF-8, which it is taken to be unless a byte-order mark says otherwise.
pub fn decoded<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// A name as its letters in lower case, so that `initial_board` and `InitialBoard` are one.
pub fn letters_of(name: &str) -> String {
    let letters = name.chars().take(MAX_NAME_CHARS).filter(char::is_ascii_alphabetic);
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}

/// One bounded line with no escape sequence, control character, or character that reorders or hides
/// text.
pub fn clean_text(text: &str) -> String {
    let mut clean = String::new();
    let mut length = 0;
    for character in strip_str(text).flat_map(str::chars) {
        if character.is_whitespace() {
            if clean.is_empty() || clean.ends_with(' ') {
                continue;
            }
            clean.push(' ');
        } else if character.is_control() || is_invisible(character) {
            continue;
        } else {
            clean.push(character);
        }
        length += 1;
        if length == MAX_TITLE_CHARS {
            break;
        }
    }
    clean.truncate(clean.trim_end().len());
    clean
}

/// The cleaned text, unless nothing is left of it.
pub fn title(text: &str) -> Option<String> {
    Some(clean_text(text)).filter(|title| !title.is_empty())
}

/// The start of `text` in quotation marks, for an error message.
pub fn quoted(text: &str) -> String {
    let clean = clean_text(text);
    match clean.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("\"{}\" and more", &clean[..end]),
        None => format!("\"{clean}\""),
    }
}

/// "1 cell", "8 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Zero-width, direction-changing and tag characters, and those that XML forbids.
pub fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}' | '\u{fffe}' | '\u{ffff}'
        | '\u{e0000}'..='\u{e007f}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_loses_whatever_could_act_on_a_terminal() {
        assert_eq!(
            clean_text("\x1b[31mRed\x1b[0m \x1b]52;c;AAAA\x07\u{202e}one\r\n\ttwo\u{9b} "),
            "Red one two"
        );
        assert_eq!(clean_text("Zoë 数独"), "Zoë 数独");
        assert_eq!(clean_text(&"é".repeat(500)).chars().count(), MAX_TITLE_CHARS);
    }
}
