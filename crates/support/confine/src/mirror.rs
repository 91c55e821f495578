//! A temporary mirror of the working directory, in which a program reads its inputs and writes its
//! outputs without changing the originals.
//!
//! Files are copied within a budget. The rest are symbolic links, which the sandbox lets a program
//! read through but not write through.

use std::collections::{HashSet, VecDeque};
use std::fs::{self, File, TryLockError};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, io};

/// For the entries of the working directory, and of directories that the program names.
const PRIMARY_BUDGET: Budget = Budget { entry_count: 2048, byte_count: 32 << 20 };
/// For all other directories, which a program seldom uses. A mirror is made for every run.
const SECONDARY_BUDGET: Budget = Budget { entry_count: 128, byte_count: 4 << 20 };
/// The limit on each file that the program names.
const MAX_NAMED_FILE_BYTES: u64 = 64 << 20;

/// How much may still be copied.
struct Budget {
    entry_count: usize,
    byte_count: u64,
}

/// The directories of one run.
pub struct Mirror {
    /// The mirror of the working directory.
    pub working_directory: PathBuf,
    /// An empty directory, for `TMPDIR`.
    pub temporary_directory: PathBuf,
    /// While it is open, no other run reuses these directories.
    pub lock: File,
}

impl Mirror {
    /// Mirrors the current directory below `scratch`. `named_paths` are relative paths that the
    /// program may use: they are copied first, and may lead out of the current directory.
    pub fn create(scratch: &Path, named_paths: &[PathBuf]) -> io::Result<Self> {
        let (slot, lock) = acquire_slot(scratch)?;
        let (root, temporary_directory) = (slot.join("root"), slot.join("tmp"));
        fs::create_dir_all(&temporary_directory)?;
        let original = env::current_dir()?;
        let mut copier = Copier { root, queue: VecDeque::new() };
        let working_directory = copier.create_directory(&original)?;
        for path in named_paths {
            copier.copy_named(&original.join(path))?;
        }
        copier.copy_queued(&scratch.canonicalize()?)?;
        Ok(Self { working_directory, temporary_directory, lock })
    }
}

/// The first numbered directory of `scratch` that no running process holds, emptied. Runs end by
/// `SIGKILL`, so each one's files are removed by its successor.
fn acquire_slot(scratch: &Path) -> io::Result<(PathBuf, File)> {
    for number in 0.. {
        let slot = scratch.join(format!("{number}"));
        let lock = File::create(slot.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) if !slot.exists() || fs::remove_dir_all(&slot).is_ok() => {
                return Ok((slot, lock));
            }
            Ok(()) | Err(TryLockError::WouldBlock) => {}
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    unreachable!("the range has no end")
}

/// Mirrors absolute paths below `root`, breadth first.
struct Copier {
    root: PathBuf,
    /// Original directories whose entries are still to be mirrored.
    queue: VecDeque<PathBuf>,
}

impl Copier {
    fn map_path(&self, original: &Path) -> PathBuf {
        self.root.join(original.strip_prefix("/").unwrap_or(original))
    }

    fn create_directory(&mut self, original: &Path) -> io::Result<PathBuf> {
        let copy = self.map_path(original);
        fs::create_dir_all(&copy)?;
        self.queue.push_back(original.to_owned());
        Ok(copy)
    }

    /// Creates the directory that `path` is, or is in, and copies `path` if it is a file.
    fn copy_named(&mut self, path: &Path) -> io::Result<()> {
        let directory = if path.is_dir() { Some(path) } else { path.parent() };
        let directory = directory.and_then(|directory| directory.canonicalize().ok());
        let Some(directory) = directory.filter(|directory| directory.is_dir()) else {
            return Ok(());
        };
        let directory_copy = self.create_directory(&directory)?;
        if let Some(name) = path.file_name()
            && path
                .metadata()
                .is_ok_and(|file| file.is_file() && file.len() <= MAX_NAMED_FILE_BYTES)
        {
            // A file that cannot be read becomes a link later, and gives the program the same error.
            let _ = copy_file(path, &directory_copy.join(name));
        }
        Ok(())
    }

    /// `scratch` is never entered: it holds the mirror, and may be below the working directory.
    fn copy_queued(&mut self, scratch: &Path) -> io::Result<()> {
        let (mut visited, mut primary, mut secondary) =
            (HashSet::new(), PRIMARY_BUDGET, SECONDARY_BUDGET);
        while let Some(directory) = self.queue.pop_front() {
            if !visited.insert(directory.clone()) {
                continue;
            }
            let copy = self.map_path(&directory);
            let is_named = copy.exists();
            let budget = if is_named { &mut primary } else { &mut secondary };
            match fs::read_dir(&directory) {
                Ok(entries) if is_named || budget.entry_count > 0 && directory != scratch => {
                    fs::create_dir_all(copy)?;
                    entries.flatten().try_for_each(|entry| self.copy_entry(&entry, budget))?;
                }
                _ if is_named => {}
                _ => symlink(directory, copy)?,
            }
        }
        Ok(())
    }

    fn copy_entry(&mut self, entry: &fs::DirEntry, budget: &mut Budget) -> io::Result<()> {
        let original = entry.path();
        let copy = self.map_path(&original);
        let size = original.metadata().ok().filter(fs::Metadata::is_file).map(|file| file.len());
        let size = size.filter(|&size| budget.entry_count > 0 && size <= budget.byte_count);
        budget.entry_count = budget.entry_count.saturating_sub(1);
        if entry.file_type()?.is_dir() {
            self.queue.push_back(original);
        } else if !copy.exists() {
            match size {
                Some(size) if copy_file(&original, &copy).is_ok() => budget.byte_count -= size,
                _ => {
                    // A link to a directory that has been mirrored leads to the mirror.
                    let mirrored = original.canonicalize().map(|target| self.map_path(&target));
                    let mirrored = mirrored.ok().filter(|target| target.is_dir());
                    symlink(mirrored.unwrap_or(original), copy)?;
                }
            }
        }
        Ok(())
    }
}

/// Keeps the modification time, by which a program may tell whether a cache is stale.
fn copy_file(original: &Path, copy: &Path) -> io::Result<()> {
    fs::copy(original, copy)?;
    File::open(copy)?.set_modified(original.metadata()?.modified()?)
}
