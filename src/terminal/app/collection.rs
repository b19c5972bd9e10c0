//! Reads what was pasted or named on the command line: one puzzle, a saved game, or many.

use std::io::Read;
use std::sync::Arc;

use jiff::civil::Date;

use crate::engine::grid::{Board, Position, Puzzle};
use crate::exchange::sighting::Sighting;
use crate::exchange::{self, ReadError};
use crate::play::Game;
use crate::play::save::Opened;

/// The most puzzles that the picker takes from one input: about 100 MB of memory.
const MOST_PUZZLES: usize = 1_000_000;

/// One puzzle of many, kept small.
pub struct Entry {
    pub givens: Board,
    /// Only if there is more to it than its givens.
    more: Option<Box<Opened>>,
}

impl Entry {
    pub fn position(&self) -> Position {
        self.more.as_ref().map_or(Position::start(Puzzle::classic(self.givens)), |more| {
            more.record.position.clone()
        })
    }

    pub fn title(&self) -> Option<&str> {
        self.more.as_ref()?.record.title.as_deref()
    }

    pub fn sighting(&self) -> Option<&Arc<Sighting>> {
        self.more.as_ref()?.record.sighting.as_ref()
    }

    pub fn is_save(&self) -> bool {
        self.more.as_ref().is_some_and(|more| more.game.is_some())
    }

    pub fn game(&self) -> Game {
        self.more.clone().map_or_else(|| Game::new(&self.position()), |more| more.into_game())
    }
}

pub struct Collection {
    pub name: String,
    pub entries: Vec<Entry>,
}

/// An input that has at least one puzzle.
pub struct Opening {
    pub collection: Collection,
    /// What could not be read, if anything.
    pub warning: Option<String>,
}

impl Opening {
    /// Fails with the first fault if nothing in the input can be read.
    pub fn read(name: &str, bytes: impl Read) -> Result<Self, ReadError> {
        let mut entries = Vec::new();
        let mut first_fault = None;
        let mut faults = 0;
        for item in exchange::read(bytes).take(MOST_PUZZLES) {
            match item.and_then(Opened::new) {
                Ok(opened) => {
                    let record = &opened.record;
                    let givens = opened.record.position.puzzle.givens;
                    let bare = opened.game.is_none()
                        && record.title.is_none()
                        && record.sighting.is_none()
                        && !record.position.has_progress();
                    entries.push(Entry { givens, more: (!bare).then(|| Box::new(opened)) });
                }
                Err(fault) => (faults, first_fault) = (faults + 1, first_fault.or(Some(fault))),
            }
        }
        let warning = match first_fault {
            Some(fault) if entries.is_empty() => return Err(fault),
            Some(fault) => Some(format!("{faults} could not be read; the first is at {fault}.")),
            None => (entries.len() == MOST_PUZZLES)
                .then(|| format!("Only the first {MOST_PUZZLES} puzzles are listed.")),
        };
        Ok(Self { collection: Collection { name: name.into(), entries }, warning })
    }

    pub fn entries(&self) -> &[Entry] {
        &self.collection.entries
    }
}

pub fn daily_game(today: Date) -> Game {
    Game::daily(
        today.to_string(),
        today.duration_since(jiff::civil::date(1970, 1, 1)).as_hours() / 24,
    )
}
