//! The lines that no format claims. They give a grid its title, and an input without a puzzle its
//! error.

use super::cell::has_digit;
use super::claim::{Found, Role};
use super::lines::Line;
use super::{brackets, codes, grid, one_line};
use crate::exchange::Fault;
use crate::exchange::text::{self, quoted};

/// A longer line above a grid is not its title.
const MAX_HEADING_CHARS: usize = 80;

#[derive(Default)]
pub struct Prose {
    /// The title for the next grid.
    title: Option<String>,
    /// Why the input may have no puzzle: the first cause, or else the first text.
    cause: Option<Found>,
    first_text: Option<Found>,
    has_found: bool,
}

impl Prose {
    pub fn note_find(&mut self) {
        self.has_found = true;
        self.title = None;
    }

    /// The finds of a claim, with the line above as the title of a first grid.
    pub fn titled(&mut self, mut found: Vec<Found>) -> Vec<Found> {
        if let Some(first) = found.first_mut() {
            if first.role == Role::Grid {
                first.title = self.title.take();
            }
            self.note_find();
        }
        found
    }

    /// The error for an input in which nothing was found.
    pub fn excuse(&mut self) -> Option<Found> {
        let empty = Found::fault(1, Fault::NoPuzzle("the input is empty".into()));
        (!self.has_found).then(|| self.cause.take().or(self.first_text.take()).unwrap_or(empty))
    }

    /// Takes a line, and gives what it must not be passed over for.
    pub fn pass(&mut self, line: Line) -> Vec<Found> {
        if self.first_text.is_none() && !line.is_empty() {
            self.first_text = Some(Found::fault(line.number, Fault::NoPuzzle(no_puzzle(&line))));
        }
        let mut fault = None;
        if line.is_comment() {
            self.comment(&line);
        } else if line.is_too_long() {
            let size = line.raw.len();
            let start = quoted(&line.raw);
            let limit = format!("the line has {size} bytes, far more than a puzzle: {start}");
            fault = Some(Fault::TooLarge(limit));
        } else if let Some(explained) = codes::explain(&line.raw) {
            // A link in a sentence may only say where the grid below it came from.
            if codes::is_puzzle_link(&line.raw) {
                fault = Some(explained);
            } else {
                self.cause.get_or_insert(Found::fault(line.number, explained));
            }
        } else if grid::part_of(&line.text).is_none() && !grid::is_fence(&line.text) {
            self.heading(&line.raw);
        }
        let fault = fault.map(|fault| Found::fault(line.number, fault));
        self.titled(line.in_tags.unwrap_or(Vec::from_iter(fault)))
    }

    fn comment(&mut self, line: &Line) {
        let text = line.raw.trim_start_matches([' ', '\u{feff}']);
        if one_line::has_long_run(&line.text) {
            let cause = format!("this line is a comment, as it starts with {}", &text[..1]);
            self.cause.get_or_insert(Found::fault(line.number, Fault::NoPuzzle(cause)));
        }
        // In an .sdk file the letter after # names a field, and D is the description.
        match text.as_bytes() {
            [b'#', b'D', ..] => self.title = text::title(&text[2..]),
            [b'#', b'A' | b'B' | b'C' | b'H' | b'L' | b'N' | b'S' | b'U', ..] => {}
            _ => {
                let remark = text::title(text.trim_start_matches(['#', '%', '/']));
                self.title = remark.or(self.title.take());
            }
        }
    }

    /// Takes a short line as the title of the next grid.
    fn heading(&mut self, raw: &str) {
        let heading = raw.trim_matches(|end: char| end.is_whitespace() || ",;\"*=-:".contains(end));
        let heading = match heading.split_once(": ") {
            Some((field, title)) if field.eq_ignore_ascii_case("title") => title,
            // A field such as "Difficulty: easy" may as well describe the grid above it.
            Some((field, _)) if !has_digit(field) => return,
            _ if heading.starts_with("sep") && raw.contains('=') => return,
            _ => heading,
        };
        let is_title = heading.chars().count() <= MAX_HEADING_CHARS
            && !heading.contains(['=', '{', '|', '\t', '\\']);
        self.title = if is_title { text::title(heading) } else { None };
    }
}

fn no_puzzle(line: &Line) -> String {
    if !line.is_text() {
        "this XML or HTML has no game, 9x9 table or 81 cells".into()
    } else if !line.is_comment() && brackets::opening(&line.raw).is_some() {
        "the brackets hold no 9x9 array or 81 cells".into()
    } else {
        let start = quoted(if line.is_comment() { &line.raw } else { &line.text });
        format!("expected 81 cells on a line or nine rows of nine, and the text starts {start}")
    }
}
