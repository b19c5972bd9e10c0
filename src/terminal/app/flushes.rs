//! Has the store write, one flush at a time, and keeps trying while the disk refuses.

use std::collections::VecDeque;
use std::time::Duration;

use jiff::civil::Date;

use super::autosave::Handover;
use super::effects::Effects;
use super::job::Job;
use super::scene::{Ink, Status};
use crate::terminal::store::StoreError;

const RETRY: Duration = Duration::from_secs(2);
/// A write that takes this long is stuck, and the player is told.
const STUCK: Duration = Duration::from_secs(10);

/// How a flush went, and what the store has to tell.
struct Flushed {
    written: Result<(), StoreError>,
    notices: Vec<String>,
}

/// The writes that are under way, of whatever game or draft, and how the last one went.
#[derive(Default)]
pub struct Flushes {
    /// Whether the store has something waiting besides the game in play.
    is_wanted: bool,
    under_way: VecDeque<Job<Flushed>>,
    /// The time since the last one began or ended.
    waited: Duration,
    /// Why the last one failed.
    failure: Option<String>,
}

impl Flushes {
    pub fn want(&mut self) {
        self.is_wanted = true;
    }

    pub fn is_wanted(&self) -> bool {
        self.is_wanted
    }

    pub fn is_idle(&self) -> bool {
        self.under_way.is_empty()
    }

    /// Why nothing is being saved, if that is so.
    pub fn failure(&self) -> Option<String> {
        if !self.is_idle() && self.waited >= STUCK {
            return Some(StoreError::NoAnswer.to_string());
        }
        self.failure.clone()
    }

    /// Has the handover written, and all that is waiting, unless there is nothing of either.
    pub fn begin(&mut self, handover: Handover, today: Date, effects: &mut Effects) {
        if !std::mem::take(&mut self.is_wanted) && handover.is_empty() {
            return;
        }
        if self.is_idle() {
            self.waited = Duration::ZERO;
        }
        self.under_way.push_back(effects.on_disk(move |store| {
            let written = handover.write(store, today);
            Flushed { written, notices: store.take_notices() }
        }));
    }

    pub fn wake_in(&self) -> Option<Duration> {
        (self.failure.is_some() && self.is_idle()).then(|| RETRY.saturating_sub(self.waited))
    }

    /// Takes in how the writes went, and gives what there is to tell.
    pub fn tick(&mut self, elapsed: Duration) -> Option<Status> {
        let was_failing = self.failure().is_some();
        let mut notices = Vec::new();
        self.waited += elapsed;
        while let Some(answer) = self.under_way.front().and_then(Job::take) {
            self.under_way.pop_front();
            self.waited = Duration::ZERO;
            self.failure = match answer {
                Ok(flushed) => {
                    notices.extend(flushed.notices);
                    flushed.written.err().map(|error| error.to_string())
                }
                Err(failure) => Some(failure.to_string()),
            };
        }
        self.is_wanted |= self.wake_in() == Some(Duration::ZERO);
        if !notices.is_empty() {
            return Some(Status::new(Ink::Warning, notices.join(" ")));
        }
        let is_mended = was_failing && self.failure().is_none();
        is_mended.then(|| Status::new(Ink::Text, "Saving works again, and everything is saved."))
    }
}
