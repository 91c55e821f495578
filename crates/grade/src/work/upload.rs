//! Loads one student's uploads, and puts them in order.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::Result;

use crate::history::{Source, load_upload};
use crate::roster::RecordRef;
use crate::store::Store;
use crate::submission::{Evidence, FileClassifier, KataFile, Submission, is_same_program};

/// A record with its classified files.
pub struct StoredUpload<'a> {
    pub origin: RecordRef<'a>,
    pub hash: &'a str,
    pub submission: Rc<Submission>,
    /// Whether it is a download's, and was not already the student's upload on the platform.
    pub is_new_download: bool,
    /// The katas for which it no longer counts, not even for its time.
    undone_katas: Vec<String>,
}

impl<'a> StoredUpload<'a> {
    /// Loads each of `records` that has contents. They must be in the order of the history.
    pub fn load_all(
        records: &[RecordRef<'a>],
        classifier: &FileClassifier,
        store: &Store,
    ) -> Result<Vec<Self>> {
        let (mut uploads, mut submissions) = (Vec::<Self>::new(), HashMap::new());
        for &origin in records {
            let Some(hash) = origin.record.contents.as_deref() else { continue };
            if !submissions.contains_key(hash) {
                let submission = Submission::from_contents(&load_upload(store, hash)?, classifier);
                submissions.insert(hash, Rc::new(submission));
            }
            let is_new_download = is_new_download(origin, &uploads);
            let submission = Rc::clone(&submissions[hash]);
            uploads.push(Self {
                origin,
                hash,
                submission,
                is_new_download,
                undone_katas: Vec::new(),
            });
        }
        for index in 0..uploads.len() {
            let katas = uploads[index].submission.solutions.keys();
            let undone = katas.filter(|kata| uploads[index].is_undone_by(&uploads[index..], kata));
            uploads[index].undone_katas = undone.cloned().collect();
        }
        uploads.retain(|upload| {
            upload.undone_katas.is_empty()
                || upload.submission.solutions.keys().any(|kata| upload.has_code(kata))
        });
        Ok(uploads)
    }

    /// Whether this was given with `--student`, and one of `later` went back to a download for `kata`.
    fn is_undone_by(&self, later: &[Self], kata: &str) -> bool {
        let goes_back =
            |upload: &Self| upload.source() == Source::StudentDownload && upload.has_code(kata);
        self.source() == Source::StudentFiles && later.iter().any(goes_back)
    }

    fn has_code(&self, kata: &str) -> bool {
        self.get_file(kata).is_some_and(|file| file.evidence == Evidence::Code)
    }

    pub fn source(&self) -> Source {
        self.origin.import.source
    }

    /// Whether both are records of one upload.
    pub fn is_same(&self, other: &Self) -> bool {
        (self.hash, self.origin.record.time) == (other.hash, other.origin.record.time)
    }

    /// What this upload has for `kata`, unless its import left that kata out or was undone.
    pub fn get_file(&self, kata: &str) -> Option<&KataFile> {
        let is_undone = self.undone_katas.iter().any(|other| other == kata);
        self.submission
            .solutions
            .get(kata)
            .filter(|_| self.origin.import.includes_kata(kata) && !is_undone)
    }

    /// Whether this upload is known to precede `other`: by the platform's times or file ids, or
    /// else by the order of their imports. Two in one import may have no known order.
    pub fn is_before(&self, other: &Self) -> bool {
        let (left, right) = (self.origin.record.time, other.origin.record.time);
        let by_time = left.timestamp.zip(right.timestamp).map(|(left, right)| left.compare(right));
        let by_number =
            left.sequence_number.zip(right.sequence_number).map(|(left, right)| left.cmp(&right));
        let by_import = self.origin.import_index.cmp(&other.origin.import_index);
        by_time.or(by_number).unwrap_or(Ordering::Equal).then(by_import).is_lt()
    }
}

/// See [`StoredUpload::is_new_download`]. `loaded` has the student's uploads up to `origin`.
fn is_new_download(origin: RecordRef, loaded: &[StoredUpload]) -> bool {
    let earlier = loaded.iter().filter(|upload| {
        upload.origin.import_index < origin.import_index && upload.source() != Source::StudentFiles
    });
    let mut equal = earlier.clone().filter(|upload| {
        (&upload.origin.record.contents, upload.origin.record.time)
            == (&origin.record.contents, origin.record.time)
    });
    let is_from_older_zip = |upload: &StoredUpload| {
        upload.origin.import.zipped_at.is_some_and(|time| Some(time) < origin.import.zipped_at)
    };
    match origin.import.source {
        Source::StudentFiles => false,
        // It may be any old download, which is given to go back to it.
        Source::StudentDownload if !earlier.clone().all(is_from_older_zip) => {
            equal.next().is_none()
        }
        // A student may submit an earlier version again, so only the last ones matter.
        _ => {
            let last_uploads = [
                earlier.clone().rfind(|upload| upload.source().is_class_download()),
                earlier.clone().rfind(|upload| upload.is_new_download),
            ];
            let last_imports = last_uploads.map(|upload| Some(upload?.origin.import_index));
            equal.all(|upload| !last_imports.contains(&Some(upload.origin.import_index)))
        }
    }
}

/// Whether the upload at `index` has code for some kata that no earlier download has.
pub fn has_new_code(uploads: &[StoredUpload], index: usize) -> bool {
    uploads[index].submission.solutions.keys().any(|kata| {
        uploads[index].get_file(kata).and_then(|file| file.solution.code()).is_some_and(|code| {
            let downloads = uploads[..index].iter().filter(|upload| upload.is_new_download);
            let mut earlier = downloads.filter_map(|upload| upload.get_file(kata)?.solution.code());
            !earlier.any(|other| is_same_program(other, code))
        })
    })
}
