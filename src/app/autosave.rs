//! Saves after every move, one write at a time, and keeps trying while the disk refuses.

use std::time::Duration;

use super::desk::{Desk, Effect};
use super::job::Job;
use crate::game::Game;
use crate::store::Store;

const RETRY: Duration = Duration::from_secs(2);
/// With no move, the time played is still saved this often.
const CLOCK_SECONDS: u32 = 30;

/// How a flush went, and what the store has to tell.
type Flushed = (Result<(), String>, Vec<String>);

#[derive(Default)]
pub struct Autosave {
    /// The game's file. It has none until its first move.
    id: Option<String>,
    pub changed: bool,
    /// Whether the store has statistics waiting.
    pub flush_wanted: bool,
    saved_seconds: u32,
    writing: Option<Job<Flushed>>,
    /// Why the last write failed, and the time since.
    failure: Option<(String, Duration)>,
}

impl Autosave {
    pub fn begin(&mut self, id: Option<String>, game: &Game) {
        (self.id, self.changed, self.saved_seconds) = (id, false, game.tally.seconds);
    }

    pub fn wake_in(&self) -> Option<Duration> {
        self.failure.as_ref().filter(|_| self.writing.is_none()).map(|(_, since)| RETRY.saturating_sub(*since))
    }
}

impl Desk {
    /// Why the game is not being saved, if it is not.
    pub fn save_failure(&self) -> Option<&str> {
        self.autosave.failure.as_ref().map(|(cause, _)| cause.as_str())
    }

    /// Whether `name` is the autosave of the game in play.
    pub fn is_saved_as(&self, name: &str) -> bool {
        self.autosave.id.as_deref() == Some(name)
    }

    /// Saves the game although it has no move yet. A puzzle typed in by hand is work too.
    pub fn keep_unplayed(&mut self) {
        self.autosave.changed = true;
    }

    /// Hands the game to the store if anything about it is unsaved, even just its time.
    pub fn save_now(&mut self) {
        let autosave = &mut self.autosave;
        let timed = autosave.id.is_some() && autosave.saved_seconds != self.game.tally.seconds;
        let game = (std::mem::take(&mut autosave.changed) || timed).then(|| {
            let id = autosave.id.get_or_insert_with(|| Store::new_game_id(self.today, self.random.next_u64()));
            (id.clone(), self.game.clone(), self.today.to_string())
        });
        autosave.saved_seconds = self.game.tally.seconds;
        if std::mem::take(&mut autosave.flush_wanted) || game.is_some() {
            let (job, task) = Job::new(|store: &mut Store, _| {
                game.into_iter().for_each(|(id, game, date)| store.autosave(&id, game, &date));
                Ok((store.flush(), store.take_notices()))
            });
            autosave.writing = Some(job);
            self.emit(Effect::Disk(task));
        }
    }

    pub(super) fn save_if_due(&mut self) {
        let autosave = &self.autosave;
        let stale = self.game.tally.seconds.saturating_sub(autosave.saved_seconds) >= CLOCK_SECONDS;
        if autosave.writing.is_none() && (autosave.changed || autosave.flush_wanted || stale) {
            self.save_now();
        }
    }

    pub(super) fn tend_autosave(&mut self, elapsed: Duration) {
        if let Some(answer) = self.autosave.writing.as_ref().and_then(Job::take) {
            let (written, notices) = answer.unwrap_or_else(|fault| (Err(fault), Vec::new()));
            self.autosave.writing = None;
            if self.autosave.failure.is_some() && written.is_ok() {
                self.say("Saving works again, and everything is saved.");
            }
            self.autosave.failure = written.err().map(|cause| (cause, Duration::ZERO));
            self.report(notices);
        } else if let Some((_, since)) = &mut self.autosave.failure {
            *since += elapsed;
            self.autosave.flush_wanted |= *since >= RETRY;
        }
    }
}
