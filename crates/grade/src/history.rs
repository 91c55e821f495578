//! The append-only record of everything that was imported into an output directory.
//!
//! Each command that imports adds one file to `.marks/history/`, atomically. The uploads that it
//! refers to are in `.marks/uploads/`, under their SHA-256. No file of either is ever changed.

mod migration;
mod record;

use std::cell::Cell;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub(crate) use self::record::{Import, Record, Source};
use crate::platform::Platform;
use crate::store::Store;
use crate::submission::UploadContents;

/// The imports of an output directory, the earliest first.
#[derive(Debug, Default)]
pub struct History {
    imports: Vec<Import>,
    /// How many of `imports` are on disk.
    saved_count: Cell<usize>,
    file_count: Cell<usize>,
}

impl History {
    /// Loads the history of `store`. If an earlier release wrote the store, it is migrated first.
    pub fn open(store: &Store) -> Result<Self> {
        let mut history = Self::default();
        while let Some(imports) = store.load::<Vec<Import>>(&history.get_next_file_name())? {
            history.imports.extend(imports);
            history.file_count.update(|count| count + 1);
        }
        store.require_file_count("history", history.file_count.get())?;
        history.saved_count.set(history.imports.len());
        if history.imports.is_empty() {
            history.imports = migration::read_released_imports(store)?;
            history.save(store)?;
        }
        Ok(history)
    }

    /// Every path that submissions were imported from.
    pub fn list_paths(&self) -> impl Iterator<Item = PathBuf> {
        let imports = self.imports.iter().filter(|import| import.source != Source::Worksheet);
        imports.filter_map(|import| import.path.as_ref().map(PathBuf::from))
    }

    /// Whether any student's files are stored.
    pub fn has_uploads(&self) -> bool {
        let mut records = self.imports().iter().flat_map(|import| &import.records);
        records.any(|record| record.contents.is_some())
    }

    /// The imports that count: those since the class was last replaced.
    pub(crate) fn imports(&self) -> &[Import] {
        let start = self.imports.iter().rposition(|import| import.source.replaces_class());
        &self.imports[start.unwrap_or(0)..]
    }

    /// The platform of the class's downloads.
    pub(crate) fn find_platform(&self) -> Option<Platform> {
        self.imports().iter().find_map(|import| import.platform)
    }

    /// Whether a class's download was imported from the canonical `path`.
    pub(crate) fn is_download_path(&self, path: &str) -> bool {
        let mut downloads = self.imports.iter().filter(|import| import.source.is_class_download());
        downloads.any(|import| import.path.as_deref() == Some(path))
    }

    /// The notes on the last download.
    pub(crate) fn list_notes(&self) -> Vec<String> {
        self.find_last_download().map(|download| download.notes.clone()).unwrap_or_default()
    }

    /// Whether `import` has the same records as the last download.
    pub(crate) fn is_last_download(&self, import: &Import) -> bool {
        self.find_last_download().is_some_and(|download| download.records == import.records)
    }

    fn find_last_download(&self) -> Option<&Import> {
        self.imports().iter().rfind(|import| import.source.is_class_download())
    }

    /// Appends `import` in memory, unless it repeats an earlier one.
    pub(crate) fn append(&mut self, import: Import) {
        if !self.is_repetition(&import) {
            self.imports.push(import);
        }
    }

    /// Writes the imports that were appended since the last call.
    pub(crate) fn save(&self, store: &Store) -> Result<()> {
        if self.saved_count.get() < self.imports.len() {
            store.save(&self.get_next_file_name(), &&self.imports[self.saved_count.get()..])?;
            self.saved_count.set(self.imports.len());
            self.file_count.update(|count| count + 1);
        }
        Ok(())
    }

    /// Whether `import` equals an earlier one that nothing has since taken the place of. An old
    /// download thus never undoes a newer one, while a directory that is edited back does count.
    pub(crate) fn is_repetition(&self, import: &Import) -> bool {
        let is_equal = |other: &Import| {
            let is_same_kind = other.source == import.source
                || import.source == Source::Download && other.source.is_class_download();
            // A worksheet that comes with a download says more than the same one without.
            let adds_download =
                import.source == Source::Worksheet && import.path.is_some() && other.path.is_none();
            // A newer ZIP shows that the uploads are still the latest, which a worksheet cannot.
            let is_newer = import.platform == Some(Platform::Moodle)
                && other.zipped_at.is_some()
                && import.zipped_at > other.zipped_at;
            is_same_kind
                && !is_newer
                && !adds_download
                && (&other.records, &other.katas) == (&import.records, &import.katas)
        };
        let supersedes = |later: &Import| match import.source {
            // A ZIP's time tells a student who went back from an old download that is given again.
            Source::Download
                if let Some((time, later_time)) = import.zipped_at.zip(later.zipped_at)
                    && time != later_time =>
            {
                time > later_time
            }
            Source::Download => later.path == import.path && later.is_edit_of(import),
            Source::Worksheet => later.source == Source::Worksheet,
            _ => later.source != Source::Worksheet,
        };
        let mut earlier = self.imports().iter().rev();
        earlier.find(|other| is_equal(other) || supersedes(other)).is_some_and(is_equal)
    }

    fn get_next_file_name(&self) -> String {
        format!("history/{:06}.json", self.file_count.get() + 1)
    }
}

/// Reads the upload that [`Record::contents`] names.
pub(crate) fn load_upload(store: &Store, hash: &str) -> Result<UploadContents> {
    let name = record::get_upload_file_name(hash);
    let missing =
        || format!("{} is missing. Import that download again", store.get_path(&name).display());
    store.load(&name)?.with_context(missing)
}

/// The canonical form of `path`, as [`Import::path`] has it.
pub(crate) fn to_stored_path(path: &Path) -> Result<String> {
    let canonical =
        path.canonicalize().with_context(|| format!("cannot read {}", path.display()))?;
    Ok(canonical.to_string_lossy().into_owned())
}
