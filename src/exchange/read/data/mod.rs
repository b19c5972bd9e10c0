//! Puzzles in JSON, and in the array literals of Python, C, numpy and their like.

mod json;
mod keys;
mod list;
mod literal;
mod object;

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::brackets::{Nesting, opening};
use super::cell::{has_digit, is_mask};
use super::claim::{Claim, Content, Found, Role};
use super::lines::{Line, Lines};
use super::loose;
use super::normalise::normalised;
use super::source::{MAX_DOCUMENT_BYTES, MAX_TEXT_LINE_BYTES};
use crate::engine::grid::Board;
use crate::exchange::extra_rules;
use crate::exchange::fault::{Fault, malformed};
use crate::exchange::text::quoted;
use json::{Json, LineStarts, MAX_ITEMS, Node};
use keys::Key;

/// A proof by nested cases, in this program's own JSON, is the deepest thing expected.
const MAX_DEPTH: usize = 256;
/// A value is scanned once for each level that it is in, so a long one must not lie deep.
const MAX_LONG_DEPTH: usize = 16;
/// A shorter string holds no puzzle.
const MIN_PUZZLE_BYTES: usize = 30;

/// The text from an opening bracket to its partner.
#[derive(Default)]
struct Document {
    line: usize,
    /// The name that it is assigned to, if any.
    name: String,
    text: String,
    nesting: Nesting,
    /// Where it ends in its last line, unless it is cut short.
    end: Option<usize>,
}

pub fn read(lines: &mut Lines) -> Option<Claim> {
    let mut claim = Claim::of(1, []);
    let mut is_one_line = true;
    // Where the unread part of the claim's last line starts.
    let mut rest = 0;
    while let Some(last) = lines.peek(claim.lines - 1)
        && let Some(start) = opening(&last.raw[rest..])
    {
        let mut document = Document::new(last.number, &last.raw[rest..rest + start]);
        document.add(&last.raw[rest + start..]);
        rest += start;
        while document.end.is_none()
            && let Some(next) = lines.peek(claim.lines).filter(|next| document.goes_on_in(next))
        {
            document.add(&next.raw);
            is_one_line = false;
            rest = 0;
            // So much is no loose text, and need not be kept for another look.
            if document.text.len() > MAX_TEXT_LINE_BYTES {
                lines.accept(Claim::of(std::mem::take(&mut claim.lines), []));
            }
            claim.lines += 1;
        }
        let end = document.end;
        let found = document.read();
        if claim.found.is_empty() {
            claim.found = found;
        } else {
            claim.found.extend(found);
        }
        let Some(end) = end else { break };
        rest += end;
    }
    (!claim.found.is_empty() || !is_one_line).then_some(claim)
}

impl Document {
    /// `before` is the text of the line up to the bracket.
    fn new(line: usize, before: &str) -> Self {
        let target = before.split_once('=').map_or("", |(target, _)| target);
        let mut words = target.split(':').next().unwrap_or("").split_whitespace();
        Self { line, name: words.next_back().unwrap_or("").to_owned(), ..Self::default() }
    }

    fn add(&mut self, line: &str) {
        self.end = self.nesting.end_in(line);
        if self.text.len() <= MAX_DOCUMENT_BYTES {
            self.text.push_str(&line[..self.end.unwrap_or(line.len())]);
            self.text.extend(self.end.is_none().then_some('\n'));
        }
    }

    /// In a file with a record on each line, the next record shows that this one was cut short.
    fn goes_on_in(&self, line: &Line) -> bool {
        let expects_value = || self.text.trim_end().ends_with(['[', ',', ':']);
        let starts_object = self.text.starts_with('{') && line.raw.starts_with("{\"");
        let is_record =
            (starts_object || Board::from_line(&line.raw).is_some()) && !expects_value();
        let is_save = starts_object && line.raw.starts_with("{\"format\"");
        line.is_text() && !is_record && !is_save
    }

    fn excess(&self) -> Option<String> {
        let most = MAX_DOCUMENT_BYTES >> 20;
        if self.text.len() > MAX_DOCUMENT_BYTES {
            return Some(format!("the brackets hold more than {most} MB; write one puzzle a line"));
        }
        let is_deep = self.nesting.deepest > MAX_DEPTH;
        is_deep.then(|| format!("the brackets are nested more than {MAX_DEPTH} deep"))
    }

    fn read(self) -> Vec<Found> {
        if let Some(limit) = self.excess() {
            return vec![Found::fault(self.line, Fault::TooLarge(limit))];
        }
        let mut found = match serde_json::from_str(&self.text) {
            Ok(json) => read_json(json, self.line),
            Err(_) if self.end.is_none() => {
                let fault =
                    malformed!("the bracket that starts {} is never closed", quoted(&self.text));
                return vec![Found::fault(self.line, fault)];
            }
            Err(_) => match serde_json::from_str(&literal::to_json(&self.text)) {
                Ok(json) => read_json(json, self.line),
                Err(error) => vec![Found::fault(
                    self.line,
                    malformed!("the brackets cannot be read: {error}"),
                )],
            },
        };
        if extra_rules::is_rule_name(&self.name) && found.is_empty() && has_digit(&self.text) {
            found
                .push(Found::fault(self.line, extra_rules::with(&self.name)).with_role(Role::Rule));
        } else if let [only] = &mut found[..]
            && !self.name.is_empty()
        {
            only.role =
                if Key::of(&self.name).is_progress() { Role::Progress } else { Role::Variable };
        }
        found
    }
}

/// The finds of a whole document, with each game in progress given to the puzzle of its id.
fn read_json(raw: &RawValue, line: usize) -> Vec<Found> {
    let mut found = finds_in(Json::new(raw, &LineStarts::new(raw, line)));
    let mut places: BTreeMap<_, usize> = BTreeMap::new();
    let mut kept = 0;
    for index in 0..found.len() {
        let (earlier, later) = found.split_at_mut(index);
        let next = &mut later[0];
        let id = next.id.take();
        if next.role == Role::Progress
            && let Some(puzzle) = places.get(&id).map(|&place| &mut earlier[place])
            // The position of a puzzle that has been refused must not pass for a classic one.
            && (puzzle.resume(next) || puzzle.givens().is_none() && id.is_some())
        {
            continue;
        } else if next.givens().is_some_and(|board| is_mask(&board)) {
            next.content = Content::Fault(Fault::Mask);
        } else if matches!(next.role, Role::Progress | Role::Rule) {
            next.role = Role::Puzzle;
        }
        places.insert(id, kept);
        found.swap(kept, index);
        kept += 1;
    }
    found.truncate(kept);
    found
}

fn finds_in(json: Json) -> Vec<Found> {
    if json.depth > MAX_LONG_DEPTH && json.raw.get().len() > MAX_TEXT_LINE_BYTES {
        let limit = format!("a long list is nested more than {MAX_LONG_DEPTH} deep");
        return vec![Found::fault(json.line(), Fault::TooLarge(limit))];
    }
    let node = json.node();
    let mut found: Vec<_> = match &node {
        Node::Scalar(text) if (MIN_PUZZLE_BYTES..=MAX_TEXT_LINE_BYTES).contains(&text.len()) => {
            let found = loose::in_text(&normalised(text)).into_iter();
            found.map(|found| found.at(json.line()).with_role(Role::Board)).collect()
        }
        Node::Scalar(_) => Vec::new(),
        Node::List(items) => match list::read(json.line(), items) {
            Some(found) => vec![found],
            None => items.iter().copied().flat_map(finds_in).collect(),
        },
        Node::Object(members) => object::read(json, members, finds_in),
    };
    if node.len() == MAX_ITEMS {
        let limit = format!("{MAX_ITEMS} or more records in one piece; write one a line");
        found.push(Found::fault(json.line(), Fault::TooLarge(limit)));
    }
    found
}
