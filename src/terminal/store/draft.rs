//! What was typed into the editor and not yet played.

use std::io;

use super::files;
use super::folders::Store;
use crate::engine::grid::{Board, Position, Puzzle};
use crate::play::{Game, save};

/// The givens, on one line.
const GIVENS: &str = "draft.txt";
/// A save with the entries and marks, if there are any. It counts only while its givens match.
const PROGRESS: &str = "draft.json";

impl Store {
    pub fn draft(&self) -> Position {
        let text = |name| files::read(&self.data.join(name)).ok();
        let givens =
            text(GIVENS).and_then(|line| Board::from_line(line.trim())).unwrap_or_default();
        let whole = text(PROGRESS).and_then(|json| save::read(&json).ok());
        let whole =
            whole.map(|(_, game)| game.position()).filter(|whole| whole.puzzle.givens == givens);
        whole.unwrap_or(Position::start(Puzzle::classic(givens)))
    }

    /// Queues the draft for the next flush.
    pub fn keep_draft(&mut self, draft: &Position) {
        self.unsaved_draft = Some(draft.clone());
    }

    fn write_draft(&self, draft: &Position) -> io::Result<()> {
        let progress = self.data.join(PROGRESS);
        if draft.has_progress() {
            files::write(&progress, save::write(&Game::new(draft), None, 0).as_bytes())?;
        } else if progress.exists() {
            std::fs::remove_file(progress)?;
        }
        files::write(&self.data.join(GIVENS), format!("{}\n", draft.puzzle.givens).as_bytes())
    }

    pub(super) fn flush_draft(&mut self) -> io::Result<()> {
        let Some(draft) = self.unsaved_draft.take() else { return Ok(()) };
        match self.write_draft(&draft) {
            Err(error) if draft != Position::BLANK => {
                self.unsaved_draft = Some(draft);
                Err(error)
            }
            _ => Ok(()),
        }
    }
}
