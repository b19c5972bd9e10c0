//! Clears what a killed program leaves behind, and what a dying one must still hand over.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files::UNFINISHED;
use super::folders::Store;
use crate::engine::grid::{Position, Puzzle};
use crate::exchange::{self, Format};

/// Anything younger may belong to a copy of the program that is using it this moment.
const STALE: Duration = Duration::from_secs(60 * 60);

fn stale_files(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let is_stale = |entry: &fs::DirEntry| {
        let age = entry.metadata().ok().and_then(|file| file.modified().ok()?.elapsed().ok());
        age > Some(STALE) && entry.file_name().to_str().is_some_and(&is_wanted)
    };
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(is_stale)
        .map(|entry| entry.path())
        .collect()
}

impl Store {
    pub fn tidy(&self) {
        for folder in [self.data.clone(), self.saves(), self.config.clone()] {
            for path in stale_files(&folder, |name| name.starts_with(UNFINISHED)).iter() {
                drop(fs::remove_file(path));
            }
        }
        // The statistics' lock is waited for, so it must stay the same file.
        for path in stale_files(&self.data.join("locks"), |name| {
            name.ends_with(".lock") && !name.starts_with('.')
        }) {
            if let Ok(file) = File::open(&path)
                && file.try_lock().is_ok()
            {
                let _ = fs::remove_file(path);
            }
        }
    }

    /// The last flush. An error holds a command for each unsaved game or draft, so that even then
    /// none is lost.
    pub fn finish(&mut self) -> Result<(), String> {
        let Err(cause) = self.flush() else { return Ok(()) };
        let games = self
            .unsaved
            .values()
            .map(|game| exchange::to_text(Format::Hodoku, &game.position(), None));
        let draft = self.unsaved_draft.clone().map(|draft| {
            match draft == Position::start(Puzzle::classic(draft.puzzle.givens)) {
                true => draft.puzzle.givens.to_string(),
                false => exchange::to_text(Format::Hodoku, &draft, None),
            }
        });
        let commands = games.chain(draft);
        let commands: String =
            commands.map(|text| format!("\nsudoku-tui '{}'", text.trim())).collect();
        Err(format!("saving failed: {cause}. To go on later, run:{commands}"))
    }
}
