//! The one reader.
//!
//! `source` makes lines of bytes, and `lines` lets a format look ahead in them. Each of [`FORMATS`]
//! is asked in turn whether the next lines are its own, and the first to make a [`Claim`] gets
//! them. What none claims is `prose`. `sequence` then relates each find to the one before it, so
//! that a solution is not another puzzle.
//!
//! To add a format, write a file like `sdk.rs` and list it in [`FORMATS`]. For a link or a code of
//! one word, write one like `codes/puzzlink.rs` and list it in `codes`.

mod archive;
mod brackets;
mod cell;
mod cell_list;
mod claim;
mod codes;
mod data;
mod grid;
mod interactive_solver;
mod line;
mod lines;
mod loose;
mod markup;
mod normalise;
mod one_line;
mod prose;
mod regions;
mod sdk;
mod sequence;
mod signature;
mod simple_sudoku;
mod solo_save;
mod source;

use std::io::{Chain, Cursor, Read};

use archive::Archive;
use claim::{Claim, Found};
use lines::{Lines, Lookahead};
use prose::Prose;
use sequence::Sequence;
use signature::Kind;
use source::Decoded;

#[cfg(feature = "pictures")]
use super::picture::read as read_picture;
use super::{Fault, Item, ReadError, Record};

/// Claims the next lines, or gives `None` and leaves them as they are.
type Format = fn(&mut Lines) -> Option<Claim>;

const FORMATS: [Format; 11] = [
    sdk::read,
    solo_save::read,
    interactive_solver::read,
    data::read,
    line::read,
    simple_sudoku::read,
    regions::read,
    grid::read_plain,
    loose::read,
    // What is left is read only to say what is wrong with it, or is a grid with odd labels.
    line::read_damaged,
    grid::read,
];

/// Reads every puzzle in `input`, in constant memory. It needs no buffering from the caller.
pub fn read<R: Read>(input: R) -> Reader<R> {
    Reader {
        unopened: Some(input),
        pictured: Vec::new().into_iter(),
        lines: None,
        found: Vec::new().into_iter(),
        prose: Prose::default(),
        archive: None,
        sequence: Sequence::default(),
    }
}

/// The puzzles of one input, in order. A bad record is one error and reading goes on; an input with
/// nothing in it that looks like a puzzle is one error too.
pub struct Reader<R> {
    /// The input until the first read, so that making a reader never blocks.
    unopened: Option<R>,
    pictured: std::vec::IntoIter<Result<Item, ReadError>>,
    /// The input, while it is text that has not ended.
    lines: Option<Lookahead<Decoded<Reopened<R>>>>,
    /// What is left of the last claim.
    found: std::vec::IntoIter<Found>,
    prose: Prose,
    /// The last header of a table of puzzles.
    archive: Option<Archive>,
    sequence: Sequence,
}

/// An input with its first bytes put back.
type Reopened<R> = Chain<Cursor<Vec<u8>>, R>;

#[cfg(not(feature = "pictures"))]
fn read_picture(_: impl Read) -> Vec<Result<Record, &'static str>> {
    vec![Err("this build was made without the feature `pictures`; type the puzzle in")]
}

impl<R: Read> Reader<R> {
    fn open(&mut self, mut input: R) -> Result<(), ReadError> {
        let head =
            signature::head(&mut input).map_err(|error| ReadError::at(1, Fault::from(error)))?;
        let kind = signature::kind(&head);
        let input = Cursor::new(head).chain(input);
        match kind {
            Kind::Text => self.lines = Some(Lookahead::new(input)),
            Kind::Refused(what) => return Err(ReadError::at(1, format!("this is {what}"))),
            Kind::Picture => {
                let items = read_picture(input).into_iter().map(|grid| match grid {
                    Ok(record) => Ok(Item::Puzzle(record)),
                    Err(cause) => Err(ReadError::at(0, cause)),
                });
                self.pictured = Vec::from_iter(items).into_iter();
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Item, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(input) = self.unopened.take()
            && let Err(error) = self.open(input)
        {
            return Some(Err(error));
        }
        loop {
            if let Some(settled) = self.found.find_map(|found| self.sequence.add(found)) {
                return Some(settled.into_item());
            }
            let Some(lines) = &mut self.lines else {
                return self
                    .sequence
                    .release()
                    .map(Found::into_item)
                    .or_else(|| self.pictured.next());
            };
            let lines: &mut Lines = lines;
            // Big batches are bare 81-character lines, which need none of the machinery.
            let bare = lines.bare_board();
            if self.sequence.is_holding() {
                if bare.is_some() || !lines.has_more_at_hand() && !self.sequence.awaits_more() {
                    return self.sequence.release().map(Found::into_item);
                }
            } else if let Some(givens) = bare {
                self.prose.note_find();
                self.sequence.passed_by(givens);
                let record = Record::new(cell::start(givens), None, lines.take_bare_board());
                return Some(Ok(Item::Puzzle(record)));
            }
            self.found = match next_row(lines, &mut self.prose, &mut self.archive) {
                Some(found) => found.into_iter(),
                None => {
                    let last = lines.failure().or_else(|| self.prose.excuse());
                    self.lines = None;
                    Vec::from_iter(last).into_iter()
                }
            };
        }
    }
}

/// Takes at least one line, unless the input has ended. Under a header it must give a puzzle.
fn next_row(
    lines: &mut Lines,
    prose: &mut Prose,
    archive: &mut Option<Archive>,
) -> Option<Vec<Found>> {
    let first = lines.peek(0)?;
    let number = first.number;
    let row = if first.is_comment() { String::new() } else { first.text.clone() };
    let found = next_finds(lines, prose)?;
    if found.is_empty()
        && let Some(header) = Archive::headed_by(&row)
    {
        *archive = Some(header);
    } else if let Some(fault) = archive.as_ref().and_then(|header| header.fault_in(&row, &found)) {
        return Some(prose.titled(vec![Found::fault(number, fault)]));
    }
    Some(found)
}

fn next_finds(lines: &mut Lines, prose: &mut Prose) -> Option<Vec<Found>> {
    let first = lines.peek(0)?;
    let mut claim = None;
    if first.is_text() && !first.is_empty() && !first.is_comment() {
        claim = FORMATS.iter().find_map(|format| format(lines));
    }
    let claim = claim.unwrap_or(Claim::of(1, []));
    if !claim.found.is_empty() {
        return Some(prose.titled(lines.accept(claim)));
    }
    // The lines hold nothing in their own format, but may have a grid's rows among their text.
    let mut found = Vec::new();
    for passed in 0..claim.lines {
        if passed > 0
            && let Some(rows) = loose::rows(lines)
        {
            found.extend(prose.titled(lines.accept(rows)));
            break;
        }
        found.extend(prose.pass(lines.take()?));
    }
    Some(found)
}
