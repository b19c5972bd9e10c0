//! One of the player's two folders, and what is to be told of the files in it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use super::files;
use crate::exchange::clean_text;

#[derive(Clone)]
pub struct Folder {
    pub path: PathBuf,
    notices: Sender<String>,
}

impl Folder {
    pub fn new(path: PathBuf, notices: Sender<String>) -> Self {
        Self { path, notices }
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// Queues a sentence for the player.
    pub fn tell(&self, notice: impl Into<String>) {
        let _ = self.notices.send(notice.into());
    }

    /// Moves a damaged file out of the way, and tells the player.
    pub fn set_aside(&self, path: &Path, cause: &dyn std::error::Error) -> io::Result<()> {
        let moved = files::move_into(&self.join("set-aside"), path);
        let name = clean_text(&path.file_name().unwrap_or_default().to_string_lossy());
        let fate = if moved.is_ok() { "was set aside" } else { "was left alone" };
        self.tell(format!("{name} {fate}: {cause}."));
        moved
    }
}
