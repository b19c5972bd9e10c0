//! The tags of XML or HTML, one at a time and never matched up, so that a file of any size streams
//! and sloppy HTML does no harm.

use html_escape::decode_html_entities;
use quick_xml::events::{BytesStart, Event};

use crate::exchange::fault::malformed;
use crate::exchange::read::claim::Found;
use crate::exchange::read::normalise::unquoted;
use crate::exchange::read::source::{AnySource, MAX_DOCUMENT_BYTES};
use crate::exchange::text::quoted;

const MAX_ATTRIBUTES: usize = 64;

pub enum Tag {
    Start(Element),
    End(String),
    Text(String),
    /// The end of a line, and whether that had nothing on it.
    Break {
        was_empty: bool,
    },
}

/// Its name and those of its attributes are in lower case.
pub struct Element {
    pub line: usize,
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub has_content: bool,
}

impl Element {
    fn new(line: usize, start: &BytesStart, has_content: bool) -> Self {
        let mut all = start.html_attributes();
        let attributes = all.with_checks(false).take(MAX_ATTRIBUTES).flatten().map(|own| {
            (own.key.as_ref().to_ascii_lowercase(), decode_html_entities(&own.value).into_owned())
        });
        let name = start.local_name().as_ref().to_ascii_lowercase();
        Self { line, name, attributes: attributes.collect(), has_content }
    }

    pub fn get(&self, wanted: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str())
    }
}

/// The part of the input that has been read and not yet made into tags.
pub struct Tags {
    /// The line of the last tag.
    pub line: usize,
    text: String,
    at: usize,
    after_break: bool,
    /// A tag that has been put back.
    pub returned: Option<Tag>,
}

/// Whether the text starts with a tag, as opposed to `a < b`, `<https://link>` or `<name@host>`.
pub fn starts_tag(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('<') else { return false };
    let name = rest.strip_prefix('/').unwrap_or(rest);
    let after =
        name.trim_start_matches(|next: char| next.is_ascii_alphanumeric() || "-_:".contains(next));
    let ends_well =
        after.is_empty() || after.starts_with([' ', '\t', '\n', '>']) || after.starts_with("/>");
    let is_declaration =
        ["?", "!--", "![CDATA[", "!DOCTYPE", "!doctype"].iter().any(|mark| rest.starts_with(mark));
    is_declaration || name.starts_with(|first: char| first.is_ascii_alphabetic()) && ends_well
}

/// Whether this is a line of a forum's table, which has square brackets for those of HTML.
pub fn is_forum_table(line: &str) -> bool {
    let start = line.trim_start().get(..4).unwrap_or("");
    ["[tab", "[tr]", "[td]", "[/tr", "[/ta"].iter().any(|tag| tag.eq_ignore_ascii_case(start))
}

impl Tags {
    pub fn new(line: usize, raw: &str) -> Self {
        let mut tags =
            Self { line, text: String::new(), at: 0, after_break: false, returned: None };
        tags.add(raw);
        tags
    }

    fn add(&mut self, raw: &str) {
        self.text.drain(..std::mem::take(&mut self.at));
        if is_forum_table(raw) {
            self.text.push_str(&raw.replace('[', "<").replace(']', ">"));
        } else {
            self.text.push_str(unquoted(raw));
        }
        self.text.push('\n');
    }

    /// At the end of the input, the fault of a tag that is cut short. It is given once.
    pub fn unclosed(&mut self) -> Option<Found> {
        let fault = malformed!("the tag {} is never closed", quoted(self.rest()));
        let is_unclosed = !self.rest().is_empty();
        self.at = self.text.len();
        is_unclosed.then(|| Found::fault(self.line, fault))
    }

    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    /// Passes over everything up to the end tag of an element.
    pub fn skip_to_end(&mut self, name: &str, source: &mut AnySource) {
        let end = format!("</{name}");
        loop {
            let rest = self.rest();
            let is_end = |at: &usize| {
                rest.get(*at..at + end.len()).is_some_and(|tag| tag.eq_ignore_ascii_case(&end))
            };
            let found = memchr::memchr_iter(b'<', rest.as_bytes()).find(is_end);
            self.advance(found.unwrap_or(rest.len()));
            let more = if found.is_none() { source.next_line() } else { None };
            let Some(more) = more else { return };
            self.add(&more);
        }
    }

    fn advance(&mut self, length: usize) {
        self.line += self.rest()[..length].matches('\n').count();
        self.at += length;
    }

    pub fn next(&mut self, source: &mut AnySource) -> Option<Tag> {
        if let Some(tag) = self.returned.take() {
            return Some(tag);
        }
        loop {
            if self.rest().is_empty() {
                self.add(&source.next_line()?);
            }
            let starts_line = std::mem::take(&mut self.after_break);
            self.line += usize::from(starts_line);
            let rest = self.rest();
            let mut stops = memchr::memchr2_iter(b'<', b'\n', rest.as_bytes());
            let stop = stops.find(|&at| rest[at..].starts_with('\n') || starts_tag(&rest[at..]));
            let (text, after) = rest.split_at(stop.unwrap_or(rest.len()));
            if after.starts_with('\n') && text.trim().is_empty() {
                self.at += text.len() + 1;
                self.after_break = true;
                return Some(Tag::Break { was_empty: starts_line });
            } else if !text.is_empty() {
                let tag = Tag::Text(decode_html_entities(&text.replace("]]>", "")).into_owned());
                self.at += text.len();
                return Some(tag);
            } else if let Some(tag) = self.tag(source)? {
                return Some(tag);
            }
        }
    }

    /// Takes the tag that is next, which may be of no interest. It fails if that is never closed.
    fn tag(&mut self, source: &mut AnySource) -> Option<Option<Tag>> {
        const DATA: &str = "<![CDATA[";
        if self.rest().starts_with(DATA) {
            self.at += DATA.len();
            return Some(None);
        }
        loop {
            let mut parser = quick_xml::Reader::from_str(self.rest());
            parser.config_mut().allow_unmatched_ends = true;
            let tag = match parser.read_event() {
                Ok(Event::Start(start)) => Some(Tag::Start(Element::new(self.line, &start, true))),
                Ok(Event::Empty(start)) => Some(Tag::Start(Element::new(self.line, &start, false))),
                Ok(Event::End(end)) => {
                    Some(Tag::End(end.local_name().as_ref().to_ascii_lowercase()))
                }
                Ok(_) | Err(quick_xml::Error::IllFormed(_)) => None,
                Err(_) => {
                    self.read_more(source)?;
                    continue;
                }
            };
            let length = (parser.buffer_position() as usize).max(1);
            self.advance(if self.rest().is_char_boundary(length) {
                length
            } else {
                self.rest().len()
            });
            return Some(tag);
        }
    }

    /// Doubles the text of a long tag, so that a huge one is not parsed once for each line.
    fn read_more(&mut self, source: &mut AnySource) -> Option<()> {
        let length = self.rest().len();
        let wanted = if length < 1024 { length + 1 } else { (2 * length).min(MAX_DOCUMENT_BYTES) };
        while self.rest().len() < wanted
            && let Some(more) = source.next_line()
        {
            self.add(&more);
        }
        (self.rest().len() > length).then_some(())
    }
}
