//! Writes files to the output directory, and replaces only those that the grader wrote.
//!
//! The store has a log with the digest of each written file. An existing file is replaced if its
//! digest is in the log, backed up first if only its path is, and otherwise causes an error.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kata_core::text::{count, digest};
use kata_course::files;
use serde::{Deserialize, Serialize};

use crate::store::{Store, write_if_changed};

/// In the store. Each line is a [`LogEntry`] in JSON.
const LOG_FILE: &str = "written-v1.jsonl";
const BACKUP_DIRECTORY: &str = "replaced";

pub const CLASS_PAGE: &str = "report.html";
pub const CODE_DIRECTORY: &str = "code";
pub const FEEDBACK_DIRECTORY: &str = "feedback";
pub const GRADEBOOK_FILE: &str = "gradebook.csv";
pub const GRADES_FILE: &str = "grades.csv";
pub const JUNIT_FILE: &str = "junit.xml";
pub const MISTAKES_PAGE: &str = "mistakes.html";

/// A path relative to the output directory, and a digest of what was written to it.
#[derive(Serialize, Deserialize)]
struct LogEntry(String, String);

/// The output directory. Its files are named by their relative paths, with `/`.
pub struct OutputDirectory {
    directory: PathBuf,
    log_file: PathBuf,
    /// The digests of all contents that were ever written to each path.
    written_digests: BTreeMap<String, BTreeSet<String>>,
    /// The files that this run has written.
    current_names: BTreeSet<String>,
    /// Where this run saves edited files.
    backup_directory: PathBuf,
    backup_count: usize,
}

impl OutputDirectory {
    /// Reads the log of `directory`, whose store is `store`. Changes nothing.
    pub fn open(directory: &Path, store: &Store) -> Result<Self> {
        let backup_root = directory.join(BACKUP_DIRECTORY);
        let mut backups = (1..).map(|number| backup_root.join(number.to_string()));
        let mut outputs = Self {
            directory: directory.to_owned(),
            log_file: store.get_path(LOG_FILE),
            written_digests: BTreeMap::new(),
            current_names: BTreeSet::new(),
            backup_directory: backups.find(|path| !path.exists()).expect("the range is unbounded"),
            backup_count: 0,
        };
        let entries: Vec<LogEntry> = match fs::read(&outputs.log_file) {
            // A truncated line belongs to a write that never started.
            Ok(log) => {
                let lines = log.split(|&byte| byte == b'\n');
                lines.filter_map(|line| serde_json::from_slice(line).ok()).collect()
            }
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(error).context(format!("cannot read {}", outputs.log_file.display()));
            }
            // Reports from before there was a log may have been edited, so none has a valid digest.
            Err(_) if store.has_seed() => outputs
                .list_reports()?
                .into_iter()
                .map(|name| LogEntry(name, String::new()))
                .collect(),
            Err(_) => Vec::new(),
        };
        for LogEntry(name, digest) in entries {
            outputs.written_digests.entry(name).or_default().insert(digest);
        }
        Ok(outputs)
    }

    /// Creates the log if there is none. That must precede the seed, which without a log marks the
    /// directory as one to migrate.
    pub fn create_log(&self) -> Result<()> {
        if self.log_file.exists() {
            return Ok(());
        }
        let lines = self.written_digests.keys().map(|name| format_log_entry(name, ""));
        files::write_atomically(&self.log_file, lines.collect::<String>().as_bytes())
    }

    /// Fails if there is a file `name` that the grader did not write.
    pub fn require_replaceable(&self, name: &str) -> Result<()> {
        let path = self.directory.join(name);
        files::require_replaceable(&path, "a report from `kata grade`", |_| self.has_written(name))
    }

    /// Fails if writing `name` would replace `input`, which this run reads.
    pub fn require_distinct(&self, name: &str, input: &Path) -> Result<()> {
        let output = self.directory.join(name).canonicalize().ok();
        ensure!(
            output.is_none() || output != input.canonicalize().ok(),
            "{} is an input of this run, and also where it writes {name}. Move it out of {}",
            input.display(),
            self.directory.display()
        );
        Ok(())
    }

    /// Whether the file `name` exists, and the grader has written one of that name.
    fn has_written(&self, name: &str) -> bool {
        self.written_digests.contains_key(name) && self.directory.join(name).exists()
    }

    /// Creates or replaces the file `name`.
    pub fn write(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        self.require_replaceable(name)?;
        self.back_up_if_edited(name)?;
        // The log comes first, so that an interrupted run leaves no file that it does not list.
        let digest = compute_digest(contents);
        let entry = format_log_entry(name, &digest);
        if self.written_digests.entry(name.to_owned()).or_default().insert(digest) {
            let log = File::options().append(true).open(&self.log_file);
            log.and_then(|mut log| log.write_all(entry.as_bytes()))
                .with_context(|| format!("cannot write {}", self.log_file.display()))?;
        }
        self.current_names.insert(name.to_owned());
        write_if_changed(&self.directory.join(name), contents)
    }

    /// Removes the files that earlier runs wrote and this one did not, and the directories that
    /// this leaves empty.
    pub fn remove_stale_files(&mut self) -> Result<()> {
        let stale = self.written_digests.iter().filter(|&(name, digests)| {
            // A file with only the empty digest predates the log, and may be the user's.
            !self.current_names.contains(name)
                && digests.iter().any(|digest| !digest.is_empty())
                && self.directory.join(name).is_file()
        });
        for name in Vec::from_iter(stale.map(|(name, _)| name.clone())) {
            self.back_up_if_edited(&name)?;
            let path = self.directory.join(&name);
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
            for parent in path.ancestors().skip(1).take(name.matches('/').count()) {
                let _ = fs::remove_dir(parent);
            }
        }
        Ok(())
    }

    /// A message that says where edited files were backed up, if there were any.
    pub fn describe_backups(&self) -> Option<String> {
        (self.backup_count > 0).then(|| {
            format!(
                "Saved {} in {} before replacing what may have held your edits. To keep a \
                 correction, put it in the settings.",
                count(self.backup_count, "file"),
                self.backup_directory.display()
            )
        })
    }

    fn back_up_if_edited(&mut self, name: &str) -> Result<()> {
        let path = self.directory.join(name);
        if self.has_written(name) {
            let contents =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            if !self.written_digests[name].contains(&compute_digest(&contents)) {
                files::write_atomically(&self.backup_directory.join(name), &contents)?;
                self.backup_count += 1;
            }
        }
        Ok(())
    }

    /// The existing files whose paths are those of reports.
    fn list_reports(&self) -> Result<Vec<String>> {
        let fixed_names = [CLASS_PAGE, GRADEBOOK_FILE, GRADES_FILE, JUNIT_FILE, MISTAKES_PAGE];
        let mut paths = Vec::from(fixed_names.map(|name| self.directory.join(name)));
        for directory in [FEEDBACK_DIRECTORY, CODE_DIRECTORY].map(|name| self.directory.join(name))
        {
            if directory.is_dir() {
                paths.extend(files::list_recursively(&directory, &|_| false)?);
            }
        }
        let format_name = |path: &PathBuf| {
            let parts = path.strip_prefix(&self.directory).ok()?.iter().map(|part| part.to_str());
            Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
        };
        Ok(paths.iter().filter(|path| path.is_file()).filter_map(format_name).collect())
    }
}

/// The entry starts with a newline, which terminates a line that an interrupted run truncated.
fn format_log_entry(name: &str, digest: &str) -> String {
    let entry = LogEntry(name.to_owned(), digest.to_owned());
    format!("\n{}", serde_json::to_string(&entry).expect("strings serialize to JSON"))
}

fn compute_digest(contents: &[u8]) -> String {
    digest(&String::from_utf8_lossy(contents))
}
