//! What is graded for one student: a pure function of their records and their settings.

mod arrival;
mod lateness;
mod upload;
mod version;
mod worksheet_times;

use std::collections::BTreeMap;

use anyhow::Result;

use self::arrival::Arrivals;
pub use self::lateness::Lateness;
use self::upload::StoredUpload;
use self::version::Version;
use self::worksheet_times::WorksheetTimes;
use crate::history::Source;
use crate::review::{Remedy, Review};
use crate::roster::{RecordRef, RosterEntry};
use crate::settings::LatePolicy;
use crate::store::Store;
use crate::submission::{Evidence, FileClassifier, KataFile};
use crate::timestamp::Timestamp;

const NO_STORED_FILES_REASON: &str =
    "An earlier release graded this student, and stored no files. Its reports are in replaced/.";

pub struct StudentWork {
    /// One for each graded kata.
    pub katas: Vec<KataWork>,
    /// On the files of the uploads that count. The student's page shows these.
    pub file_notes: Vec<String>,
    /// On where the graded files come from, for the instructor.
    pub source_notes: Vec<String>,
    /// An id that the members of a group share.
    pub team: Option<String>,
}

pub struct KataWork {
    /// `None` if the student has submitted nothing for the kata.
    pub file: Option<KataFile>,
    pub lateness: Lateness,
    /// Set if it is uncertain that this is the student's latest work.
    pub review: Option<Review>,
}

impl StudentWork {
    /// Selects the work of `entry` on each of `katas`, which are those of `classifier`.
    pub fn select(
        entry: &RosterEntry,
        katas: &[&str],
        late_policy: Option<LatePolicy>,
        classifier: &FileClassifier,
        store: &Store,
    ) -> Result<Self> {
        let uploads = StoredUpload::load_all(&entry.records, classifier, store)?;
        let worksheet_times = WorksheetTimes::pair(entry, &uploads);
        let review =
            entry.review.clone().or(worksheet_times.missing_upload.map(review_missing_upload));
        let arrivals = late_policy
            .map(|policy| Arrivals::determine(entry, &uploads, &worksheet_times, policy))
            .transpose()?;
        let team = entry.group.map(|group| group.to_string());
        let mut work =
            Self { katas: Vec::new(), file_notes: Vec::new(), source_notes: Vec::new(), team };
        for &kata in katas {
            let Some(version) = Version::select(&uploads, kata) else {
                let is_lost = !entry.records.is_empty()
                    && entry.records.iter().all(|origin| origin.record.contents.is_none());
                let file =
                    is_lost.then(|| KataFile::from_reason(NO_STORED_FILES_REASON, Evidence::Code));
                work.katas.push(KataWork {
                    file,
                    lateness: Lateness::default(),
                    review: review.clone(),
                });
                continue;
            };
            let upload = version.upload;
            let new_notes =
                upload.submission.notes.iter().filter(|note| !work.file_notes.contains(note));
            work.file_notes.extend(Vec::from_iter(new_notes.cloned()));
            work.team = work.team.or(upload.origin.record.team.clone());
            let mut lateness = Lateness::default();
            if version.file.evidence == Evidence::Code && version.file.solution.code().is_some() {
                work.source_notes.extend(describe_source(&version, kata, &uploads));
                if let Some((policy, arrivals)) = late_policy.zip(arrivals.as_ref()) {
                    lateness =
                        Lateness::determine(&version, kata, &uploads, arrivals, entry, policy)?;
                }
            }
            work.katas.push(KataWork {
                file: Some(version.file),
                lateness,
                review: review.clone(),
            });
        }
        Ok(work)
    }
}

/// For each kata of `classifier` that `records` have code for, the index of the first such import.
pub fn find_first_imports(
    records: &[RecordRef],
    classifier: &FileClassifier,
    store: &Store,
) -> Result<BTreeMap<String, usize>> {
    let mut indices = BTreeMap::new();
    for upload in StoredUpload::load_all(records, classifier, store)? {
        let started =
            upload.submission.solutions.iter().filter(|(_, file)| file.evidence == Evidence::Code);
        for (kata, _) in started {
            indices.entry(kata.clone()).or_insert(upload.origin.import_index);
        }
    }
    Ok(indices)
}

fn review_missing_upload(time: Timestamp) -> Review {
    let reason = format!("The worksheet shows an upload at {time}, after the last download.");
    Review::new(reason, [Remedy::from_command("To import the latest work", "DOWNLOAD.zip")])
}

/// A note if `version` is not from the student's latest download.
fn describe_source(version: &Version, kata: &str, uploads: &[StoredUpload]) -> Option<String> {
    if version.upload.source() == Source::StudentFiles {
        return Some(format!("{kata} is from a file given with --student."));
    }
    let downloads = || uploads.iter().filter(|upload| upload.is_new_download);
    let mut latest = downloads().filter(|upload| !downloads().any(|other| upload.is_before(other)));
    (!latest.any(|upload| version.is_in(upload, kata)))
        .then(|| format!("{kata} is from an upload before the latest."))
}
