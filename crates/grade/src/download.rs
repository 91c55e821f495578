//! Reads a class's uploads from a platform's bulk download or from a plain directory.

mod gradescope_export;
mod name_patterns;
mod parsed;
#[cfg(test)]
mod tests;
mod unzip;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use jiff::civil::DateTime;
use kata_course::Toolchain;
use tempfile::TempDir;

use self::parsed::ParsedEntries;
use self::unzip::ZipIssue;
use crate::file_names::{get_file_name, has_extension};
use crate::listing::{ClassListing, StudentFiles, list_entries};
use crate::platform::Platform;
use crate::student::Student;
use crate::submission::FileClassifier;
use crate::upload::Upload;

/// How many single-entry directories or ZIPs may enclose a download.
const MAX_WRAPPER_DEPTH: usize = 3;
const LEGACY_NAMES_NOTE: &str = "Some names in the ZIP are not UTF-8. They were read as code page \
    437, so their accented letters may be wrong.";

/// The uploads of a class.
#[derive(Debug, Default)]
pub struct Download {
    pub platform: Option<Platform>,
    /// Each student's uploads.
    pub uploads: BTreeMap<Student, Vec<Upload>>,
    /// On the entries that are nobody's work.
    pub notes: Vec<String>,
    /// The latest time among the entries of the innermost ZIP.
    pub zipped_at: Option<DateTime>,
    zip_issues: Vec<ZipIssue>,
    /// Keeps extracted ZIPs on disk for as long as `uploads` refers to them.
    temporary_directories: Vec<TempDir>,
}

impl Download {
    /// Reads the directory, ZIP or `.rs` file at `path`. It skips `output_directory`, and extracts
    /// ZIPs to scratch directories of `toolchain`.
    pub fn open(
        path: &Path,
        output_directory: &Path,
        classifier: &FileClassifier,
        toolchain: &Toolchain,
    ) -> Result<Self> {
        let mut download = Self::default();
        let is_zip = |path: &Path| path.is_file() && has_extension(&get_file_name(path), "zip");
        let root =
            if is_zip(path) { download.extract_zip(path, toolchain)? } else { path.to_owned() };
        let root_issue_count = download.zip_issues.len();
        let (mut directory, mut class_directory) = (root.clone(), root.clone());
        for _ in 0..=MAX_WRAPPER_DEPTH {
            let entries = list_entries(&directory, output_directory)?;
            let parsed = gradescope_export::parse_entries(&entries)?;
            if let Some(parsed) = parsed.or_else(|| name_patterns::parse_entries(&entries)) {
                return Ok(download.with_parsed_entries(parsed, classifier));
            }
            directory = match entries.as_slice() {
                [only] if only.is_symlink() => break,
                [only] if only.is_dir() => only.clone(),
                // An unreadable ZIP is reported later, as a student's submission.
                [only] if is_zip(only) => match download.extract_zip(only, toolchain) {
                    Ok(extracted) => extracted,
                    Err(_) => break,
                },
                _ => break,
            };
            // Zipping a directory adds one level above the students.
            if directory.starts_with(&root) && class_directory == root {
                class_directory = directory.clone();
            }
        }
        download.zip_issues.truncate(root_issue_count);
        if !is_zip(path) {
            return Ok(download.with_listing(ClassListing::read(
                path,
                output_directory,
                classifier,
            )?));
        }
        let entries = list_entries(&class_directory, output_directory)?;
        ensure!(
            !entries.iter().any(|entry| classifier.is_course_entry(&get_file_name(entry))),
            "{} looks like one student's work. Name the student with --student NAME",
            path.display()
        );
        let listing = ClassListing::from_paths(entries, classifier);
        ensure!(!listing.students.is_empty(), "{} holds no submission", path.display());
        Ok(download.with_listing(listing))
    }

    /// Returns the temporary directory that has the contents of `zip`.
    fn extract_zip(&mut self, zip: &Path, toolchain: &Toolchain) -> Result<PathBuf> {
        let temporary = toolchain.create_scratch_directory()?;
        let directory = temporary.path().to_owned();
        self.temporary_directories.push(temporary);
        let issues;
        (issues, self.zipped_at) = unzip::extract_zip(zip, &directory)?;
        self.zip_issues.extend(issues);
        Ok(directory)
    }

    /// Merges each student's entries that have the same date. Unrecognized entries are read as in a
    /// plain directory, under doubtful names.
    fn with_parsed_entries(mut self, parsed: ParsedEntries, classifier: &FileClassifier) -> Self {
        self.platform = Some(parsed.platform);
        for (student, upload) in parsed.uploads {
            let uploads = self.uploads.entry(student).or_default();
            match uploads.iter_mut().find(|other| other.date_text == upload.date_text) {
                Some(simultaneous) => simultaneous.merge(upload),
                None => uploads.push(upload),
            }
        }
        let mut listing = ClassListing::from_paths(parsed.unrecognized, classifier);
        listing.students.iter_mut().for_each(|student| student.has_doubtful_name = true);
        self.with_listing(listing)
    }

    /// Adds the students of `listing`, and passes each ZIP issue to the uploads that it concerns.
    fn with_listing(mut self, listing: ClassListing) -> Self {
        self.notes = listing.notes;
        for StudentFiles { name, paths, has_doubtful_name } in listing.students {
            let upload = Upload { has_doubtful_name, ..Upload::from_paths(&paths) };
            self.uploads.entry(Student::from_name(&name)).or_default().push(upload);
        }
        for ZipIssue { path, problem } in &self.zip_issues {
            let mut is_attributed = false;
            for (student, uploads) in &mut self.uploads {
                let has_entry = |upload: &&mut Upload| {
                    upload.files.iter().any(|file| path.starts_with(&file.path))
                };
                for upload in uploads.iter_mut().filter(has_entry) {
                    is_attributed = true;
                    upload.problems.extend(problem.clone());
                    upload.has_doubtful_name |= problem.is_none() && !student.name.is_ascii();
                }
            }
            self.notes.extend(problem.clone().filter(|_| !is_attributed));
        }
        let has_legacy_names = self.zip_issues.iter().any(|issue| issue.problem.is_none());
        self.notes.extend(has_legacy_names.then(|| LEGACY_NAMES_NOTE.to_owned()));
        self
    }
}
