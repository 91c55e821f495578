//! Lists the students in a plain directory of submissions, where each entry's name is a student's.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::file_names::{
    FileKind, get_file_name, get_file_stem, has_extension, is_hidden_or_os_metadata,
};
use crate::submission::FileClassifier;

/// The students in a directory of submissions.
#[derive(Debug, Default)]
pub struct ClassListing {
    /// Sorted by name. A student has several elements if they have several submissions.
    pub students: Vec<StudentFiles>,
    /// Notes for the instructor on skipped entries.
    pub notes: Vec<String>,
}

/// One student's directory, ZIP, or loose files.
#[derive(Clone, Debug)]
pub struct StudentFiles {
    pub name: String,
    pub paths: Vec<PathBuf>,
    /// Whether `name` may not be a student's: it is a kata's, or a classmate's with a suffix.
    pub has_doubtful_name: bool,
}

impl ClassListing {
    /// Lists `submissions`, which is a directory or one `.rs` file. It skips `output_directory`.
    pub fn read(
        submissions: &Path,
        output_directory: &Path,
        classifier: &FileClassifier,
    ) -> Result<Self> {
        let path = submissions.display();
        ensure!(
            submissions.is_dir() || has_extension(&get_file_name(submissions), "rs"),
            "{path} is not a directory. If it holds the whole class, unpack it; if it is one \
             student's, put it in a directory. Then pass that directory"
        );
        ensure!(
            !submissions.join("Cargo.toml").is_file(),
            "{path} is one student's work, since it has a Cargo.toml. Put it in a directory and pass \
             that directory, or name the student with --student NAME"
        );
        let listing = Self::from_paths(list_entries(submissions, output_directory)?, classifier);
        ensure!(
            !listing.students.is_empty(),
            "{path} holds no submission. It needs a directory, a ZIP or a .rs file for each student"
        );
        Ok(listing)
    }

    /// Groups `paths` by student.
    pub(crate) fn from_paths(paths: Vec<PathBuf>, classifier: &FileClassifier) -> Self {
        let (mut notes, mut students, mut loose_files) = (Vec::new(), Vec::new(), Vec::new());
        for path in paths {
            let (file_name, stem) = (get_file_name(&path), get_file_stem(&path));
            let kind = FileKind::from_name(&file_name);
            if path.is_symlink() {
                notes.push(format!("{file_name} is a link, and links are not followed."));
            } else if path.is_dir() || kind == FileKind::Zip {
                let name = if path.is_dir() { file_name } else { stem };
                let has_doubtful_name = classifier.is_course_entry(&name);
                students.push(StudentFiles { name, paths: vec![path], has_doubtful_name });
            } else {
                let stem = stem.trim_suffix(".tar").trim_suffix(".rs");
                let is_code = matches!(kind, FileKind::Rust | FileKind::Archive);
                loose_files.push((classifier.strip_kata_name(stem), is_code, path));
            }
        }
        let code_names = loose_files.iter().filter(|file| file.1).map(|(name, ..)| name);
        let names = students.iter().map(|student| &student.name).chain(code_names);
        let names: HashSet<String> = names.map(|name| name.to_lowercase()).collect();
        let mut loose_groups = BTreeMap::new();
        for (name, _, path) in loose_files {
            let key = name.to_lowercase();
            if !names.contains(&key) {
                let file_name = get_file_name(&path);
                notes.push(format!(
                    "{file_name} is skipped: it is not a directory, a ZIP or a .rs file."
                ));
                continue;
            }
            let mut prefixes =
                key.match_indices(['_', '-', ' ', '.', '(']).map(|(index, _)| &key[..index]);
            let has_doubtful_name =
                prefixes.any(|prefix| names.contains(prefix)) || classifier.is_course_entry(&name);
            let group = StudentFiles { name, paths: Vec::new(), has_doubtful_name };
            loose_groups.entry(key).or_insert(group).paths.push(path);
        }
        students.extend(loose_groups.into_values());
        students.sort_by_cached_key(|student| student.name.to_lowercase());
        Self { students, notes }
    }
}

/// The sorted entries of `directory`, without hidden files and `output_directory`. If `directory`
/// is a file, that is the only entry.
pub(crate) fn list_entries(directory: &Path, output_directory: &Path) -> Result<Vec<PathBuf>> {
    if directory.is_file() {
        return Ok(vec![directory.to_owned()]);
    }
    let mut paths: Vec<PathBuf> = fs::read_dir(directory)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .with_context(|| format!("cannot read {}", directory.display()))?;
    let output_directory = output_directory.canonicalize().ok();
    paths.retain(|path| {
        !is_hidden_or_os_metadata(&get_file_name(path))
            && (output_directory.is_none() || path.canonicalize().ok() != output_directory)
    });
    paths.sort();
    Ok(paths)
}
