//! Durable writes and bounded reads.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const LARGEST_FILE: u64 = 16 << 20;
/// Play keeps a save far smaller than this, but the first release had no bound.
const LARGEST_SAVE: u64 = 1 << 30;
/// Systems give up on a chain of symbolic links at about this length.
const MOST_LINKS: usize = 40;
/// How the name of a file starts while it is being written.
pub const UNFINISHED: &str = ".writing-";

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Where a symbolic link leads, even if nothing is there yet.
fn through_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = folder_of(&path).join(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Whether the file system has no such operation. A network folder on macOS has neither a full
/// sync nor an exclusive rename, and a FAT disk has no hard links.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(code) = error.raw_os_error() {
        use libc::{EINVAL, ENOSYS, ENOTSUP, ENOTTY, EOPNOTSUPP, EPERM};
        return [ENOTSUP, EOPNOTSUPP, ENOSYS, ENOTTY, EINVAL, EPERM].contains(&code);
    }
    error.kind() == ErrorKind::Unsupported
}

/// A sync that is not supported is no failure: closing the file is then all that can be done.
fn if_supported(synced: io::Result<()>) -> io::Result<()> {
    match synced {
        Err(error) if is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

/// A whole file in the folder of `path`, under a hidden name. It takes on the mode and the owner
/// of the file that it is to replace.
fn write_beside(path: &Path, bytes: &[u8], old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    // The hidden name in a message would only confuse.
    let nameless = |error: io::Error| io::Error::from(error.kind());
    let mut hidden = builder.prefix(UNFINISHED).tempfile_in(folder_of(path)).map_err(nameless)?;
    if let Some(old) = old {
        // Not every file system has owners and modes.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(hidden.as_file(), Some(old.uid()), Some(old.gid()));
        }
        let _ = hidden.as_file().set_permissions(old.permissions());
    }
    hidden.as_file_mut().write_all(bytes)?;
    if_supported(hidden.as_file().sync_all())?;
    Ok(hidden)
}

/// Not every system can sync a folder, and the file is in place either way.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    write_beside(path, bytes, old.as_ref())?.persist(path)?;
    sync_folder_of(path);
    Ok(())
}

/// Writes beside the file and renames, so that a crash at any moment leaves the old content or the
/// new. A symbolic link stays, and the file that it leads to is replaced.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = through_links(path)?;
    fs::create_dir_all(folder_of(&path))?;
    replace(&path, bytes)
}

/// Without an exclusive rename, an empty file holds the name until the whole one takes its place.
fn reserve_and_rename(hidden: NamedTempFile, path: &Path) -> io::Result<()> {
    File::create_new(path)?;
    hidden.persist(path)?;
    Ok(())
}

/// Writes a new file whole, in a folder that is there. Fails with `AlreadyExists` if the name is
/// taken.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match write_beside(path, bytes, None)?.persist_noclobber(path) {
        Ok(_) => {}
        Err(failed) if is_unsupported(&failed.error) => reserve_and_rename(failed.file, path)?,
        Err(failed) => return Err(failed.error),
    }
    sync_folder_of(path);
    Ok(())
}

/// Whether a rename would leave the old content under another name of the file.
#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}

/// Writes where the player says, and whatever is there stays what it is: a link, a pipe, a device,
/// or a file with its mode. Without `may_replace`, fails with `AlreadyExists` if it has content.
pub fn export(path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
    let Ok(old) = fs::metadata(path) else { return create(&through_links(path)?, bytes) };
    if old.is_file() && !may_replace {
        return Err(ErrorKind::AlreadyExists.into());
    }
    // This also refuses a folder, and a file that is read-only.
    let mut there = File::options().write(true).open(path)?;
    if !old.is_file() {
        return there.write_all(bytes);
    }
    drop(there);
    if has_other_names(&old) {
        return fs::write(path, bytes);
    }
    replace(&through_links(path)?, bytes)
}

/// `name` in `folder`, or if that is taken, the name with the first free number before it.
pub fn free_path(folder: &Path, name: &str) -> PathBuf {
    let mut path = folder.join(name);
    let mut number = 1;
    while fs::symlink_metadata(&path).is_ok() {
        number += 1;
        path = folder.join(format!("{number}-{name}"));
    }
    path
}

/// Moves the file into `folder`, never over another.
pub fn move_into(folder: &Path, path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let target = free_path(folder, &path.file_name().unwrap_or_default().to_string_lossy());
    match fs::rename(path, &target) {
        // A folder may be a link to another disk.
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {
            create(&target, &fs::read(path)?)?;
            fs::remove_file(path)
        }
        moved => moved,
    }
}

pub fn read(path: &Path) -> io::Result<String> {
    read_up_to(path, LARGEST_FILE)
}

pub fn read_save(path: &Path) -> io::Result<String> {
    read_up_to(path, LARGEST_SAVE)
}

/// Reads text as editors save it, with or without a byte-order mark. Too much of it is
/// `InvalidData`.
fn read_up_to(path: &Path, largest: u64) -> io::Result<String> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(largest + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > largest {
        let cause = format!("it is over {} MB", largest >> 20);
        return Err(io::Error::new(ErrorKind::InvalidData, cause));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

    use super::*;

    #[test]
    fn an_export_keeps_a_files_links_and_its_mode() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link, twin] = ["file", "link", "twin"].map(|name| folder.path().join(name));
        symlink("file", &link).unwrap();
        export(&link, b"first", false).unwrap();
        fs::set_permissions(&file, PermissionsExt::from_mode(0o600)).unwrap();
        assert_eq!(export(&link, b"second", false).unwrap_err().kind(), ErrorKind::AlreadyExists);
        export(&link, b"second", true).unwrap();
        assert!(link.is_symlink());
        assert_eq!(read(&file).unwrap(), "second");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
        fs::hard_link(&file, &twin).unwrap();
        export(&file, b"third", true).unwrap();
        assert_eq!(read(&twin).unwrap(), "third");
    }

    #[test]
    fn an_export_goes_through_a_pipe() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let other_end = pipe.clone();
        let received = std::thread::spawn(move || fs::read(other_end).unwrap());
        export(&pipe, b"text", false).unwrap();
        assert_eq!(received.join().unwrap(), b"text");
        assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
    }

    #[test]
    fn a_sync_that_the_disk_lacks_is_no_failure_but_one_that_fails_is() {
        let answer = |code| if_supported(Err(io::Error::from_raw_os_error(code))).is_ok();
        assert_eq!([libc::ENOTSUP, libc::EIO, libc::ENOSPC].map(answer), [true, false, false]);
    }

    #[test]
    fn without_an_exclusive_rename_a_new_file_still_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new");
        let attempt = |bytes| reserve_and_rename(write_beside(&path, bytes, None).unwrap(), &path);
        attempt(b"first").unwrap();
        assert_eq!(attempt(b"second").unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(read(&path).unwrap(), "first");
    }
}
