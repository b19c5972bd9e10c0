//! The lines of the input, in which a format may look ahead before it takes any.

use std::collections::VecDeque;
use std::io::Read;

use super::claim::{Claim, Found};
use super::codes::gnome;
use super::markup::{self, Markup, Piece};
use super::normalise::{normalised, unquoted, without_forum_tags};
use super::source::{Decoded, MAX_TEXT_LINE_BYTES, Source};
use crate::engine::grid::Board;

/// A row that starts with one of these is damaged, and no comment.
const SPREADSHEET_ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

pub struct Line {
    pub number: usize,
    /// As it was written, less the marks of a quoted e-mail.
    pub raw: String,
    /// With its digits, blanks and frames in ASCII. It is empty if the line is too long for text.
    pub text: String,
    /// Stands in for tags of XML or HTML, and is what they hold.
    pub in_tags: Option<Vec<Found>>,
}

impl Line {
    fn new(number: usize, raw: &str) -> Self {
        let raw = unquoted(raw).to_owned();
        let mut text = String::new();
        if raw.len() <= MAX_TEXT_LINE_BYTES {
            text = normalised(&without_forum_tags(&raw)).into_owned();
        }
        Self { number, raw, text, in_tags: None }
    }

    pub fn is_text(&self) -> bool {
        self.in_tags.is_none()
    }

    pub fn is_too_long(&self) -> bool {
        self.raw.len() > MAX_TEXT_LINE_BYTES
    }

    pub fn is_empty(&self) -> bool {
        // Eight tabs are an empty row of a spreadsheet.
        let is_blank = self.text.trim().is_empty() && self.text.matches('\t').count() < 8;
        is_blank && self.is_text() && !self.is_too_long()
    }

    pub fn is_comment(&self) -> bool {
        let text = self.raw.trim_start_matches([' ', '\u{feff}']);
        (text.starts_with(['#', '%']) || text.starts_with("//"))
            && !SPREADSHEET_ERRORS.iter().any(|error| text.starts_with(error))
            && gnome::read(text).is_none()
    }
}

/// The lines of any input.
pub type Lines<'a> = Lookahead<dyn Read + 'a>;

pub struct Lookahead<R: ?Sized> {
    /// The lines that have been looked at and not taken.
    ahead: VecDeque<Line>,
    /// Makes plain lines of XML or HTML, from its first tag on.
    markup: Option<Markup>,
    pub source: Source<R>,
}

impl<R: Read> Lookahead<Decoded<R>> {
    pub fn new(input: R) -> Self {
        Self { ahead: VecDeque::new(), markup: None, source: Source::new(input) }
    }
}

impl Lines<'_> {
    /// The line that many after the next. It may wait for input.
    pub fn peek(&mut self, offset: usize) -> Option<&Line> {
        while self.ahead.len() <= offset {
            let line = self.next_line()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(offset)
    }

    pub fn take(&mut self) -> Option<Line> {
        self.ahead.pop_front().or_else(|| self.next_line())
    }

    /// Takes the lines of a claim, and gives its finds.
    pub fn accept(&mut self, claim: Claim) -> Vec<Found> {
        self.ahead.drain(..claim.lines);
        claim.found
    }

    /// Whether a next line has at least begun to arrive.
    pub fn has_more_at_hand(&mut self) -> bool {
        !self.ahead.is_empty() || self.markup.is_some() || !self.source.at_hand().is_empty()
    }

    /// The next line, if it is at hand, has not been looked at, and is 81 digits and dots.
    pub fn bare_board(&mut self) -> Option<Board> {
        if self.ahead.is_empty() && self.markup.is_none() { self.source.bare_board() } else { None }
    }

    fn next_line(&mut self) -> Option<Line> {
        loop {
            match self.markup.as_mut().map(|markup| markup.next(&mut self.source)) {
                Some(Some(Piece::Text(number, text))) => return Some(Line::new(number, &text)),
                Some(Some(Piece::Read(number, found))) => {
                    return Some(Line { in_tags: Some(found), ..Line::new(number, "") });
                }
                _ => self.markup = None,
            }
            let raw = self.source.next_line()?;
            if !markup::starts_in(&raw) {
                return Some(Line::new(self.source.line, &raw));
            }
            self.markup = Some(Markup::new(self.source.line, &raw));
        }
    }
}
