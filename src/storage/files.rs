//! Reading and replacing files so that no fault loses what they hold.

use std::ffi::OsStr;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::line_reader::LineReader;

/// The kind of error for a pipe, a socket or a device that stands where a file should.
pub const NOT_A_FILE: ErrorKind = ErrorKind::NotSeekable;

const TEMPORARY_SUFFIX: &str = ".tmp";
const TEMPORARY_RANDOM_CHARACTERS: usize = 6;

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

/// A link to `/dev/null` is how one opts out of a file.
pub fn is_null(path: &Path) -> bool {
    resolve_symlinks(path) == Path::new("/dev/null")
}

/// Refuses pipes and devices other than `/dev/null`, which can block for ever or never end.
fn open(path: &Path, options: &OpenOptions) -> io::Result<File> {
    let is_special = fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir());
    if is_special && !is_null(path) {
        return Err(io::Error::new(NOT_A_FILE, "it is not a regular file"));
    }
    options.open(path)
}

pub fn open_to_read(path: &Path) -> io::Result<File> {
    open(path, File::options().read(true))
}

/// The system reports `ulimit -f` as [`ErrorKind::FileTooLarge`], which players would be told is a
/// file too large to read. So it gets another kind.
pub fn write(file: &mut File, contents: &[u8]) -> io::Result<()> {
    file.write_all(contents).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => {
            io::Error::new(ErrorKind::QuotaExceeded, "the system's limit on file size was reached")
        }
        _ => error,
    })
}

/// The whole file, or [`ErrorKind::FileTooLarge`] as soon as it passes `most` bytes.
pub fn read_at_most(file: impl Read, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(most + 1).read_to_end(&mut bytes)?;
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
///
/// The caller holds the [`lock`], so any other temporary file is that of a process that has died.
pub fn replace(path: &Path, contents: &[u8], durability: Durability) -> io::Result<()> {
    let path = writable(path)?;
    let folder = folder_of(&path);
    let prefix = companion_name(&path, "");
    remove_temporary_files(folder, &prefix);
    let mut fresh = tempfile::Builder::new()
        .prefix(&prefix)
        .rand_bytes(TEMPORARY_RANDOM_CHARACTERS)
        .suffix(TEMPORARY_SUFFIX)
        .tempfile_in(folder)
        // The kind alone: the message would name a temporary file that the player never sees.
        .map_err(|error| error.kind())?;
    write(fresh.as_file_mut(), contents)?;
    if let Ok(old) = fs::metadata(&path) {
        fresh.as_file().set_permissions(old.permissions())?;
    }
    if durability == Durability::Synced {
        fresh.as_file().sync_all()?;
    }
    fresh.persist(&path)?;
    Ok(())
}

fn remove_temporary_files(folder: &Path, prefix: &str) {
    let random_length = |name: &OsStr| {
        Some(name.to_str()?.strip_prefix(prefix)?.strip_suffix(TEMPORARY_SUFFIX)?.len())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if random_length(&entry.file_name()) == Some(TEMPORARY_RANDOM_CHARACTERS) {
            // A file that cannot be removed must not stop the save.
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Keeps other copies of the game from changing `path` until the result is dropped.
pub fn lock(path: &Path) -> io::Result<File> {
    const TRIES: u32 = 200;
    // A copy that was suspended while it held the lock must not hang this one.
    for _ in 0..TRIES {
        match try_lock(path)? {
            Some(lock) => return Ok(lock),
            None => std::thread::sleep(Duration::from_millis(5)),
        }
    }
    Err(in_use())
}

/// `None` if another copy holds the lock.
///
/// The lock is on a file of its own, since replacing a file would drop a lock on it.
pub fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    let name = companion_name(path, "lock");
    let failed = |error: io::Error| io::Error::new(error.kind(), format!("{name}: {error}"));
    // Windows cannot lock a file that is open only for appending.
    let file =
        open(&folder.join(&name), File::options().create(true).write(true)).map_err(failed)?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Ok(None),
        Err(fs::TryLockError::Error(error)) if error.kind() == ErrorKind::PermissionDenied => {
            Err(failed(error))
        }
        // Where the file system cannot lock, saving unlocked beats not saving.
        Ok(()) | Err(fs::TryLockError::Error(_)) => Ok(Some(file)),
    }
}

pub fn in_use() -> io::Error {
    io::Error::new(ErrorKind::TimedOut, "another copy of the game is using it")
}

/// The name of a hidden file that belongs to `path`.
fn companion_name(path: &Path, ending: &str) -> String {
    format!(".{}.{ending}", path.file_name().unwrap_or_default().to_string_lossy())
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

/// The lines of a log. `None` if nothing has been logged yet.
pub fn read_lines(path: &Path) -> io::Result<Option<LineReader<BufReader<File>>>> {
    match open_to_read(path) {
        Ok(file) => Ok(Some(LineReader::new(BufReader::with_capacity(1 << 16, file)))),
        Err(error) if is_absent(&error) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Adds a line to a log, after ending any that a crash has torn.
pub fn append_line(path: &Path, line: &str) -> io::Result<()> {
    // An appended line is one write, so without the lock the worst is a blank line.
    let _lock = lock(path);
    let mut file = open(path, File::options().read(true).append(true).create(true))?;
    let repair = if ends_torn(&mut file)? { "\n" } else { "" };
    let length = file.metadata()?.len();
    // The line will be tried again, so a part of it would only be reported as damage.
    write(&mut file, format!("{repair}{line}\n").as_bytes())
        .inspect_err(|_| _ = file.set_len(length))?;
    // Every process can see the line already; only a power cut needs this, so play need not wait.
    std::thread::spawn(move || file.sync_data());
    Ok(())
}

fn ends_torn(file: &mut File) -> io::Result<bool> {
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    Ok(last != [b'\n'])
}
