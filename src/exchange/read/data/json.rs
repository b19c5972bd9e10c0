//! A JSON value that is unpacked one level at a time. No tree is built, so memory does not grow
//! with the proofs in a solver's output.

use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

/// The items that are kept of one list or object.
pub const MAX_ITEMS: usize = 400_000;

/// Tells the line of a value from its address in the document.
pub struct LineStarts {
    first: usize,
    start: usize,
    breaks: Vec<u32>,
}

impl LineStarts {
    pub fn new(document: &RawValue, first: usize) -> Self {
        let breaks = memchr::memchr_iter(b'\n', document.get().as_bytes()).map(|at| at as u32);
        Self { first, start: document.get().as_ptr().addr(), breaks: breaks.collect() }
    }
}

#[derive(Clone, Copy)]
pub struct Json<'a> {
    pub raw: &'a RawValue,
    /// How many lists and objects it is in.
    pub depth: usize,
    lines: &'a LineStarts,
}

pub enum Node<'a> {
    /// A string without its quotes, or any other scalar as it is written.
    Scalar(String),
    List(Vec<Json<'a>>),
    Object(Vec<(String, Json<'a>)>),
}

impl Node<'_> {
    pub fn len(&self) -> usize {
        match self {
            Self::Scalar(_) => 1,
            Self::List(items) => items.len(),
            Self::Object(members) => members.len(),
        }
    }
}

impl<'a> Json<'a> {
    pub fn new(raw: &'a RawValue, lines: &'a LineStarts) -> Self {
        Self { raw, depth: 0, lines }
    }

    fn inner(self, raw: &'a RawValue) -> Self {
        Self { raw, depth: self.depth + 1, ..self }
    }

    pub fn line(self) -> usize {
        let offset = self.raw.get().as_ptr().addr() - self.lines.start;
        self.lines.first + self.lines.breaks.partition_point(|&at| (at as usize) < offset)
    }

    pub fn scalar(self) -> Option<String> {
        let text = self.raw.get();
        (!text.starts_with(['[', '{']))
            .then(|| serde_json::from_str(text).unwrap_or_else(|_| text.into()))
    }

    pub fn node(self) -> Node<'a> {
        let unpacked = || self.raw.deserialize_any(self).unwrap_or(Node::List(Vec::new()));
        self.scalar().map_or_else(unpacked, Node::Scalar)
    }
}

impl<'a> Visitor<'a> for Json<'a> {
    type Value = Node<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Node<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some(raw) = list.next_element()? {
            items.extend((items.len() < MAX_ITEMS).then_some(self.inner(raw)));
        }
        Ok(Node::List(items))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Node<'a>, A::Error> {
        let mut members = Vec::new();
        while let Some((name, raw)) = object.next_entry()? {
            members.extend((members.len() < MAX_ITEMS).then_some((name, self.inner(raw))));
        }
        Ok(Node::Object(members))
    }
}
