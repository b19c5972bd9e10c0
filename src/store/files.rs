//! Durable writes, locks, bounded reads, and setting a damaged file aside.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::Store;
use crate::format::clean_text;

/// Far above any real game: about a hundred thousand moves.
const LARGEST_FILE: u64 = 16 << 20;

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes beside the file and renames, so that a crash at any moment leaves the old content or the new.
///
/// Without `replace`, fails with `AlreadyExists` if the file is there.
pub fn write_new(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    let folder = folder_of(path);
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    // The temporary file's name in a message would only confuse.
    let plain = |error: io::Error| io::Error::from(error.kind());
    let mut draft = builder.prefix(".writing-").tempfile_in(folder).map_err(plain)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    if replace { draft.persist(path) } else { draft.persist_noclobber(path) }.map_err(|failed| failed.error)?;
    // Not every system can sync a folder, and the file is in place either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    write_new(path, bytes, true)
}

/// Reads text as editors save it, with or without a byte-order mark. Too much of it is `InvalidData`.
pub fn read(path: &Path) -> io::Result<String> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(io::Error::new(io::ErrorKind::InvalidData, format!("it is over {} MB", LARGEST_FILE >> 20)));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub enum Lock {
    Taken(File),
    HeldElsewhere,
    /// The file system has no locks, or cannot be written to.
    Unavailable,
}

impl Store {
    /// A lock has a file of its own, because renaming over a locked file would replace the lock too.
    pub(super) fn lock_file(&self, name: &str) -> io::Result<File> {
        let folder = self.data.join("locks");
        fs::create_dir_all(&folder)?;
        File::options().create(true).append(true).open(folder.join(format!("{name}.lock")))
    }

    pub(super) fn try_lock(&self, name: &str) -> Lock {
        let Ok(file) = self.lock_file(name) else { return Lock::Unavailable };
        match file.try_lock() {
            Ok(()) => Lock::Taken(file),
            Err(TryLockError::WouldBlock) => Lock::HeldElsewhere,
            Err(TryLockError::Error(_)) => Lock::Unavailable,
        }
    }

    /// Moves a damaged file out of the way, under a name that is free, and tells the player.
    pub(super) fn set_aside(&mut self, path: &Path, cause: &str) -> io::Result<()> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let folder = folder_of(path).strip_prefix(&self.data).map_or(&self.config, |_| &self.data).join("set-aside");
        let numbered =
            |number: u32| folder.join(if number == 1 { name.to_string() } else { format!("{number}-{name}") });
        let target: PathBuf = (1..).map(numbered).find(|target| !target.exists()).unwrap_or_default();
        let moved = fs::create_dir_all(&folder).and_then(|()| fs::rename(path, target));
        let fate = if moved.is_ok() { "was set aside" } else { "was left alone" };
        self.notices.push(format!("{} {fate}: {cause}.", clean_text(&name)));
        moved
    }
}
