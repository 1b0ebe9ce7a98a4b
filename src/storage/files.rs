//! Reading and replacing files so that no fault loses what they hold.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Durability {
    /// Survives a power cut.
    Synced,
    /// Survives the death of the process, and does not wait for the disk.
    Cached,
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Without the byte-order mark that an editor may have added.
pub fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)
}

/// The whole file, or [`ErrorKind::FileTooLarge`] as soon as it passes `most` bytes.
pub fn read_at_most(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// The file that `path` leads to, if it may be replaced. A rename would replace even a read-only
/// file, or a device such as `/dev/null`.
pub fn writable(path: &Path) -> io::Result<PathBuf> {
    let path = resolve_symlinks(path);
    if fs::metadata(&path).is_ok_and(|old| old.permissions().readonly() || !old.is_file()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    Ok(path)
}

/// Replaces a file's contents in one step, keeping its permissions and any symlink to it.
pub fn replace(path: &Path, contents: &[u8], durability: Durability) -> io::Result<()> {
    let path = writable(path)?;
    let folder = folder_of(&path);
    // The kind alone: the message would name a temporary file that the player never sees.
    let mut fresh = tempfile::NamedTempFile::new_in(folder).map_err(|error| error.kind())?;
    fresh.as_file_mut().write_all(contents)?;
    if let Ok(old) = fs::metadata(&path) {
        fresh.as_file().set_permissions(old.permissions())?;
    }
    if durability == Durability::Synced {
        fresh.as_file().sync_all()?;
    }
    fresh.persist(&path)?;
    Ok(())
}

/// Keeps other copies of the game from changing `path` until the result is dropped.
///
/// The lock is on a file of its own, since replacing a file would drop a lock on it.
pub fn lock(path: &Path) -> io::Result<File> {
    const TRIES: u32 = 200;
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    let name = format!(".{}.lock", path.file_name().unwrap_or_default().to_string_lossy());
    let file = File::options().create(true).append(true).open(folder.join(name))?;
    // A copy that was suspended while it held the lock must not hang this one.
    for _ in 0..TRIES {
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            // Where the file system cannot lock, saving unlocked beats not saving.
            Ok(()) | Err(fs::TryLockError::Error(_)) => return Ok(file),
        }
    }
    Err(io::Error::new(ErrorKind::TimedOut, "another copy of the game is using it"))
}

/// Unlike `canonicalize`, also follows a link to a file that does not exist yet.
fn resolve_symlinks(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
