//! Reads the Rust files in directories and ZIPs into memory. It writes no ZIP entry under its name.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::Path;

use anyhow::{Result, ensure};
use kata_course::files::read_code;
use kata_source::modules::MAX_SOURCE_MEGABYTES;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::contents::{RustFile, UploadContents, compute_hash};
use crate::file_names::{FileKind, ZipEntryInfo, is_ignored_in_submission, read_zip_entry_info};
use crate::upload::{Upload, UploadedFile};

const MAX_ZIP_MEGABYTES: u64 = 1024;
/// For all Rust files of one upload together.
const MAX_CODE_MEGABYTES: u64 = 32;
const MAX_ENTRIES: usize = 100_000;
const MAX_DIRECTORY_DEPTH: usize = 32;
/// How deeply ZIPs may be nested.
const MAX_ZIP_DEPTH: usize = 3;

impl UploadContents {
    pub fn read(upload: &Upload) -> Self {
        let mut reader = UploadReader::default();
        let result = upload.files.iter().try_for_each(|UploadedFile { path, original_name }| {
            if path.is_dir() {
                reader.read_directory(path)
            } else {
                reader.read_file(path, original_name)
            }
        });
        if let Err(error) = result {
            // Which files were read before the limit is arbitrary, so none of them is graded.
            return Self {
                problems: vec![format!("Nothing was read: {error}.")],
                ..Self::default()
            };
        }
        let UploadReader { mut files, mut other_files, problems, .. } = reader;
        remove_course_files(&mut files, &mut other_files);
        files.sort_by(|left, right| left.path.cmp(&right.path));
        other_files.sort_by(|left, right| left.path.cmp(&right.path));
        let problems = [&upload.problems[..], &problems].concat();
        let mut contents = Self { files, problems, ..Self::default() };
        for OtherFile { path, unread_hash } in other_files {
            match unread_hash {
                Some(hash) => {
                    contents.unread_hashes.push(hash);
                    contents.problems.push(format!(
                        "{path} may hold code, but only .rs files and ZIPs are read."
                    ));
                }
                None => contents.documents.push(path),
            }
        }
        contents
    }
}

/// A file that is neither Rust nor a ZIP.
struct OtherFile {
    path: String,
    /// The hash of its first bytes, if it may hold code.
    unread_hash: Option<String>,
}

/// Removes what each copy of the course came with: `solutions/`, `crates/` and `docs/`.
fn remove_course_files(files: &mut Vec<RustFile>, other_files: &mut Vec<OtherFile>) {
    let find_course_root = |file: &RustFile| {
        let length = format!("/{}", file.path).rfind("/exercises/")?;
        Some(file.path[..length].to_owned())
    };
    let roots = BTreeSet::from_iter(files.iter().filter_map(find_course_root));
    let is_from_course = |path: &str| {
        let mut relative_paths =
            roots.iter().filter_map(|root| path.strip_prefix(root)?.split_once('/'));
        relative_paths.any(|(directory, _)| ["solutions", "crates", "docs"].contains(&directory))
    };
    files.retain(|file| !is_from_course(&file.path));
    other_files.retain(|file| !is_from_course(&file.path));
}

/// Collects an upload's files. Its `read_*` methods fail only if the whole upload exceeds a limit,
/// and record any other problem. Their `name` is a path relative to the upload.
#[derive(Default)]
struct UploadReader {
    files: Vec<RustFile>,
    other_files: Vec<OtherFile>,
    problems: Vec<String>,
    entry_count: usize,
    code_bytes: u64,
    nested_zip_bytes: u64,
}

impl UploadReader {
    fn read_directory(&mut self, root: &Path) -> Result<()> {
        let to_name = |path: &Path| {
            let components = path.strip_prefix(root).unwrap_or(path).iter();
            Vec::from_iter(components.map(|component| component.to_string_lossy())).join("/")
        };
        let mut entries = WalkDir::new(root).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) if entry.depth() == 0 => continue,
                Ok(entry) => entry,
                Err(error) => {
                    if let Some((path, cause)) = error.path().zip(error.io_error()) {
                        let name = format!("./{}/", to_name(path)).replace("//", "/");
                        self.add_problem(&name, &format!("cannot be read: {cause}"));
                    }
                    continue;
                }
            };
            self.count_entries(1)?;
            let file_type = entry.file_type();
            if is_ignored_in_submission(&entry.file_name().to_string_lossy()) {
                if file_type.is_dir() {
                    entries.skip_current_dir();
                }
            } else if file_type.is_dir() {
                let is_within_limit = entry.depth() < MAX_DIRECTORY_DEPTH;
                ensure!(is_within_limit, "its directories nest over {MAX_DIRECTORY_DEPTH} deep");
            } else if file_type.is_symlink() {
                self.note_symlink(&to_name(entry.path()));
            } else {
                self.read_file(entry.path(), &to_name(entry.path()))?;
            }
        }
        Ok(())
    }

    fn read_file(&mut self, path: &Path, name: &str) -> Result<()> {
        // Opening a named pipe would block forever.
        let open_file = || {
            ensure!(path.is_file(), "it is not a regular file");
            Ok(File::open(path)?)
        };
        match FileKind::from_name(name) {
            FileKind::Zip => self.read_zip(open_file(), name, 1),
            kind => self.read_stream(open_file(), name, kind),
        }
    }

    /// `depth` is 1 for a ZIP that is not inside another.
    fn read_zip(&mut self, file: Result<File>, name: &str, depth: usize) -> Result<()> {
        let mut archive = match file.and_then(open_zip) {
            Ok(archive) => archive,
            Err(error) => {
                self.add_problem(name, &format!("cannot be read: {error}"));
                return Ok(());
            }
        };
        self.count_entries(archive.len())?;
        for index in 0..archive.len() {
            let Some(ZipEntryInfo { name: path, is_symlink, .. }) =
                read_zip_entry_info(&mut archive, index)
            else {
                self.add_problem(name, "has an entry that cannot be read");
                continue;
            };
            let entry_name = format!("{name}/{path}");
            let components: Vec<&str> = path.split('/').filter(|&part| part != ".").collect();
            if path.starts_with('/') || path.get(1..3) == Some(":/") || components.contains(&"..") {
                self.add_problem(&entry_name, "points outside its ZIP, and is not read");
            } else if path.ends_with('/') || components.into_iter().any(is_ignored_in_submission) {
                continue;
            } else if is_symlink {
                self.note_symlink(&entry_name);
            } else {
                let entry = archive.by_index(index).map_err(Into::into);
                match FileKind::from_name(&path) {
                    FileKind::Zip => {
                        let nested_zip =
                            entry.and_then(|entry| self.spool_nested_zip(entry, depth));
                        self.read_zip(nested_zip, &entry_name, depth + 1)?;
                    }
                    kind => self.read_stream(entry, &entry_name, kind)?,
                }
            }
        }
        Ok(())
    }

    /// Copies `entry` to an anonymous temporary file, because reading a ZIP needs `Seek`.
    fn spool_nested_zip(&mut self, entry: impl Read, depth: usize) -> Result<File> {
        ensure!(depth < MAX_ZIP_DEPTH, "it is inside {depth} other ZIPs");
        let (mut file, max_bytes) = (tempfile::tempfile()?, MAX_ZIP_MEGABYTES << 20);
        let mut limited = entry.take((max_bytes + 1).saturating_sub(self.nested_zip_bytes));
        let initial_limit = limited.limit();
        let copied = io::copy(&mut limited, &mut file);
        self.nested_zip_bytes += initial_limit - limited.limit();
        ensure!(
            self.nested_zip_bytes <= max_bytes,
            "the inner ZIPs come to more than {MAX_ZIP_MEGABYTES} MB"
        );
        Ok(copied.and_then(|_| file.rewind()).map(|()| file)?)
    }

    /// Reads a file of any `kind` but [`FileKind::Zip`].
    fn read_stream(&mut self, stream: Result<impl Read>, name: &str, kind: FileKind) -> Result<()> {
        let path = name.to_owned();
        if !kind.needs_contents() {
            let is_document = kind == FileKind::Document;
            self.other_files.extend(is_document.then_some(OtherFile { path, unread_hash: None }));
            return Ok(());
        }
        let mut bytes = Vec::new();
        let max_bytes = (MAX_SOURCE_MEGABYTES << 20) + 1;
        let result =
            stream.and_then(|stream| Ok(stream.take(max_bytes).read_to_end(&mut bytes)?));
        // Counts the bytes that are read, because the size in a ZIP's header may be false.
        self.code_bytes += bytes.len() as u64;
        ensure!(
            self.code_bytes <= MAX_CODE_MEGABYTES << 20,
            "its source and text files come to more than the limit of {MAX_CODE_MEGABYTES} MB"
        );
        let decode_lossily = || String::from_utf8_lossy(&bytes).replace('\0', "");
        if kind == FileKind::Rust {
            self.files.push(match result.and_then(|_| read_code(bytes.as_slice())) {
                Ok(code) => RustFile { path, code, error: None },
                Err(error) => {
                    RustFile { path, code: decode_lossily(), error: Some(format!("{error:#}")) }
                }
            });
        } else {
            let has_function = || regex!(r"\bfn(\s|&nbsp;|\u{a0}|<)").is_match(&decode_lossily());
            let may_hold_code = kind == FileKind::Archive || result.is_err() || has_function();
            let unread_hash = may_hold_code.then(|| compute_hash(&bytes));
            self.other_files.push(OtherFile { path, unread_hash });
        }
        Ok(())
    }

    fn count_entries(&mut self, count: usize) -> Result<()> {
        self.entry_count += count;
        ensure!(
            self.entry_count <= MAX_ENTRIES,
            "it has more than the limit of {MAX_ENTRIES} files"
        );
        Ok(())
    }

    /// A symbolic link could point to the reference solutions or to another student's work.
    fn note_symlink(&mut self, name: &str) {
        self.add_problem(name, "is a link, and links are not followed");
    }

    fn add_problem(&mut self, name: &str, problem: &str) {
        self.problems.push(format!("{name} {problem}."));
    }
}

fn open_zip(file: File) -> Result<ZipArchive<BufReader<File>>> {
    let is_within_limit = file.metadata()?.len() <= MAX_ZIP_MEGABYTES << 20;
    ensure!(is_within_limit, "it is larger than the limit of {MAX_ZIP_MEGABYTES} MB");
    Ok(ZipArchive::new(BufReader::new(file))?)
}
