//! The saves of a folder in order, from the first members of each, so that a long archive is never
//! read whole.

use std::cmp::Reverse;
use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use super::error::StoreError;
use super::files;
use crate::play::save::Summary;

pub struct Listed {
    pub name: String,
    /// Or why it cannot be opened.
    pub summary: Result<Summary, StoreError>,
    /// The file's own time, since 1970.
    modified: Duration,
}

impl Listed {
    /// Its summary, unless it is a named copy or cannot be opened.
    pub fn autosave(&self) -> Option<&Summary> {
        self.summary.as_ref().ok().filter(|summary| summary.id.as_ref() == Some(&self.name))
    }

    /// When it was last played, in seconds since 1970.
    pub fn played(&self) -> i64 {
        let stated = self.summary.as_ref().ok().and_then(Summary::played);
        stated.unwrap_or(self.modified.as_secs() as i64)
    }
}

fn summary(path: &Path, is_file: bool) -> Result<Summary, StoreError> {
    // Opening a pipe would wait for ever.
    if is_file && let Some(summary) = Summary::from_first_members(File::open(path)?) {
        return Ok(summary);
    }
    Ok(Summary::read(&files::read_save(path)?)?)
}

fn listed(entry: DirEntry) -> Option<Listed> {
    let name = entry.file_name().to_str()?.strip_suffix(".json")?.to_string();
    let path = entry.path();
    let file = fs::metadata(&path).or_else(|_| entry.metadata()).ok()?;
    if file.is_dir() {
        return None;
    }
    let modified = file.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    Some(Listed { name, summary: summary(&path, file.is_file()), modified })
}

/// The last played comes first. A file's own time only breaks ties, since copying changes it.
pub fn list(folder: &Path) -> io::Result<Vec<Listed>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut all: Vec<Listed> = entries.flatten().filter_map(listed).collect();
    all.sort_by_cached_key(|save| Reverse((save.played(), save.modified, save.name.clone())));
    Ok(all)
}
