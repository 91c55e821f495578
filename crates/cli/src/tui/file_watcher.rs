//! Detects saved files by polling their contents.
//!
//! The files are small. Unlike file system notifications and modification times, comparing contents
//! works with every editor, on WSL and on network drives.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The interval at which files other than the active one are read.
const BACKGROUND_POLL_INTERVAL: Duration = Duration::from_millis(500);
/// New contents count as a save once they are stable for this long, so that a partial write is not
/// checked.
const DEBOUNCE_DELAY: Duration = Duration::from_millis(15);
/// Longer, because many editors truncate or rename the file before they write it.
const EMPTY_FILE_DEBOUNCE_DELAY: Duration = Duration::from_millis(500);
/// Exceeds the size limit of a solution.
const MAX_FILE_BYTES: u64 = 2 << 20;

/// Watches a fixed list of files, which are identified by index.
pub struct FileWatcher {
    files: Vec<WatchedFile>,
    last_full_poll: Instant,
}

struct WatchedFile {
    path: PathBuf,
    contents: Vec<u8>,
    /// Contents that differ from `contents`, and when they were first read.
    pending_change: Option<(Vec<u8>, Instant)>,
}

impl FileWatcher {
    /// Reads the initial contents of `paths`. `now` is the current time.
    pub fn new(paths: impl Iterator<Item = PathBuf>, now: Instant) -> Self {
        let read_file = |path: PathBuf| WatchedFile {
            contents: read_with_modules(&path),
            path,
            pending_change: None,
        };
        Self { files: paths.map(read_file).collect(), last_full_poll: now }
    }

    /// Returns the indices of the files saved since the last call. The file at `active_index` is
    /// read on every call.
    pub fn poll(&mut self, active_index: usize, now: Instant) -> Vec<usize> {
        let is_full_poll = now - self.last_full_poll >= BACKGROUND_POLL_INTERVAL;
        if is_full_poll {
            self.last_full_poll = now;
        }
        let poll_file = |(index, file): (usize, &mut WatchedFile)| {
            let is_due = index == active_index || is_full_poll || file.pending_change.is_some();
            (is_due && file.poll(now)).then_some(index)
        };
        self.files.iter_mut().enumerate().filter_map(poll_file).collect()
    }

    /// Takes the current contents of the file at `index` as its baseline, so that they are not
    /// reported as a save.
    pub fn mark_as_seen(&mut self, index: usize) {
        let file = &mut self.files[index];
        (file.contents, file.pending_change) = (read_with_modules(&file.path), None);
    }
}

impl WatchedFile {
    /// Returns whether a change has become stable.
    fn poll(&mut self, now: Instant) -> bool {
        let contents = read_with_modules(&self.path);
        let delay = if contents.is_empty() { EMPTY_FILE_DEBOUNCE_DELAY } else { DEBOUNCE_DELAY };
        match &self.pending_change {
            _ if contents == self.contents => self.pending_change = None,
            Some((pending_contents, first_read_at)) if *pending_contents == contents => {
                if now - *first_read_at >= delay {
                    (self.contents, self.pending_change) = (contents, None);
                    return true;
                }
            }
            _ => self.pending_change = Some((contents, now)),
        }
        false
    }
}

/// Reads `path` followed by its modules. An unreadable file reads as empty, and the check reports
/// the error.
fn read_with_modules(path: &Path) -> Vec<u8> {
    let mut contents = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES).read_to_end(&mut contents));
    let may_declare_module = |line: &str| line.contains("mod ") && line.contains(';');
    if String::from_utf8_lossy(&contents).lines().any(may_declare_module) {
        let source = kata_course::files::read_source(path);
        contents
            .extend(source.map_or_else(|error| format!("{error:#}"), |source| source.text).bytes());
    }
    contents
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn save_is_reported_once_after_its_contents_are_stable() {
        let directory = tempfile::tempdir().unwrap();
        let file = directory.path().join("lib.rs");
        fs::write(&file, "old").unwrap();
        let mut now = Instant::now();
        let mut watcher = FileWatcher::new([file.clone()].into_iter(), now);
        let mut is_saved_after_tick = || {
            now += Duration::from_millis(20);
            watcher.poll(0, now) == [0]
        };

        fs::remove_file(&file).unwrap();
        assert!(!is_saved_after_tick() && !is_saved_after_tick());
        for partial_contents in ["", "ne", "new"] {
            fs::write(&file, partial_contents).unwrap();
            assert!(!is_saved_after_tick(), "{partial_contents}");
        }
        assert!(is_saved_after_tick());
        assert!(!is_saved_after_tick());

        fs::remove_file(&file).unwrap();
        assert_eq!(
            (0..50).filter(|_| is_saved_after_tick()).count(),
            1,
            "a deletion is reported once"
        );
    }
}
