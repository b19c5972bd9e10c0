//! Saves after every move, one write at a time, and keeps trying while the disk refuses.

use std::time::Duration;

use jiff::civil::Date;

use super::effects::Effects;
use super::job::Job;
use super::scene::{Ink, Status};
use crate::play::Session;

const RETRY: Duration = Duration::from_secs(2);
/// With no move, the time played is still saved this often.
const CLOCK_SECONDS: u32 = 30;

/// How a flush went, and what the store has to tell.
type Flushed = (Result<(), String>, Vec<String>);

#[derive(Default)]
pub struct Autosave {
    id: String,
    /// A game has no file until its first move.
    has_file: bool,
    /// The session's revision as last handed to the store. `None` asks for a save in any case.
    saved_revision: Option<u64>,
    saved_seconds: u32,
    /// Whether the store has something waiting besides the game.
    flush_wanted: bool,
    writing: Option<Job<Flushed>>,
    /// Why the last write failed, and the time since.
    failure: Option<(String, Duration)>,
}

impl Autosave {
    pub fn begin(&mut self, id: Option<String>, spare_id: String, session: &Session) {
        (self.has_file, self.id) = (id.is_some(), id.unwrap_or(spare_id));
        (self.saved_revision, self.saved_seconds) =
            (Some(session.revision()), session.game().tally.seconds);
    }

    /// Why the game is not being saved, if it is not.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_ref().map(|(cause, _)| cause.as_str())
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Saves the game although it has no move yet.
    pub fn keep_unplayed(&mut self) {
        self.saved_revision = None;
    }

    pub fn want_flush(&mut self) {
        self.flush_wanted = true;
    }

    pub fn is_due(&self, session: &Session) -> bool {
        let stale =
            session.game().tally.seconds.saturating_sub(self.saved_seconds) >= CLOCK_SECONDS;
        let changed = self.saved_revision != Some(session.revision()) || session.has_credits();
        self.writing.is_none() && (changed || self.flush_wanted || stale)
    }

    /// Hands the game to the store if anything about it is unsaved, even just its time.
    pub fn save(&mut self, session: &mut Session, today: Date, effects: &mut Effects) {
        let credits = session.take_credits();
        let seconds = session.game().tally.seconds;
        let changed = self.saved_revision.replace(session.revision()) != Some(session.revision());
        let timed = std::mem::replace(&mut self.saved_seconds, seconds) != seconds && self.has_file;
        let game = (changed || timed).then(|| (self.id.clone(), session.game().clone()));
        self.has_file |= game.is_some();
        if std::mem::take(&mut self.flush_wanted) || game.is_some() || !credits.is_empty() {
            self.writing = Some(effects.on_disk(move |store| {
                if let Some((id, game)) = game {
                    store.autosave(&id, game, &today.to_string());
                }
                (store.flush_with(credits), store.take_notices())
            }));
        }
    }

    pub fn wake_in(&self) -> Option<Duration> {
        let (_, since) = self.failure.as_ref().filter(|_| self.writing.is_none())?;
        Some(RETRY.saturating_sub(*since))
    }

    /// Takes in how the last write went, and gives what there is to tell.
    pub fn tick(&mut self, elapsed: Duration) -> Option<Status> {
        let Some(answer) = self.writing.as_ref().and_then(Job::take) else {
            let (_, since) = self.failure.as_mut()?;
            *since += elapsed;
            self.flush_wanted |= *since >= RETRY;
            return None;
        };
        let (written, notices) = answer.unwrap_or_else(|fault| (Err(fault), Vec::new()));
        let mended = self.failure.is_some() && written.is_ok();
        self.writing = None;
        self.failure = written.err().map(|cause| (cause, Duration::ZERO));
        match notices.is_empty() {
            true => mended
                .then(|| Status::new(Ink::Text, "Saving works again, and everything is saved.")),
            false => Some(Status::new(Ink::Warning, notices.join(" "))),
        }
    }
}
