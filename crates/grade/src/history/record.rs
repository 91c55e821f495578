//! The stored form of one import.

use std::collections::HashMap;

use anyhow::Result;
use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::download::Download;
use crate::platform::Platform;
use crate::store::Store;
use crate::student::Student;
use crate::submission::{UploadContents, compute_hash};
use crate::upload::{Upload, UploadTime};

/// What one command read from one path.
#[derive(Debug, Serialize, Deserialize)]
pub struct Import {
    pub source: Source,
    /// Canonical. A worksheet has that of the download that was given with it, if one was.
    pub path: Option<String>,
    pub platform: Option<Platform>,
    /// The latest time among the entries of the ZIP that the download came in.
    pub zipped_at: Option<DateTime>,
    /// With `--student`, the only katas to take; all if it is empty. For a migration, the katas
    /// that the earlier release had selected.
    pub katas: Vec<String>,
    /// On the entries that are nobody's work.
    pub notes: Vec<String>,
    pub records: Vec<Record>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// A platform's bulk download, or a plain directory of students.
    Download,
    /// A download with `--afresh`.
    Replacement,
    /// The last download that an earlier release stored.
    Migration,
    /// One student's part of a download, with `--student`.
    StudentDownload,
    /// One student's own files, with `--student`.
    StudentFiles,
    /// A download that was given with `--student` for a student who is in none. It withdraws the
    /// files that were given for them.
    Withdrawal,
    /// Moodle's grading worksheet, which has times and groups, and no files.
    Worksheet,
}

/// One upload, or one row of a worksheet.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub student: Student,
    /// Whether the entry's name may not be a student's.
    pub has_doubtful_name: bool,
    pub time: UploadTime,
    /// An id or a name that the members of a group share.
    pub team: Option<String>,
    /// The date of an extension, as a worksheet writes it.
    pub extension: Option<String>,
    /// The hash of the upload. The first release stored no uploads.
    pub contents: Option<String>,
}

impl Import {
    /// An import of `records` of which nothing else is known.
    pub fn new(source: Source, records: Vec<Record>) -> Self {
        Self {
            source,
            path: None,
            platform: None,
            zipped_at: None,
            katas: Vec::new(),
            notes: Vec::new(),
            records,
        }
    }

    /// Whether this is a download with other files for an upload that `original` has too, so that
    /// only the order of the imports tells which is later.
    pub fn is_edit_of(&self, original: &Self) -> bool {
        let mut by_student: HashMap<&Student, Vec<&Record>> = HashMap::new();
        original
            .records
            .iter()
            .for_each(|record| by_student.entry(&record.student).or_default().push(record));
        self.source.is_class_download()
            && self.records.iter().any(|record| {
                let mut others = by_student.get(&record.student).into_iter().flatten();
                others.any(|other| other.time == record.time && other.contents != record.contents)
            })
    }

    /// Whether this import's solutions to `kata` count.
    pub fn includes_kata(&self, kata: &str) -> bool {
        self.source.is_class_download()
            || self.katas.is_empty()
            || self.katas.iter().any(|other| other == kata)
    }
}

impl Source {
    pub fn is_class_download(self) -> bool {
        self == Self::Download || self.replaces_class()
    }

    /// Whether all earlier imports stop counting.
    pub fn replaces_class(self) -> bool {
        matches!(self, Self::Replacement | Self::Migration)
    }
}

impl Record {
    /// A record of `student` with no time, team or upload.
    pub fn new(student: Student) -> Self {
        let time = UploadTime::default();
        Self {
            student,
            has_doubtful_name: false,
            time,
            team: None,
            extension: None,
            contents: None,
        }
    }

    /// Reads the uploads in `download` of the students whom `is_selected` accepts.
    pub fn from_download(
        download: &Download,
        is_selected: impl Fn(&Student) -> bool,
        store: &Store,
    ) -> Result<Vec<Self>> {
        let selected = download.uploads.iter().filter(|(student, _)| is_selected(student));
        let uploads = selected
            .flat_map(|(student, uploads)| uploads.iter().map(move |upload| (student, upload)));
        uploads.map(|(student, upload)| Self::from_upload(student, upload, store)).collect()
    }

    /// Reads `upload` of `student`, and saves its contents in `store`.
    pub fn from_upload(student: &Student, upload: &Upload, store: &Store) -> Result<Self> {
        let Upload { has_doubtful_name, time, .. } = *upload;
        let team = upload.team.clone();
        Self { has_doubtful_name, time, team, ..Self::new(student.clone()) }
            .with_contents(&UploadContents::read(upload), store)
    }

    /// Saves `contents` in `store`, and refers to them.
    pub(super) fn with_contents(self, contents: &UploadContents, store: &Store) -> Result<Self> {
        let hash = compute_hash(&serde_json::to_vec(contents)?);
        store.save(&get_upload_file_name(&hash), contents)?;
        Ok(Self { contents: Some(hash), ..self })
    }
}

pub fn get_upload_file_name(hash: &str) -> String {
    format!("uploads/{hash}.json")
}
