//! The state in `.marks/` of an output directory: versioned JSON files and the cache of marks.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, bail, ensure};
use kata_core::text::digest;
use kata_course::files;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::mark::Mark;

const FORMAT_VERSION: u32 = 1;
const STORE_DIRECTORY: &str = ".marks";
const LOCK_FILE: &str = "lock";
const SEED_FILE: &str = "seed.json";

/// The persistent state of an output directory. A file's `name` is its path relative to `.marks/`.
#[derive(Debug)]
pub struct Store {
    directory: PathBuf,
    cache_hit_count: AtomicUsize,
}

/// The result of [`Store::lock`].
pub struct StoreLock(File);

impl Drop for StoreLock {
    /// Closing the file is not enough while a child that another thread is spawning shares it.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    content: T,
}

#[derive(Serialize, Deserialize)]
struct CachedMark {
    #[serde(rename = "basis")]
    config_digest: String,
    /// Stored in full, because a student could construct a digest collision.
    code: String,
    mark: Mark,
}

impl Store {
    /// The store of `output_directory`. Nothing is created until the first write.
    pub fn new(output_directory: &Path) -> Self {
        Self {
            directory: output_directory.join(STORE_DIRECTORY),
            cache_hit_count: AtomicUsize::new(0),
        }
    }

    pub(crate) fn output_directory(&self) -> &Path {
        self.directory.parent().expect("`directory` ends in `STORE_DIRECTORY`")
    }

    /// Excludes other runs until the result is dropped. Fails if another run holds the lock.
    pub(crate) fn lock(&self) -> Result<StoreLock> {
        let path = self.get_path(LOCK_FILE);
        let file = fs::create_dir_all(&self.directory)
            .and_then(|()| File::options().append(true).create(true).open(&path))
            .with_context(|| format!("cannot write {}", path.display()))?;
        // Any other error means that the file system has no locks.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another `kata grade` is writing to {}", self.output_directory().display());
        }
        Ok(StoreLock(file))
    }

    /// A random seed that students cannot predict.
    pub fn generate_seed() -> u64 {
        RandomState::new().hash_one(()) >> 16
    }

    /// The seed of the last run.
    pub fn load_seed(&self) -> Result<Option<u64>> {
        self.load(SEED_FILE)
    }

    /// The `requested` seed, or else the stored one, or else a new one.
    pub(crate) fn choose_seed(&self, requested: Option<u64>) -> Result<u64> {
        match requested {
            Some(seed) => Ok(seed),
            None => Ok(self.load_seed()?.unwrap_or_else(Self::generate_seed)),
        }
    }

    pub(crate) fn save_seed(&self, seed: u64) -> Result<()> {
        self.save(SEED_FILE, &seed)
    }

    /// How many marks this instance has read from the cache.
    pub(crate) fn cache_hit_count(&self) -> usize {
        self.cache_hit_count.load(Ordering::Relaxed)
    }

    /// The cached mark for `config_digest` and `code`, or else the result of `compute_mark`.
    pub(crate) fn get_or_compute_mark(
        &self,
        config_digest: &str,
        code: &str,
        compute_mark: impl FnOnce() -> Result<Mark>,
    ) -> Result<Mark> {
        let name = format!("{config_digest}-{}.json", digest(code));
        if let Some(cached) = self.load_if_valid::<CachedMark>(&name)
            && cached.config_digest == config_digest
            && cached.code == code
        {
            self.cache_hit_count.fetch_add(1, Ordering::Relaxed);
            return Ok(cached.mark);
        }
        let cached = CachedMark {
            config_digest: config_digest.to_owned(),
            code: code.to_owned(),
            mark: compute_mark()?,
        };
        // A compile error is not cached, because a full disk or Ctrl-C can also cause one.
        if cached.mark.check_result.verdict().is_some() {
            self.save(&name, &cached)?;
        }
        Ok(cached.mark)
    }

    /// Returns `None` if the file `name` is missing, corrupt or of another format version.
    fn load_if_valid<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let stored: Versioned<T> =
            serde_json::from_slice(&fs::read(self.get_path(name)).ok()?).ok()?;
        (stored.version == FORMAT_VERSION).then_some(stored.content)
    }

    /// Reads the file `name` if it exists. This is for data that cannot be recomputed, so a corrupt
    /// file is an error.
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let format_error = || {
            let file = self.get_path(name);
            format!(
                "{} is corrupt, or from a newer version of kata. Grade into a new directory",
                file.display()
            )
        };
        self.contains(name).then(|| self.load_if_valid(name).with_context(format_error)).transpose()
    }

    /// Creates or atomically replaces the file `name`, with `content` as JSON.
    pub fn save(&self, name: &str, content: &impl Serialize) -> Result<()> {
        let json = serde_json::to_vec(&Versioned { version: FORMAT_VERSION, content })?;
        write_if_changed(&self.get_path(name), &json)
    }

    /// Fails unless the subdirectory `name` has `expected_count` JSON files.
    pub(crate) fn require_file_count(&self, name: &str, expected_count: usize) -> Result<()> {
        let directory = self.get_path(name);
        let entries = fs::read_dir(&directory).into_iter().flatten().flatten();
        let is_stored = |name: &str| !name.starts_with('.') && name.ends_with(".json");
        let count = entries.filter(|entry| is_stored(&entry.file_name().to_string_lossy())).count();
        ensure!(
            count == expected_count,
            "the files in {} are not numbered from 1 to {count}. Restore them, or grade into a new directory",
            directory.display()
        );
        Ok(())
    }

    pub(crate) fn get_path(&self, name: &str) -> PathBuf {
        self.directory.join(name)
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        self.get_path(name).is_file()
    }

    pub(crate) fn has_seed(&self) -> bool {
        self.contains(SEED_FILE)
    }
}

/// Creates or atomically replaces `path`, unless it already has `contents`.
pub fn write_if_changed(path: &Path, contents: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|existing| existing == contents) {
        return Ok(());
    }
    files::write_atomically(path, contents)
}

#[cfg(test)]
mod tests {
    use kata_core::Verdict;
    use kata_course::CheckResult;

    use super::*;

    /// Requests a mark from `store`, and returns whether it had to be computed.
    fn is_cache_miss(store: &Store, config_digest: &str, code: &str) -> bool {
        let initial_hit_count = store.cache_hit_count();
        let verdict = Verdict { kata: "any".into(), passed: 1, total: 1, ..Verdict::default() };
        let compute_mark = || Ok(Mark::from_check_result(CheckResult::Judged(verdict)));
        store.get_or_compute_mark(config_digest, code, compute_mark).unwrap();
        store.cache_hit_count() == initial_hit_count
    }

    #[test]
    fn a_mark_is_reused_only_for_the_same_code_config_and_format() {
        let output_directory = tempfile::tempdir().unwrap();
        let store = Store::new(output_directory.path());
        assert!(is_cache_miss(&store, "config", "code"));
        assert!(!is_cache_miss(&store, "config", "code"));
        assert!(is_cache_miss(&store, "config", "other code"));
        assert!(is_cache_miss(&store, "other config", "code"));

        let file = store.get_path(&format!("config-{}.json", digest("code")));
        let stored = fs::read_to_string(&file).unwrap();
        for invalid in [
            stored.replace("\"version\":1", "\"version\":2"),
            stored.replace(":\"code\"", ":\"code with the same digest\""),
            stored[..20].to_owned(),
        ] {
            fs::write(&file, &invalid).unwrap();
            assert!(is_cache_miss(&store, "config", "code"), "{invalid}");
        }
    }

    #[test]
    fn the_seed_persists_until_another_is_requested() {
        let output_directory = tempfile::tempdir().unwrap();
        let resolve_seed = |requested| {
            let store = Store::new(output_directory.path());
            store.choose_seed(requested).inspect(|&seed| store.save_seed(seed).unwrap()).unwrap()
        };
        assert_eq!(resolve_seed(None), resolve_seed(None));
        assert_eq!([resolve_seed(Some(7)), resolve_seed(None)], [7, 7]);
    }
}
