//! Clears what a killed program leaves behind.

use std::fs::{self, DirEntry, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files::UNFINISHED;

/// Anything younger may belong to a copy of the program that is using it this moment.
const STALE: Duration = Duration::from_secs(60 * 60);

fn age(entry: &DirEntry) -> Option<Duration> {
    entry.metadata().ok()?.modified().ok()?.elapsed().ok()
}

fn stale_files(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let wanted = entries.flatten().filter(|own| own.file_name().to_str().is_some_and(&is_wanted));
    wanted.filter(|entry| age(entry) > Some(STALE)).map(|entry| entry.path()).collect()
}

pub fn clear_unfinished_files(folder: &Path) {
    for path in stale_files(folder, |name| name.starts_with(UNFINISHED)) {
        let _ = fs::remove_file(path);
    }
}

/// The statistics' lock, whose name starts with a dot, is shared by all and must stay one file.
pub fn clear_free_locks(folder: &Path) {
    for path in stale_files(folder, |name| name.ends_with(".lock") && !name.starts_with('.')) {
        if let Ok(file) = File::open(&path)
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(path);
        }
    }
}
