//! What kind of file some first bytes begin.

use std::io::{self, Read};

pub enum Kind {
    Text,
    Picture,
    /// A file that people take for a puzzle: what it is, and what to do.
    Refused(&'static str),
}

/// Reads no more than it must, since a pipe may be slow to give more.
pub fn head(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    input.by_ref().take(4).read_to_end(&mut head)?;
    if matches!(head[..], [b'R', b'I', b'F', b'F'] | [b'B', b'M', _, _] | [0, 0, 0, _]) {
        input.take(8).read_to_end(&mut head)?;
    }
    Ok(head)
}

pub fn kind(head: &[u8]) -> Kind {
    Kind::Refused(match head.split_at(head.len().min(4)) {
        (b"\x89PNG" | b"GIF8" | [0xff, 0xd8, 0xff, _], _)
        | (b"RIFF", [.., b'W', b'E', b'B', b'P'])
// Text may begin with BM, but never has the zeros that follow a bitmap's size.
| ([b'B', b'M', ..], [_, _, 0, 0, 0, 0, ..]) => {
            return Kind::Picture;
        }
        (_, b"ftypavif") => "an AVIF picture; save it as JPEG or PNG",
        (_, b"ftypheic" | b"ftypheix" | b"ftypmif1" | b"ftypmsf1" | b"ftyphevc") => {
            "a HEIC picture; save it as JPEG or PNG, or take a screenshot of it"
        }
        (b"II*\0" | b"MM\0*", _) => "a TIFF picture; save it as JPEG or PNG",
        (b"%PDF", _) => "a PDF; take a screenshot of the puzzle, or copy its digits as text",
        (b"PK\x03\x04", _) => {
            "a zip archive or an office document; unpack it, or save it as CSV or plain text"
        }
        (b"\xd0\xcf\x11\xe0", _) => "an office document; save it as CSV or plain text",
        ([0x1f, 0x8b, ..], _) => "a gzip archive; unpack it first",
        (b"\xff\xfe\0\0" | b"\0\0\xfe\xff", _) => "UTF-32 text; save it as UTF-8",
        _ => return Kind::Text,
    })
}
