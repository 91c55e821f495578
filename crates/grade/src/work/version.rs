//! Selects the version of one kata that counts, among all uploads of a student.
//!
//! That is the latest downloaded version. One that was imported with `--student` takes its place,
//! until a download brings different code for that kata.

use super::upload::StoredUpload;
use crate::history::Source;
use crate::submission::{Evidence, KataFile, SolutionFile, is_same_program};

const UNORDERED_REASON: &str = "Two uploads have different code, and which is later is unknown.";
const UNCONFIRMED_REASON: &str = "This kata came only from a file given with --student, and the \
    download that was given with --student afterwards lacks it.";

/// What one upload has for a kata.
#[derive(Clone)]
pub struct Version<'a> {
    pub upload: &'a StoredUpload<'a>,
    pub file: KataFile,
}

impl<'a> Version<'a> {
    /// Returns `None` if none of `uploads` has anything for `kata`.
    pub fn select(uploads: &'a [StoredUpload<'a>], kata: &str) -> Option<Self> {
        let list_versions = |uploads: &'a [StoredUpload<'a>]| {
            uploads
                .iter()
                .filter_map(|upload| Some(Self { upload, file: upload.get_file(kata)?.clone() }))
        };
        let (mut downloaded, mut pinned) = (Vec::new(), None::<Self>);
        for import in
            uploads.chunk_by(|left, right| left.origin.import_index == right.origin.import_index)
        {
            let versions =
                Vec::from_iter(list_versions(import).filter(Self::replaces_earlier_work));
            let previous = find_latest(&downloaded);
            downloaded
                .extend(versions.iter().filter(|version| version.upload.is_new_download).cloned());
            if import[0].source().is_class_download() {
                let is_unchanged = match (previous, find_latest(&downloaded)) {
                    (Some(previous), Some(latest)) => previous.is_same(&latest),
                    (_, latest) => latest.is_none(),
                };
                pinned = pinned.filter(|_| is_unchanged);
            } else if let Some(version) = find_latest(&versions) {
                pinned = Some(version);
            } else if let Some(version) = &mut pinned
                && is_reversal(import, kata)
                && version.upload.source() == Source::StudentFiles
            {
                version.file = KataFile::from_reason(UNCONFIRMED_REASON, Evidence::Code);
            }
        }
        let find_weak = || list_versions(uploads).max_by_key(|version| version.file.evidence);
        let mut selected = pinned.or_else(|| find_latest(&downloaded)).or_else(find_weak)?;
        // A later document may be a resubmission, or only a report.
        let mut documents = list_versions(uploads).filter(|other| {
            other.file.evidence == Evidence::Document && other.upload.is_new_download
        });
        if let Some(document) = documents.find(|other| selected.upload.is_before(other.upload))
            && let SolutionFile::NeedsReview(reason) = document.file.solution
        {
            selected.file.doubt = Some(format!("A later upload may replace this one. {reason}"));
        }
        Some(selected)
    }

    /// Whether `upload` has this code for `kata`.
    pub fn is_in(&self, upload: &StoredUpload, kata: &str) -> bool {
        let codes = self
            .file
            .solution
            .code()
            .zip(upload.get_file(kata).and_then(|file| file.solution.code()));
        codes.is_some_and(|(own, other)| is_same_program(own, other))
    }

    /// Whether both have the same code, or are the same upload.
    fn is_same(&self, later: &Self) -> bool {
        match (self.file.solution.code(), later.file.solution.code()) {
            (Some(left), Some(right)) => is_same_program(left, right),
            // An earlier release stored less of a file that it could not read.
            (None, None) => {
                self.upload.hash == later.upload.hash || self.upload.source() == Source::Migration
            }
            _ => false,
        }
    }

    /// A stub or a document never does. Code that was not read does, unless it came with
    /// `--student`, whose other katas stay.
    fn replaces_earlier_work(&self) -> bool {
        let is_downloaded = self.upload.source() != Source::StudentFiles;
        self.file.evidence >= if is_downloaded { Evidence::UnknownCode } else { Evidence::Code }
    }
}

/// Whether `import` can only be meant to go back to the download, because it has nothing new.
fn is_reversal(import: &[StoredUpload], kata: &str) -> bool {
    import.iter().all(|upload| {
        upload.source() == Source::StudentDownload
            && !upload.is_new_download
            && upload.origin.import.includes_kata(kata)
    })
}

/// The one of `versions` that no other follows. If several differ, it needs review.
fn find_latest<'a>(versions: &[Version<'a>]) -> Option<Version<'a>> {
    let is_last =
        |version: &&Version| !versions.iter().any(|other| version.upload.is_before(other.upload));
    let mut last = versions.iter().filter(is_last);
    match last.next() {
        Some(first) if last.all(|other| first.is_same(other)) => Some(first.clone()),
        _ => Some(Version {
            upload: versions.last()?.upload,
            file: KataFile::from_reason(UNORDERED_REASON, Evidence::Code),
        }),
    }
}
