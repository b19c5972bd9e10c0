//! XML and HTML. The files of other programs and lists of cells are read here; tables and other
//! text become plain lines, for the other formats to read.

mod cells;
mod ksudoku;
mod opensudoku;
mod tags;

use std::collections::VecDeque;

use super::claim::{Found, Role};
use super::normalise::unquoted;
use super::source::{AnySource, MAX_TEXT_LINE_BYTES};
use super::{codes, one_line};
use crate::exchange::{Fault, extra_rules};
use cells::Cells;
use opensudoku::Collection;
use tags::{Element, Tag, Tags, is_forum_table, starts_tag};

/// Tags that sit inside a line of text. Any other ends the line.
const INLINE: [&str; 14] = [
    "a", "b", "i", "u", "em", "strong", "span", "font", "code", "tt", "big", "small", "wbr", "mark",
];
/// Elements whose content is never the puzzle.
const OPAQUE: [&str; 6] = ["script", "style", "select", "solution", "solved", "answer"];

/// The most puzzles that the links of one line or row give.
const MAX_LINKS: usize = 400_000;

/// What the tags amount to, with its line.
pub enum Piece {
    Text(usize, String),
    /// What has been read from them. With no finds it only ends a grid.
    Read(usize, Vec<Found>),
}

pub fn starts_in(line: &str) -> bool {
    if !line.contains('<') {
        return is_forum_table(line);
    }
    let line = unquoted(line).trim_start();
    let is_json = line.starts_with(['{', '[', '"', '#', '%']);
    starts_tag(line) && !line.starts_with("</")
        || !is_json && ["<table", "<pre", "<br"].iter().any(|tag| line.contains(tag))
}

/// A row of a table, whose cells are in the text with tabs between them.
struct TableRow {
    line: usize,
    cells: usize,
}

pub struct Markup {
    tags: Tags,
    ready: VecDeque<Piece>,
    /// The plain line so far.
    text: String,
    row: Option<TableRow>,
    /// How many `div`s are open, counting from the latest with the class `row`.
    divs_in_row: usize,
    /// The puzzles in the addresses of this line's links.
    linked: Vec<Found>,
    cells: Cells,
    collection: Option<Collection>,
    /// Plain text follows from the next line on.
    is_closed: bool,
    has_ended: bool,
}

impl Markup {
    pub fn new(line: usize, raw: &str) -> Self {
        Self {
            tags: Tags::new(line, raw),
            ready: VecDeque::from([Piece::Read(line, Vec::new())]),
            text: String::new(),
            row: None,
            divs_in_row: 0,
            linked: Vec::new(),
            cells: Cells::default(),
            collection: None,
            is_closed: false,
            has_ended: false,
        }
    }

    /// Gives `None` at the end of the input, or of an OpenSudoku file within it.
    pub fn next(&mut self, source: &mut AnySource) -> Option<Piece> {
        while self.ready.is_empty() && !self.has_ended {
            if let Some(collection) = &mut self.collection {
                let game = collection.next_game(&mut self.tags, source);
                if collection.has_ended {
                    self.is_closed = true;
                    self.collection = None;
                }
                self.read(game);
                continue;
            }
            match self.tags.next(source) {
                Some(Tag::Start(element)) => self.start(&element, source),
                Some(Tag::End(name)) => self.end(&name),
                Some(Tag::Text(text)) => self.write(&text),
                Some(Tag::Break { was_empty }) => {
                    self.break_line();
                    if was_empty && self.row.is_none() {
                        self.ready.push_back(Piece::Text(self.tags.line, String::new()));
                    }
                    self.has_ended = self.is_closed;
                }
                None => self.has_ended = true,
            }
            if self.has_ended {
                self.end_row();
                let cells = self.cells.finish();
                self.read(cells);
                let unclosed = self.tags.unclosed();
                self.read(unclosed);
            }
        }
        self.ready.pop_front()
    }

    fn read(&mut self, found: Option<Found>) {
        self.ready.extend(found.map(|found| Piece::Read(found.line, vec![found])));
    }

    fn write(&mut self, text: &str) {
        if self.text.len() <= MAX_TEXT_LINE_BYTES {
            let tab = if self.row.is_some() { " " } else { "\t" };
            self.text.push_str(&text.replace('\t', tab));
        }
    }

    /// Ends the plain line, unless it is a row of a table, which only its tags can end.
    fn break_line(&mut self) {
        if self.row.is_none() {
            let text = std::mem::take(&mut self.text);
            if !text.trim().is_empty() {
                self.ready.push_back(Piece::Text(self.tags.line, text));
            }
            self.ready.extend(self.linked.drain(..).map(|link| Piece::Read(link.line, vec![link])));
        }
    }

    fn end_row(&mut self) {
        if let Some(row) = self.row.take() {
            self.ready.push_back(Piece::Text(row.line, std::mem::take(&mut self.text)));
            // The links in the cells of a grid are its moves.
            if row.cells >= 9 {
                self.linked.clear();
            }
        }
        self.break_line();
    }

    /// Follows a table that is made of `div`s, and tells whether this one is a cell of it.
    fn start_div(&mut self, div: &Element) -> bool {
        let has_class =
            |wanted| div.get("class").unwrap_or("").split([' ', '-', '_']).any(|own| own == wanted);
        let is_cell = self.divs_in_row == 1 && has_class("cell");
        // Pages lay out all sorts of things in rows, so one is a table's only from its first cell.
        if is_cell && self.row.is_none() {
            self.break_line();
            self.row = Some(TableRow { line: self.tags.line, cells: 0 });
        }
        if self.row.is_none() && has_class("row") {
            self.divs_in_row = 1;
        } else if self.divs_in_row > 0 {
            self.divs_in_row += 1;
        }
        is_cell
    }

    fn start(&mut self, element: &Element, source: &mut AnySource) {
        let line = element.line;
        let is_div = element.name == "div" && element.has_content;
        let name = if is_div && self.start_div(element) { "td" } else { element.name.as_str() };
        self.is_closed = false;
        match (name, &mut self.row) {
            (_, None) if cells::described(element).is_some() => {
                self.break_line();
                self.text = self.cells.add(element, &mut self.tags, source);
                self.divs_in_row -= usize::from(is_div && self.divs_in_row > 0);
            }
            ("opensudoku" | "opensudoku2", _) if element.has_content => {
                self.collection = Some(Collection::default())
            }
            ("ksudoku", _) if element.has_content => {
                let game = Found::new(ksudoku::read(&mut self.tags, source));
                self.read(Some(game.at(line)));
            }
            ("tr" | "row", _) => {
                self.end_row();
                self.row = element.has_content.then_some(TableRow { line, cells: 0 });
            }
            ("td" | "th" | "cell", Some(row)) => {
                row.cells += 1;
                if row.cells > 1 && self.text.len() <= MAX_TEXT_LINE_BYTES {
                    self.text.push('\t');
                }
                self.write(&cells::as_field(element));
            }
            ("input", Some(_)) if element.get("type") != Some("hidden") => {
                self.write(&cells::as_field(element))
            }
            // What a picture shows is unknown, and it must not pass for a blank.
            ("img", Some(_)) => self.write(element.get("alt").unwrap_or("image")),
            ("a", _) if self.linked.len() < MAX_LINKS => {
                let address = element.get("href").filter(|href| href.len() <= MAX_TEXT_LINE_BYTES);
                let found = address.and_then(|href| codes::in_link(href, one_line::first_puzzle));
                self.linked.extend(found.map(|found| found.at(line).with_role(Role::Link)));
            }
            _ if OPAQUE.contains(&name) && element.has_content => {
                self.tags.skip_to_end(name, source)
            }
            _ if INLINE.contains(&name) || OPAQUE.contains(&name) => {}
            _ => {
                self.break_line();
                self.read(opensudoku::in_attribute(element).map(|found| found.at(line)));
                let rule = stated_rule(element).map(|fault| Found::fault(line, fault));
                self.read(rule.map(|rule| rule.with_role(Role::Rule)));
            }
        }
    }

    fn end(&mut self, name: &str) {
        let cells = self.cells.after_end_of(name);
        self.read(cells);
        match name {
            "tr" | "row" => self.end_row(),
            "div" if self.divs_in_row == 1 => {
                self.divs_in_row = 0;
                self.end_row();
            }
            "table" | "pre" | "html" => {
                self.end_row();
                self.ready.push_back(Piece::Read(self.tags.line, Vec::new()));
            }
            _ if INLINE.contains(&name) => {}
            _ => {
                self.divs_in_row -= usize::from(name == "div" && self.divs_in_row > 0);
                self.break_line();
            }
        }
    }
}

/// The refusal for an element such as `<cage sum="7">` or `<sudoku variant="killer">`.
fn stated_rule(element: &Element) -> Option<Fault> {
    // A wrapper such as `<cages>` may be empty.
    if extra_rules::is_rule_name(&element.name) && !element.name.ends_with('s') {
        return Some(extra_rules::with(&element.name));
    }
    if !["sudoku", "puzzle", "game", "grid", "board"].contains(&element.name.as_str()) {
        return None;
    }
    let mut attributes = element.attributes.iter();
    attributes.find_map(|(name, value)| extra_rules::in_value(name, &value.as_str().into()))
}
