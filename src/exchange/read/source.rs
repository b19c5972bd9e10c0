//! Bytes to numbered lines of text, whatever the line ends.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::claim::Found;
use crate::engine::grid::Board;
use crate::exchange::fault::{Fault, malformed};
use crate::exchange::text::decoded;

/// The longest line, and the largest JSON value or tag: these are held in memory whole.
pub const MAX_DOCUMENT_BYTES: usize = 32 << 20;
/// The longest line outside JSON and XML.
pub const MAX_TEXT_LINE_BYTES: usize = 64 << 10;
const CHUNK_BYTES: usize = 64 << 10;

pub type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

/// A source of any input.
pub type AnySource<'a> = Source<dyn Read + 'a>;

pub struct Source<R: ?Sized> {
    /// The number of the last line that was asked for.
    pub line: usize,
    /// What ended the input early.
    pub failure: Option<Found>,
    has_ended: bool,
    /// The last line ended in CR. Whether LF follows is found out later, so as not to wait for it
    /// on a pipe.
    after_return: bool,
    bytes: BufReader<R>,
}

impl<R: Read> Source<Decoded<R>> {
    pub fn new(input: R) -> Self {
        let bytes = BufReader::with_capacity(CHUNK_BYTES, decoded(input));
        Self { line: 0, failure: None, has_ended: false, after_return: false, bytes }
    }
}

impl AnySource<'_> {
    /// What can be had without waiting.
    pub fn at_hand(&mut self) -> &[u8] {
        if self.after_return
            && let Some(&next) = self.bytes.buffer().first()
        {
            self.after_return = false;
            self.bytes.consume(usize::from(next == b'\n'));
        }
        if self.has_ended { &[] } else { self.bytes.buffer() }
    }

    /// The next line, if it is at hand and is 81 digits and dots.
    pub fn bare_board(&mut self) -> Option<Board> {
        let (ending, cells) = self.at_hand().get(..82)?.split_last()?;
        // A first dot so late may be a full stop, or a spreadsheet's decimal point.
        let is_in_doubt =
            cells[79..].contains(&b'.') && memchr::memchr(b'.', &cells[..79]).is_none();
        if !matches!(ending, b'\n' | b'\r') || is_in_doubt {
            return None;
        }
        Board::from_line(std::str::from_utf8(cells).ok()?)
    }

    /// Takes the line that [`Self::bare_board`] has shown, and gives its number.
    pub fn take_bare_board(&mut self) -> usize {
        self.after_return = self.bytes.buffer()[81] == b'\r';
        self.bytes.consume(82);
        self.line += 1;
        self.line
    }

    /// A byte that is not UTF-8 becomes U+FFFD, which is no cell.
    pub fn next_line(&mut self) -> Option<String> {
        if self.has_ended {
            return None;
        }
        self.line += 1;
        let mut bytes = Vec::new();
        self.failure = self.read_line(&mut bytes).err().map(|fault| Found::fault(self.line, fault));
        self.has_ended |= self.failure.is_some();
        if self.failure.is_some() || self.has_ended && bytes.is_empty() {
            return None;
        }
        let text = String::from_utf8(bytes);
        Some(text.unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
    }

    fn read_line(&mut self, line: &mut Vec<u8>) -> Result<(), Fault> {
        while !self.has_ended {
            match self.bytes.fill_buf() {
                Ok(buffer) => self.has_ended = buffer.is_empty(),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
            let buffer = self.at_hand();
            let length = memchr::memchr3(b'\n', b'\r', 0, buffer).unwrap_or(buffer.len());
            let ending = buffer.get(length).copied();
            line.extend(&buffer[..length]);
            self.bytes.consume(length + usize::from(ending.is_some()));
            if ending == Some(0) {
                return Err(malformed!("this is binary data, not text"));
            } else if ending.is_some() {
                self.after_return = ending == Some(b'\r');
                break;
            } else if line.len() > MAX_DOCUMENT_BYTES {
                let most = MAX_DOCUMENT_BYTES >> 20;
                let limit = format!("the line is longer than {most} MB; reading stops here");
                return Err(Fault::TooLarge(limit));
            }
        }
        Ok(())
    }
}
