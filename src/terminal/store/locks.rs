//! Locks, which keep two running copies of the program apart. None is ever waited for, and the
//! system frees each when its process ends.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use super::folder::Folder;

pub const FOLDER: &str = "locks";

pub struct Locks {
    folder: PathBuf,
    held: BTreeMap<String, File>,
}

impl Locks {
    pub fn new(data: &Folder) -> Self {
        Self { folder: data.join(FOLDER), held: BTreeMap::new() }
    }

    /// A lock has a file of its own, because renaming over a locked file would replace the lock
    /// too.
    fn open(&self, name: &str) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let path = self.folder.join(format!("{name}.lock"));
        // Windows locks only a handle that can be read.
        File::options().create(true).read(true).append(true).open(path)
    }

    /// False if another copy of the program has it. Where the file system has no locks, going on
    /// without one is better than never saving.
    pub fn take(&mut self, name: &str) -> bool {
        if self.held.contains_key(name) {
            return true;
        }
        let Ok(file) = self.open(name) else { return true };
        match file.try_lock() {
            Ok(()) => drop(self.held.insert(name.into(), file)),
            Err(TryLockError::WouldBlock) => return false,
            Err(TryLockError::Error(_)) => {}
        }
        true
    }

    pub fn release(&mut self, name: &str) {
        self.held.remove(name);
    }

    pub fn release_all_but(&mut self, names: &[&str]) {
        self.held.retain(|name, _| names.contains(&name.as_str()));
    }
}
