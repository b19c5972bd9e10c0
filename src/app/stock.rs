//! One puzzle of each level, made in the background, so that a new game starts at once.

use std::time::Duration;

use super::desk::Desk;
use super::job::Job;
use super::screen::Next;
use crate::game::Game;
use crate::generate::{self, Generated, Random, Symmetry};
use crate::technique::Level;

/// The first frames come before any stock.
const SETTLING: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Stock {
    shelves: std::collections::BTreeMap<Level, Job<Generated>>,
    uptime: Duration,
    closed: bool,
}

impl Stock {
    /// Makes puzzles only when they are asked for, so that tests stay quick.
    #[cfg(test)]
    pub fn close(&mut self) {
        self.closed = true;
    }

    pub fn wake_in(&self) -> Option<Duration> {
        SETTLING.checked_sub(self.uptime).filter(|left| !left.is_zero())
    }
}

impl Desk {
    fn order(&mut self, level: Level) -> Job<Generated> {
        let mut random = Random::new(self.random.next_u64(), 0);
        self.work(move |budget| {
            generate::at_level(&mut random, level, Symmetry::default(), budget).map_err(|stopped| stopped.to_string())
        })
    }

    /// Fills the shelves one at a time, to leave a core free.
    pub(super) fn tend_stock(&mut self, elapsed: Duration) {
        self.stock.uptime = self.stock.uptime.saturating_add(elapsed);
        let missing = Level::ALL.iter().find(|level| !self.stock.shelves.contains_key(level));
        if let Some(&level) = missing.filter(|_| {
            !self.stock.closed && self.stock.uptime >= SETTLING && self.stock.shelves.values().all(Job::is_done)
        }) {
            let job = self.order(level);
            self.stock.shelves.insert(level, job);
        }
    }

    pub fn new_game(&mut self, level: Level) -> Next {
        let job = self.stock.shelves.remove(&level).unwrap_or_else(|| self.order(level));
        Next::after("Making a puzzle", job, move |puzzle, desk| desk.start(Game::at_level(&puzzle.givens, level)))
    }
}
