//! The statistics file. Changes are merged into it under a lock, so two copies of the program lose
//! nothing.

use std::collections::BTreeSet;
use std::io;

use serde::Deserialize;

use super::statistics::VERSION;
use super::{Change, Statistics, Store, files};
use crate::engine::control::SearchControl;
use crate::engine::grid::Grid;
use crate::engine::solve::Solver;
use crate::engine::technique::Technique;
use crate::exchange::clean_text;
use crate::play::{Credit, Game, own_strikes};

const FILE: &str = "statistics.json";

impl Store {
    /// Whether nothing has been counted here yet.
    pub fn is_unused(&self) -> bool {
        !self.data.join(FILE).exists()
    }

    /// Queues a change for the next flush.
    pub fn count(&mut self, change: Change) {
        if let Change::Played(record) = &change {
            // Most moves change nothing here, and should not cost a second write.
            if self.last_counted.as_ref() == Some(record) {
                return;
            }
            self.last_counted = Some(record.clone());
        }
        self.uncounted.push(change);
    }

    pub(super) fn credit(&mut self, credit: Credit) {
        match credit {
            Credit::Hinted(technique) => self.count(Change::Hinted(technique)),
            Credit::Won(game) => self.count_techniques_met(&game),
        }
    }

    /// Counts the techniques that a solved game needed, and those that its player used.
    fn count_techniques_met(&mut self, game: &Game) {
        let control = SearchControl::default();
        let solver = Solver::new(game.knowledge(), &control);
        let path = solver.lean_path(&Grid::new(game.puzzle()));
        let used = own_strikes(game, &solver).into_iter().flatten().filter_map(|own| own.technique);
        self.uncounted.extend(used.map(Change::Found));
        let met: BTreeSet<Technique> =
            path.iter().flat_map(|path| &path.steps).map(|step| step.technique).collect();
        self.uncounted.extend(met.into_iter().map(Change::Met));
    }

    /// The file's content, or `None` if it is from a newer release and must be left alone.
    fn read_statistics(&mut self) -> io::Result<Option<Statistics>> {
        let path = self.data.join(FILE);
        let json = match files::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Some(Statistics::default()));
            }
            read => read?,
        };
        #[derive(Deserialize)]
        struct Stamp {
            version: u64,
        }
        if serde_json::from_str(&json).is_ok_and(|stamp: Stamp| stamp.version > VERSION) {
            self.notices.push(format!(
                "{FILE} is from a newer release. It is left alone, and nothing is counted."
            ));
            return Ok(None);
        }
        serde_json::from_str(&json).map(Some).or_else(|damage| {
            self.set_aside(&path, &format!("it is damaged: {}", clean_text(&damage.to_string())))?;
            Ok(Some(Statistics::default()))
        })
    }

    /// The statistics, with the changes that are still waiting.
    pub fn statistics(&mut self) -> Statistics {
        let read = self.read_statistics();
        self.notices
            .extend(read.as_ref().err().map(|error| format!("{FILE} cannot be read: {error}.")));
        let mut statistics = read.ok().flatten().unwrap_or_default();
        self.uncounted.iter().for_each(|change| statistics.apply(change));
        statistics
    }

    pub(super) fn flush_statistics(&mut self) {
        let cause = self.merge_statistics().err().map(|error| error.to_string());
        if let Some(cause) = cause.as_ref().filter(|_| cause != self.uncounted_because) {
            self.notices
                .push(format!("Your game is saved, but {FILE} is not being updated: {cause}."));
        }
        self.uncounted_because = cause;
    }

    fn merge_statistics(&mut self) -> io::Result<()> {
        if self.uncounted.is_empty() {
            return Ok(());
        }
        let lock = self.lock_file(".statistics")?;
        // Where there are no locks, going on without one is better than never counting.
        let _ = lock.lock();
        if let Some(mut statistics) = self.read_statistics()? {
            self.uncounted.iter().for_each(|change| statistics.apply(change));
            files::write(&self.data.join(FILE), &serde_json::to_vec(&statistics)?)?;
        }
        self.uncounted.clear();
        Ok(())
    }
}
