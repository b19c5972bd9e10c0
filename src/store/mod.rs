//! Everything on disk: games, statistics and settings. Nothing is ever half written, and nothing is destroyed.

mod files;
mod games;
mod settings;
mod statistics;

pub use files::{read as read_text, write_new};
pub use games::{Listed, Loaded, check_name};
pub use settings::{Settings, ShowMistakes, at_line};
pub use statistics::{Change, GameRecord, Statistics};

use std::collections::BTreeMap;
use std::fs::File;
use std::path::PathBuf;

use etcetera::{AppStrategy, AppStrategyArgs};

use crate::game::Game;
use crate::grid::Board;

const DRAFT: &str = "draft.txt";

pub struct Store {
    data: PathBuf,
    config: PathBuf,
    /// The games that this process has open. The system frees a lock when its process ends.
    locks: BTreeMap<String, File>,
    /// What has not reached the disk yet. It is tried again at every flush.
    unsaved: BTreeMap<String, Game>,
    uncounted: Vec<Change>,
    last_counted: Option<GameRecord>,
    /// Things the player should be told, such as a file set aside.
    notices: Vec<String>,
}

impl Store {
    pub fn at(data: PathBuf, config: PathBuf) -> Self {
        Self {
            data,
            config,
            locks: BTreeMap::new(),
            unsaved: BTreeMap::new(),
            uncounted: Vec::new(),
            last_counted: None,
            notices: Vec::new(),
        }
    }

    /// The platform's folders, or `SUDOKU_TUI_HOME`.
    pub fn of_this_user() -> Result<Self, String> {
        if let Some(home) = std::env::var_os("SUDOKU_TUI_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(home.clone().into(), home.into()));
        }
        let names =
            AppStrategyArgs { top_level_domain: String::new(), author: String::new(), app_name: "sudoku-tui".into() };
        let folders = etcetera::choose_app_strategy(names)
            .map_err(|_| "there is no home folder to keep games in; set SUDOKU_TUI_HOME")?;
        Ok(Self::at(folders.data_dir(), folders.config_dir()))
    }

    pub fn themes_folder(&self) -> PathBuf {
        self.config.join("themes")
    }

    /// The givens that were being typed in when the program last ran.
    pub fn draft(&self) -> Board {
        files::read(&self.data.join(DRAFT)).ok().and_then(|line| Board::from_line(line.trim())).unwrap_or_default()
    }

    /// If the disk refuses, the draft still lasts until the program ends.
    pub fn keep_draft(&self, draft: &Board) {
        let _ = files::write(&self.data.join(DRAFT), format!("{draft}\n").as_bytes());
    }

    /// Writes whatever is waiting. On failure it stays waiting, and the cause is given.
    pub fn flush(&mut self) -> Result<(), String> {
        self.flush_games().map_err(|error| error.to_string())?;
        self.flush_statistics().map_err(|error| error.to_string())
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }
}

#[cfg(test)]
mod tests;
