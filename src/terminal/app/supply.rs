//! Where the next puzzle can come from. One of each level is made in the background, so that a game
//! starts at once.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use super::collection::Collection;
use super::effects::Effects;
use super::job::Job;
use crate::engine::generate::{self, Generated, Random, Symmetry};
use crate::engine::technique::Level;

/// The first frames come before any puzzle is made.
const SETTLING: Duration = Duration::from_millis(300);

pub struct Supply {
    /// The file of many puzzles that was opened last.
    pub collection: Option<Rc<Collection>>,
    /// What the text box held when it was closed.
    pub unopened_text: String,
    random: Random,
    ready: BTreeMap<Level, Job<Generated>>,
    uptime: Duration,
}

impl Supply {
    pub fn new(seed: u64) -> Self {
        Self {
            collection: None,
            unopened_text: String::new(),
            random: Random::new(seed, 0),
            ready: BTreeMap::new(),
            uptime: Duration::ZERO,
        }
    }

    pub fn seed(&mut self) -> u64 {
        self.random.next_u64()
    }

    /// The puzzle that is ready or under way, or else a new one.
    pub fn take(&mut self, level: Level, effects: &mut Effects) -> Job<Generated> {
        self.ready.remove(&level).unwrap_or_else(|| {
            let mut random = Random::new(self.seed(), 0);
            effects.work(move |control| {
                Ok(generate::at_level(&mut random, level, Symmetry::default(), control)?)
            })
        })
    }

    /// Makes the puzzles one at a time, to leave a core free.
    pub fn tick(&mut self, elapsed: Duration, effects: &mut Effects) {
        self.uptime = self.uptime.saturating_add(elapsed);
        if self.uptime >= SETTLING
            && self.ready.values().all(Job::is_done)
            && let Some(&level) = Level::ALL.iter().find(|level| !self.ready.contains_key(level))
        {
            let job = self.take(level, effects);
            self.ready.insert(level, job);
        }
    }

    pub fn wake_in(&self) -> Option<Duration> {
        SETTLING.checked_sub(self.uptime).filter(|left| !left.is_zero())
    }
}
