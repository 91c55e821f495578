//! Selects the file to grade for each kata among the files of one upload.

mod classifier;
mod contents;
mod modules;
mod reader;
mod signatures;

use std::collections::BTreeMap;
use std::path::PathBuf;

use kata_core::is_same_code;
use kata_core::text::clip;
use kata_source::tokens::TokenizedCode;

pub use self::classifier::FileClassifier;
use self::classifier::{Classification, MatchKind};
pub(crate) use self::contents::{RustFile, UploadContents, compute_hash};
use crate::upload::Upload;

const MAX_NOTE_COUNT: usize = 12;
const MAX_NOTE_LENGTH: usize = 300;
/// How many of the conflicting files for one kata a note names.
const MAX_LISTED_CONFLICTS: usize = 4;

/// One upload's files, classified by kata.
#[derive(Debug)]
pub struct Submission {
    /// By kata name. A kata is absent only if the upload certainly has nothing for it.
    pub solutions: BTreeMap<String, KataFile>,
    /// Which files were skipped, and why.
    pub notes: Vec<String>,
}

/// What an upload has for one kata.
#[derive(Clone, Debug)]
pub struct KataFile {
    pub solution: SolutionFile,
    pub evidence: Evidence,
    /// Why another file may be the solution. That matters unless `solution` earns full points.
    pub doubt: Option<String>,
}

/// How certain it is that an upload has work on a kata, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// It has the unmodified stub.
    Stub,
    /// It has no solution to any kata, or a document that is named for this one.
    Document,
    /// It has code that could not be read or classified.
    UnknownCode,
    /// It has Rust code for this kata.
    Code,
}

/// What a student submitted for one kata.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolutionFile {
    /// The file to grade, with its path inside the submission.
    Found { path: String, code: String },
    /// The file is ambiguous or unreadable, for this reason.
    NeedsReview(String),
}

impl SolutionFile {
    /// The code to grade, unless the file needs review.
    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Found { code, .. } => Some(code),
            Self::NeedsReview(_) => None,
        }
    }
}

impl KataFile {
    pub(crate) fn from_reason(reason: &str, evidence: Evidence) -> Self {
        let solution = SolutionFile::NeedsReview(clip(reason, MAX_NOTE_LENGTH));
        Self { solution, evidence, doubt: None }
    }
}

impl Submission {
    /// Reads the Rust files in `paths`, which are one student's directories, ZIPs and files.
    pub fn read(paths: &[PathBuf], classifier: &FileClassifier) -> Self {
        Self::from_contents(&UploadContents::read(&Upload::from_paths(paths)), classifier)
    }

    pub(crate) fn from_contents(contents: &UploadContents, classifier: &FileClassifier) -> Self {
        let files = modules::inline_modules(&contents.files);
        let mut unclassified = Vec::new();
        let mut candidates: BTreeMap<&str, Vec<(MatchKind, &RustFile)>> = BTreeMap::new();
        let mut has_match = false;
        for file in &files {
            match classifier.classify_file(file) {
                Classification::Matched(katas, kind) => {
                    has_match = true;
                    for kata in katas {
                        candidates.entry(kata).or_default().push((kind, file));
                    }
                }
                Classification::Rejected(reason) => {
                    unclassified.push(format!("{} {reason}.", file.path))
                }
                Classification::Ignored => {
                    unclassified.extend(modules::describe_missing_module(file))
                }
            }
        }

        let mut notes = [&contents.problems[..], &unclassified].concat();
        has_match |=
            contents.documents.iter().any(|path| classifier.find_kata_in_path(path).is_some());
        let unknown_code = notes.first().cloned();
        let mut solutions = BTreeMap::new();
        for kata in classifier.list_assigned_katas() {
            let mut file = candidates.get(kata).map(|candidates| select_file(kata, candidates));
            if let Some(file) = &mut file {
                notes.extend(file.doubt.clone());
                file.doubt = file.doubt.take().or(contents.problems.first().cloned());
            }
            let mut documents = contents.documents.iter();
            let named_document =
                documents.find(|path| classifier.find_kata_in_path(path) == Some(kata));
            let unknown = match (&unknown_code, named_document) {
                (Some(reason), _) => Some(KataFile::from_reason(reason, Evidence::UnknownCode)),
                (None, None) if has_match => None,
                (None, document) => {
                    let reason = match document.or(contents.documents.first()) {
                        Some(path) => format!("{path} is not a .rs file, so it was not read."),
                        None => "The submission has no solution to any kata.".to_owned(),
                    };
                    Some(KataFile::from_reason(&reason, Evidence::Document))
                }
            };
            let strongest = file.into_iter().chain(unknown).max_by_key(|file| file.evidence);
            solutions.extend(strongest.map(|file| (kata.to_owned(), file)));
        }
        if notes.len() > MAX_NOTE_COUNT {
            let omitted_count = notes.drain(MAX_NOTE_COUNT - 1..).count();
            notes.push(format!("There are {omitted_count} more notes like these."));
        }
        Self { solutions, notes: notes.iter().map(|note| clip(note, MAX_NOTE_LENGTH)).collect() }
    }
}

/// Whether two programs differ only in the whitespace between their tokens.
pub(crate) fn is_same_program(left: &str, right: &str) -> bool {
    let has_same_tokens = || {
        let (left, right) = (TokenizedCode::new(left), TokenizedCode::new(right));
        left.indices() == right.indices()
            && left.indices().all(|index| left.token(index) == right.token(index))
    };
    left == right || (is_same_code(left, right) && has_same_tokens())
}

/// Why `code` is evidently not the file that the student meant to send.
fn find_content_error(code: &str) -> Option<&'static str> {
    match code.trim_start() {
        "" => Some("it is empty"),
        text if text.starts_with(r"{\rtf") => Some("it is saved as rich text"),
        _ => None,
    }
}

/// Selects the best match among `candidates`, unless a different file matches equally well.
fn select_file(kata: &str, candidates: &[(MatchKind, &RustFile)]) -> KataFile {
    let &(best_kind, selected) =
        candidates.iter().min_by_key(|(kind, _)| *kind).expect("`candidates` is not empty");
    let different = Vec::from_iter(candidates.iter().filter(|(kind, file)| {
        *kind != MatchKind::Stub
            && (file.error != selected.error || !is_same_program(&file.code, &selected.code))
    }));
    let mut conflicts = different.iter().filter(|(kind, _)| *kind == best_kind).peekable();
    if conflicts.peek().is_some() {
        let files = [selected].into_iter().chain(conflicts.map(|(_, file)| *file));
        let paths = Vec::from_iter(files.take(MAX_LISTED_CONFLICTS).map(|file| file.path.as_str()));
        let reason = format!("Different files could be the solution: {}.", paths.join(", "));
        return KataFile::from_reason(&reason, Evidence::Code);
    }
    let RustFile { path, code, error } = selected.clone();
    let error = error.or(find_content_error(&code).map(String::from));
    if let Some(cause) = error.filter(|_| best_kind != MatchKind::Stub) {
        return KataFile::from_reason(&format!("{path} cannot be read: {cause}."), Evidence::Code);
    }
    // A readable file that only has the kata's name lacks its function, and so is no solution.
    let alternative =
        different.iter().find(|(kind, file)| *kind != MatchKind::FileName || file.error.is_some());
    let doubt = alternative.map(|(_, other)| {
        let note = format!("{} may also be a solution to {kata}; {path} was tested.", other.path);
        clip(&note, MAX_NOTE_LENGTH)
    });
    let doubt = doubt.or_else(|| modules::describe_missing_module(selected));
    let evidence = if best_kind == MatchKind::Stub { Evidence::Stub } else { Evidence::Code };
    KataFile { solution: SolutionFile::Found { path, code }, evidence, doubt }
}
