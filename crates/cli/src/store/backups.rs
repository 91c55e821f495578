//! Replaces a learner's files, always after a backup.
//!
//! A backup is a numbered directory with a `<kata>.rs` for each `lib.rs`, and a `<kata>/` for its
//! modules. It is created atomically before any file is replaced, and no command modifies or
//! deletes a file in it.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kata_course::{Kata, files};

use super::{FORMAT_VERSION, Store, find_next_number, list_entry_numbers};

const ROOT_FILE: &str = "lib.rs";

/// A learner's file that was overwritten.
pub struct ReplacedFile<'a> {
    pub kata: &'a Kata,
    /// The display path of the backup, or `None` if the file contained only the stub.
    pub backup_path: Option<String>,
}

/// The bytes of each Rust file of a solution, keyed by its path relative to `src`.
type SourceFiles = BTreeMap<PathBuf, Vec<u8>>;

/// A planned replacement of one kata's files.
struct Change<'a> {
    kata: &'a Kata,
    old_files: SourceFiles,
    /// The files to write. Other files are kept.
    new_files: SourceFiles,
    /// The root file of a backup that contains `old_files`, if there is one yet.
    backup_file: Option<PathBuf>,
}

impl<'a> Change<'a> {
    /// Returns `None` if the learner's files already match `new_files`.
    fn plan(kata: &'a Kata, new_files: SourceFiles) -> Result<Option<Self>> {
        let old_files = read_learner_files(kata)?;
        let differs = new_files.iter().any(|(path, bytes)| old_files.get(path) != Some(bytes));
        Ok(differs.then_some(Self { kata, old_files, new_files, backup_file: None }))
    }

    fn overwrites_learner_code(&self) -> Result<bool> {
        for (path, bytes) in
            self.old_files.iter().filter(|(path, _)| self.new_files.contains_key(*path))
        {
            if path != ROOT_FILE || !self.kata.is_stub(&String::from_utf8_lossy(bytes))? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Store<'_> {
    /// Restores the stubs of `katas`. Files that already equal their stub are omitted from the
    /// result.
    pub fn reset<'k>(&self, katas: &[&'k Kata]) -> Result<Vec<ReplacedFile<'k>>> {
        let mut changes = Vec::new();
        for kata in katas {
            let stub_file = kata.directory().join("stub.rs");
            let stub =
                read_if_exists(&stub_file)?.with_context(|| format!("{stub_file:?} is missing"))?;
            changes.extend(Change::plan(kata, SourceFiles::from([(ROOT_FILE.into(), stub)]))?);
        }
        let replaced = self.apply_changes(changes)?;
        // The files are already replaced, so a failure to clear the hint counts is ignored.
        let _ = self.clear_exercise_state(katas);
        Ok(replaced)
    }

    /// Writes `code` to the `lib.rs` of `kata`. Returns `None` if the file already contains it.
    pub fn replace_learner_file<'k>(
        &self,
        kata: &'k Kata,
        code: Vec<u8>,
    ) -> Result<Option<ReplacedFile<'k>>> {
        let change = Change::plan(kata, SourceFiles::from([(ROOT_FILE.into(), code)]))?;
        Ok(self.apply_changes(change.into_iter().collect())?.pop())
    }

    /// Restores the newest backup of any of `katas` that has not been restored yet. The files that
    /// it overwrites are backed up first.
    pub fn undo_reset<'k>(&self, katas: &[&'k Kata]) -> Result<Vec<ReplacedFile<'k>>> {
        let backups = self.list_backups();
        for backup in &backups {
            let mut changes = Vec::new();
            for kata in katas.iter().filter(|kata| !get_restored_marker(backup, kata).exists()) {
                let Some(change) = Change::plan(kata, read_backup_files(backup, kata)?)? else {
                    continue;
                };
                let contains_old_files = |backup: &&PathBuf| {
                    !change.old_files.is_empty()
                        && read_backup_files(backup, kata)
                            .is_ok_and(|files| files == change.old_files)
                };
                let backup_file = backups
                    .iter()
                    .find(contains_old_files)
                    .map(|backup| get_backup_file(backup, kata));
                changes.push(Change { backup_file, ..change });
            }
            if !changes.is_empty() {
                let replaced = self.apply_changes(changes)?;
                for ReplacedFile { kata, .. } in &replaced {
                    files::write_atomically(&get_restored_marker(backup, kata), b"")?;
                }
                return Ok(replaced);
            }
        }
        Ok(Vec::new())
    }

    /// Returns the backups directory as a display path, or `None` if there are no backups.
    pub fn find_backups_display_path(&self) -> Option<String> {
        (!self.list_backups().is_empty()).then(|| self.to_display_path(&self.backups_directory()))
    }

    fn apply_changes<'k>(&self, mut changes: Vec<Change<'k>>) -> Result<Vec<ReplacedFile<'k>>> {
        self.back_up(&mut changes).context("nothing was changed, since no backup could be made")?;
        let replace = |Change { kata, old_files, new_files, backup_file }: Change<'k>| {
            // The lock excludes other commands, but not the learner's editor.
            ensure!(
                read_learner_files(kata)? == old_files,
                "{} was modified during the backup, so it was not replaced",
                kata.learner_file_name()
            );
            for (path, bytes) in new_files {
                files::write_atomically(&kata.learner_file().with_file_name(path), &bytes)?;
            }
            Ok(ReplacedFile {
                kata,
                backup_path: backup_file.map(|file| self.to_display_path(&file)),
            })
        };
        changes.into_iter().map(replace).collect()
    }

    /// Copies the files that `changes` would overwrite to a new backup, and sets each
    /// `backup_file`.
    fn back_up(&self, changes: &mut [Change]) -> Result<()> {
        let backups_directory = self.backups_directory();
        let backup = backups_directory.join(find_next_number(&backups_directory)?.to_string());
        // Removes what a killed command left here. That command had not replaced any file.
        let staging_directory = backups_directory.join("draft");
        let _ = fs::remove_dir_all(&staging_directory);
        for change in changes.iter_mut().filter(|change| change.backup_file.is_none()) {
            if !change.overwrites_learner_code()? {
                continue;
            }
            for (path, bytes) in &change.old_files {
                let module_file = staging_directory.join(change.kata.name()).join(path);
                let destination = if path == ROOT_FILE {
                    get_backup_file(&staging_directory, change.kata)
                } else {
                    module_file
                };
                files::write_atomically(&destination, bytes)?;
            }
            change.backup_file = Some(get_backup_file(&backup, change.kata));
        }
        if staging_directory.exists() {
            fs::rename(&staging_directory, &backup)?;
            // Makes the rename durable before any file is replaced. Windows cannot open a
            // directory, so errors are ignored.
            let _ = fs::File::open(&backups_directory).and_then(|directory| directory.sync_all());
        }
        Ok(())
    }

    /// Returns the backup directories, newest first.
    fn list_backups(&self) -> Vec<PathBuf> {
        let backups_directory = self.backups_directory();
        list_entry_numbers(&backups_directory)
            .iter()
            .map(|number| backups_directory.join(number.to_string()))
            .collect()
    }

    fn backups_directory(&self) -> PathBuf {
        self.directory().join("backups").join(format!("v{FORMAT_VERSION}"))
    }
}

fn get_backup_file(backup: &Path, kata: &Kata) -> PathBuf {
    backup.join(format!("{}.rs", kata.name()))
}

fn get_restored_marker(backup: &Path, kata: &Kata) -> PathBuf {
    backup.join(format!("{}.restored", kata.name()))
}

fn read_learner_files(kata: &Kata) -> Result<SourceFiles> {
    read_source_files(&kata.learner_file(), &kata.learner_file().with_file_name(""))
}

fn read_backup_files(backup: &Path, kata: &Kata) -> Result<SourceFiles> {
    read_source_files(&get_backup_file(backup, kata), &backup.join(kata.name()))
}

fn read_source_files(root_file: &Path, module_directory: &Path) -> Result<SourceFiles> {
    let mut sources = SourceFiles::new();
    if module_directory.is_dir() {
        let files = files::list_recursively(module_directory, &|name| name.starts_with('.'))?;
        for file in
            files.iter().filter(|file| file.extension().is_some_and(|extension| extension == "rs"))
        {
            let path = file.strip_prefix(module_directory)?.to_owned();
            sources.extend(read_if_exists(file)?.map(|bytes| (path, bytes)));
        }
    }
    sources.extend(read_if_exists(root_file)?.map(|bytes| (ROOT_FILE.into(), bytes)));
    Ok(sources)
}

/// Reads raw bytes, since a learner's file need not be UTF-8.
fn read_if_exists(file: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(file) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        result => result.map(Some).with_context(|| format!("cannot read {}", file.display())),
    }
}
