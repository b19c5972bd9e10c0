//! The one reader. Bytes become lines (`source`), XML and HTML become plain lines (`markup`), and
//! `parser` hands each line to whatever can read it: `one_line` and `link` at once, `brackets` and
//! `nested` at the closing bracket, `block` and `table` at the end of a grid. `stray_rows` answers
//! for the rows that none of them takes. A picture goes to `picture` instead.

mod beside_text;
mod block;
mod brackets;
mod cell;
mod cell_list;
mod coach;
mod fpuzzles;
mod layout;
mod limits;
mod link;
mod markup;
mod nested;
mod normalise;
mod one_line;
mod output;
mod parser;
mod pencil;
mod row;
mod sections;
mod sentence;
mod signature;
mod solo;
mod source;
mod stray_rows;
mod table;
mod triples;
mod wrapped;

use std::io::{Cursor, Read};

use markup::Markup;
use parser::Parser;
use signature::Kind;
use source::Source;

#[cfg(feature = "pictures")]
use super::picture::read as read_picture;
use super::text::unreadable;
use super::{Item, ReadError, Record};
use crate::engine::grid::{Position, Puzzle};

/// Reads every puzzle in `input`, in constant memory. It needs no buffering from the caller.
pub fn read<R: Read>(input: R) -> Reader<R> {
    Reader {
        unopened: Some(input),
        pictured: Vec::new().into_iter(),
        source: Source::unopened(),
        markup: Markup::default(),
        parser: Parser::default(),
        ended: false,
    }
}

/// The puzzles of one input, in order. A bad record is one error and reading goes on; an input with
/// nothing in it that looks like a puzzle is one error too.
pub struct Reader<R> {
    /// The input until the first read, so that making a reader never blocks.
    unopened: Option<R>,
    pictured: std::vec::IntoIter<Result<Item, ReadError>>,
    source: Source<R>,
    markup: Markup,
    parser: Parser,
    ended: bool,
}

#[cfg(not(feature = "pictures"))]
fn read_picture(_: impl Read) -> Vec<Result<Record, &'static str>> {
    vec![Err("this build was made without the feature `pictures`; type the puzzle in")]
}

impl<R: Read> Reader<R> {
    fn open(&mut self, mut input: R) -> Result<(), ReadError> {
        let at_the_start = |message| ReadError { line: 1, message };
        let head = signature::head(&mut input).map_err(unreadable).map_err(at_the_start)?;
        match signature::kind(&head) {
            Kind::Text => self.source.open(head, input),
            Kind::Refused(what) => return Err(at_the_start(format!("this is {what}"))),
            Kind::Picture => {
                let records = read_picture(Cursor::new(head).chain(input));
                let items = records.into_iter().map(|record| match record {
                    Ok(record) => Ok(Item::Puzzle(record)),
                    Err(error) => Err(ReadError { line: 0, message: error.to_string() }),
                });
                self.pictured = items.collect::<Vec<_>>().into_iter();
                self.ended = true;
            }
        }
        Ok(())
    }

    fn advance(&mut self) {
        match self.source.next_line() {
            Ok(Some((line, text))) => {
                let text = normalise::forum_table_as_html(&text);
                if self.markup.wants(&text) {
                    self.markup.feed(line, &text, &mut self.parser);
                } else {
                    self.parser.feed(line, &text);
                }
            }
            Ok(None) => self.end(None),
            Err(error) => self.end(Some(error)),
        }
    }

    fn end(&mut self, error: Option<ReadError>) {
        self.ended = true;
        self.markup.finish(&mut self.parser);
        self.parser.finish(error);
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Item, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(Err(error)) = self.unopened.take().map(|input| self.open(input)) {
            self.ended = true;
            return Some(Err(error));
        }
        loop {
            if let Some(item) = self.parser.out.pop() {
                return Some(item);
            }
            if self.ended {
                return self.pictured.next();
            }
            // Big batches are bare 81-character lines, which need none of the machinery.
            if self.parser.is_idle()
                && !self.markup.is_active()
                && let Some((line, givens)) = self.source.bare_board()
            {
                self.parser.passed_by(givens);
                return Some(Ok(Item::Puzzle(Record::new(
                    Position::start(Puzzle::classic(givens)),
                    None,
                    line,
                ))));
            }
            self.advance();
        }
    }
}
