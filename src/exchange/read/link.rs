//! Share links and the codes in them. Nothing is ever fetched.

use std::borrow::Cow;

use super::cell::board_of;
use super::{coach, fpuzzles};
use crate::engine::grid::{Digit, Position, Puzzle};
use crate::exchange::sudokuwiki;
use crate::exchange::text::{counted, quoted, variant};

/// What the address of a page for a variant contains, and the variant's name.
const VARIANT_PAGES: [(&str, &str); 9] = [
    ("killer", "a killer Sudoku"),
    ("jigsaw", "a jigsaw Sudoku"),
    ("sudokux.", "a Sudoku X"),
    ("windoku", "a Windoku"),
    ("coloursudoku", "a colour Sudoku"),
    ("samurai", "a samurai Sudoku"),
    ("kenken", "a KenKen"),
    ("kendoku", "a KenDoku"),
    ("str8ts.htm", "a Str8ts puzzle"),
];

const PAD_HOSTS: [&str; 2] = ["sudokupad.", "crackingthecryptic.com"];
const SHORT_LINKS: [&str; 4] = ["sudoku.coach/", "f-puzzles.com/", "tinyurl.com/", "bit.ly/"];

/// Reads one part of an address, which may hold a puzzle in any one-line form.
type ReadPart = fn(&str) -> Option<Result<Position, String>>;

/// Reads the first link or bare code in a line that carries a puzzle in itself.
pub fn read(line: &str, read_part: ReadPart) -> Option<Result<Position, String>> {
    // Every link and code has one of these, and a line of a data set seldom does.
    memchr::memchr3(b'/', b'S', b's', line.as_bytes())?;
    words(line).find_map(|word| if is_link(word) { in_link(word, read_part) } else { code(word) })
}

/// Why a link in this line, which [`read`] did not take, gives no puzzle.
pub fn explain(line: &str) -> Option<String> {
    let link = words(line).find(|word| is_link(word))?;
    let address = link.to_ascii_lowercase();
    Some(match variant_page(&address) {
        Some(name) => variant(name),
        None if is_packed_for_variants(&address) => {
            "this SudokuPad link is in a form made for variants; type \
             or paste the digits instead"
                .to_owned()
        }
        None if PAD_HOSTS.iter().chain(&SHORT_LINKS).any(|host| address.contains(host)) => {
            format!(
                "{} is a short link that only its site can open; type or paste the \
             digits instead",
                quoted(link)
            )
        }
        None => format!(
            "the link {} has no puzzle in it, and links are \
         never fetched",
            quoted(link)
        ),
    })
}

/// Whether the line is nothing but a link to a site that holds puzzles.
pub fn is_puzzle_link(line: &str) -> bool {
    let address = line.trim().to_ascii_lowercase();
    let known = PAD_HOSTS.iter().chain(&SHORT_LINKS[..2]).any(|host| address.contains(host));
    known && is_link(&address) && !address.contains(' ')
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character: char| character.is_whitespace() || "<>\"'`()[],".contains(character))
}

pub fn is_link(word: &str) -> bool {
    let is_host = |host: &str| {
        host.rsplit_once('.').is_some_and(|(_, domain)| {
            domain.len() > 1 && domain.bytes().all(|byte| byte.is_ascii_lowercase())
        })
    };
    word.contains("://") || word.split_once('/').is_some_and(|(host, _)| is_host(host))
}

fn variant_page(address: &str) -> Option<&'static str> {
    let page = address.split(['?', '#']).next()?;
    VARIANT_PAGES.iter().find(|(mark, _)| page.contains(mark)).map(|&(_, name)| name)
}

fn is_packed_for_variants(address: &str) -> bool {
    PAD_HOSTS.iter().any(|host| address.contains(host))
        && address.split(['/', '=']).any(|part| part.starts_with("scl") || part.starts_with("ctc"))
}

/// The f-puzzles code in a link. It may hold slashes, so it is not one of the link's parts.
fn fpuzzles_code(link: &str) -> Option<&str> {
    let after = |mark| link.split_once(mark).map(|(_, rest)| rest);
    let code = if link.contains("f-puzzles.com") {
        after("load=")?
    } else if PAD_HOSTS.iter().any(|host| link.contains(host)) {
        after("fpuzzles").or_else(|| after("fpuz"))?
    } else {
        return None;
    };
    code.split(['&', '?', '#']).next()
}

pub fn in_link(link: &str, read_part: ReadPart) -> Option<Result<Position, String>> {
    // Twice, because mail filters and search engines wrap a link in one of their own.
    let decode = |text: &str| {
        Cow::into_owned(percent_encoding::percent_decode_str(text).decode_utf8_lossy())
    };
    let link = decode(&decode(link));
    let address = link.to_ascii_lowercase();
    if let Some(code) = fpuzzles_code(&link) {
        return Some(fpuzzles::read(code));
    }
    let mut parts = link
        .split(['/', '?', '&', '#', ';'])
        .map(|part| part.split_once('=').unwrap_or(("", part)));
    let result = parts.find_map(|(key, value)| {
        if key.starts_with("sol") {
            return None;
        }
        let bare = value.trim_end_matches(['.', '!', ':']);
        let older = || sudokuwiki::read_older(bare).filter(|_| key == "bd");
        code(bare).or_else(older).or_else(|| read_part(value)).or_else(|| match key {
            "s" if address.contains("sudokuexchange") => Some(short_form(bare)),
            "bd" => Some(Err(unknown_wiki_code(bare))),
            _ => bare
                .strip_prefix("scf")
                .filter(|_| PAD_HOSTS.iter().any(|host| address.contains(host)))
                .map(short_form),
        })
    })?;
    Some(variant_page(&address).map_or(result, |name| Err(variant(name))))
}

/// A code that is recognised by its prefix, in a link or by itself.
fn code(word: &str) -> Option<Result<Position, String>> {
    let word = word.trim_end_matches('.');
    let word = word.strip_prefix("bd=").unwrap_or(word);
    if word.len() < 20 {
        return None;
    }
    let wiki = word.strip_prefix(sudokuwiki::PREFIX).map(sudokuwiki::read);
    wiki.or_else(|| coach::read(word))
        .or_else(|| {
            word.strip_prefix("fpuzzles").filter(|code| code.starts_with("N4")).map(fpuzzles::read)
        })
        .or_else(|| word.strip_prefix("scf").map(short_form).filter(Result::is_ok))
}

fn unknown_wiki_code(code: &str) -> String {
    match code.as_bytes() {
        [b'A'..=b'Z', b'9', b'B', ..] => variant("a SudokuWiki code for another kind of Sudoku"),
        other => format!(
            "this SudokuWiki link holds {}, not 81 cells",
            counted(other.len(), "character")
        ),
    }
}

/// The form shared by Sudoku Exchange and SudokuPad: character `n` is the digit `n % 10`, then `n /
/// 10` blanks.
fn short_form(code: &str) -> Result<Position, String> {
    let mut cells = Vec::new();
    for character in code.chars() {
        if cells.len() == 81 {
            return Err(variant("a link with further rules after its 81 cells"));
        }
        let value = match character {
            '0'..='9' => character as u8 - b'0',
            'A'..='Z' => character as u8 - b'A' + 10,
            'a'..='x' => character as u8 - b'a' + 36,
            _ => {
                return Err(format!(
                    "the link's code holds {}, which is not a cell",
                    quoted(&character.to_string())
                ));
            }
        };
        cells.push(Digit::new(value % 10));
        cells.resize(cells.len() + usize::from(value / 10), None);
    }
    board_of(&cells)
        .map(|givens| Position::start(Puzzle::classic(givens)))
        .ok_or_else(|| format!("the link holds {}, not 81", counted(cells.len(), "cell")))
}
