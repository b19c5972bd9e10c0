//! What has been read and not yet handed out.

use std::collections::VecDeque;

use super::limits::MAX_PENDING_RECORDS;
use crate::engine::grid::{Board, Position, Puzzle};
use crate::exchange::{Item, ReadError, Record};

/// A result in a quarter of the room of an [`Item`], because one JSON array can hold very many.
pub struct Found {
    pub line: usize,
    pub title: Option<String>,
    pub what: What,
}

pub enum What {
    Givens(Board),
    Progress(Box<Position>),
    Save(String),
    Fault(String),
}

impl From<Result<Position, String>> for What {
    fn from(result: Result<Position, String>) -> Self {
        match result {
            Ok(position)
                if position == Position::start(Puzzle::classic(position.puzzle.givens)) =>
            {
                Self::Givens(position.puzzle.givens)
            }
            Ok(position) => Self::Progress(Box::new(position)),
            Err(message) => Self::Fault(message),
        }
    }
}

impl Found {
    pub fn position(&self) -> Option<Position> {
        match &self.what {
            What::Givens(givens) => Some(Position::start(Puzzle::classic(*givens))),
            What::Progress(position) => Some(*position.clone()),
            What::Save(_) | What::Fault(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Output {
    pub queue: VecDeque<Found>,
    /// Whether anything has been handed out, errors included.
    pub delivered: bool,
}

impl Output {
    pub fn push(&mut self, line: usize, title: Option<String>, what: impl Into<What>) {
        if self.queue.len() < MAX_PENDING_RECORDS {
            self.queue.push_back(Found { line, title, what: what.into() });
        } else if self.queue.len() == MAX_PENDING_RECORDS {
            let message =
                format!("more than {MAX_PENDING_RECORDS} records in one piece; write one a line");
            self.queue.push_back(Found { line, title: None, what: What::Fault(message) });
        }
    }

    pub fn fault(&mut self, line: usize, message: impl Into<String>) {
        self.push(line, None, What::Fault(message.into()));
    }

    pub fn pop(&mut self) -> Option<Result<Item, ReadError>> {
        let Found { line, title, what } = self.queue.pop_front()?;
        self.delivered = true;
        Some(match what {
            What::Givens(givens) => {
                Ok(Item::Puzzle(Record::new(Position::start(Puzzle::classic(givens)), title, line)))
            }
            What::Progress(position) => Ok(Item::Puzzle(Record::new(*position, title, line))),
            What::Save(json) => Ok(Item::Save { json, line }),
            What::Fault(message) => Err(ReadError { line, message }),
        })
    }
}
