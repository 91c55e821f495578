//! Reads and writes `.kata/`, the learner's stored state. docs/commands.md describes the formats.

mod attempts;
mod backups;
mod drills;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kata_course::{Course, files};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use attempts::{Assistance, Attempt, AttemptKind, get_unix_time, to_unix_seconds};
pub use backups::ReplacedFile;
pub use drills::Drill;

/// The HTML trace that the watch screen writes, relative to the course root.
pub const TRACE_PAGE: &str = ".kata/trace.html";
const STORE_DIRECTORY: &str = ".kata";
const STATE_FILE: &str = "state.json";
const FORMAT_VERSION: u64 = 1;

/// The contents of `state.json`. Progress is not stored here: it is derived from the learner's
/// files.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// The kata that the watch screen showed last.
    #[serde(rename = "current")]
    pub current_kata: Option<String>,
    /// The number of revealed hints, by kata name.
    #[serde(rename = "hints")]
    pub hint_counts: BTreeMap<String, usize>,
    /// The katas whose solution was shown before they passed.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub solutions_seen: BTreeSet<String>,
}

impl State {
    /// Returns the default state if the file is missing or corrupt.
    pub fn read(course: &Course) -> Self {
        let file = course.root().join(STORE_DIRECTORY).join(STATE_FILE);
        read_versioned(&file).ok().flatten().unwrap_or_default()
    }
}

/// An exclusive lock on `.kata/`. Every write to it or to a learner's file requires one.
pub struct Store<'a> {
    course: &'a Course,
    _lock: File,
}

impl<'a> Store<'a> {
    /// Blocks until the lock is free. Holders write only a few files, and the operating system
    /// releases the lock of a killed process.
    pub fn lock(course: &'a Course) -> Result<Self> {
        let directory = course.root().join(STORE_DIRECTORY);
        let acquire = || -> Result<File> {
            fs::create_dir_all(&directory)?;
            let lock = File::options()
                .create(true)
                .append(true)
                .read(true)
                .open(directory.join("lock"))?;
            lock.lock()?;
            Ok(lock)
        };
        let lock = acquire().with_context(|| format!("cannot write in {}", directory.display()))?;
        Ok(Self { course, _lock: lock })
    }

    /// Applies `update` to the stored [`State`], writes it back and returns the result of `update`.
    pub fn update_state<T>(&self, update: impl FnOnce(&mut State) -> T) -> Result<T> {
        let file = self.directory().join(STATE_FILE);
        let mut state = read_versioned(&file)?.unwrap_or_default();
        let result = update(&mut state);
        write_versioned(&file, &state)?;
        Ok(result)
    }

    /// Returns the path of `.kata/`.
    fn directory(&self) -> PathBuf {
        self.course.root().join(STORE_DIRECTORY)
    }

    /// Formats `path` relative to the course root, with `/` separators.
    fn to_display_path(&self, path: &Path) -> String {
        let relative = path.strip_prefix(self.course.root()).unwrap_or(path);
        relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    }
}

/// Returns `None` if `file` is missing or corrupt. A newer format version is an error, so that the
/// file is not overwritten.
fn read_versioned<T: DeserializeOwned>(file: &Path) -> Result<Option<T>> {
    let stored = files::read_text(file).ok().and_then(|text| serde_json::from_str(&text).ok());
    let stored: Value = stored.unwrap_or_default();
    ensure!(
        stored["version"].as_u64().is_none_or(|version| version <= FORMAT_VERSION),
        "{} was written by a newer version of this course. Update the course, or delete that file",
        file.display()
    );
    Ok(serde_json::from_value(stored).ok())
}

fn write_versioned(file: &Path, contents: &impl Serialize) -> Result<()> {
    let mut stored = serde_json::to_value(contents)?;
    stored["version"] = FORMAT_VERSION.into();
    files::write_atomically(file, format!("{stored:#}\n").as_bytes())
}

/// Returns the numeric file stems in `directory`, in descending order.
fn list_entry_numbers(directory: &Path) -> Vec<u32> {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    let parse_number = |entry: fs::DirEntry| entry.path().file_stem()?.to_str()?.parse().ok();
    let mut numbers: Vec<u32> = entries.filter_map(parse_number).collect();
    numbers.sort_unstable_by(|left, right| right.cmp(left));
    numbers.dedup();
    numbers
}

fn find_next_number(directory: &Path) -> Result<u32> {
    let next =
        list_entry_numbers(directory).first().map_or(Some(1), |highest| highest.checked_add(1));
    next.with_context(|| format!("{} has an entry with the maximum number", directory.display()))
}
