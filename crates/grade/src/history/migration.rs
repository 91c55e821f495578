//! Converts the output directories of earlier releases to imports. It changes none of their files.

use anyhow::Result;
use kata_core::text::digest;
use kata_course::files;
use serde::{Deserialize, Serialize};

use super::record::{Import, Record, Source};
use crate::outputs::GRADES_FILE;
use crate::page_names::{PageName, PageNames};
use crate::platform::Platform;
use crate::store::Store;
use crate::student::Student;
use crate::submission::{RustFile, UploadContents};
use crate::timestamp::Timestamp;
use crate::upload::UploadTime;

/// `roll.json`.
#[derive(Deserialize)]
struct StoredRoster {
    seats: Vec<PageName>,
    source: Option<String>,
    platform: Option<Platform>,
    notes: Vec<String>,
}

/// `work/STEM.apart.json`: the attempts that `--student` imported.
#[derive(Deserialize)]
struct IndividualAttempts {
    /// They count only while this is the digest of the JSON of the downloaded attempts.
    digest_below: String,
    attempts: Vec<Attempt>,
}

/// An element of `work/STEM.json`. It serializes to the text that was stored, for the digest.
#[derive(Serialize, Deserialize)]
struct Attempt {
    arrival: Arrival,
    team: Option<String>,
    gathered: AttemptContents,
}

#[derive(Serialize, Deserialize)]
struct Arrival {
    at: Option<Timestamp>,
    is_late: bool,
}

#[derive(Serialize, Deserialize)]
struct AttemptContents {
    files: Vec<AttemptFile>,
    notes: Vec<String>,
    has_unread: bool,
}

#[derive(Serialize, Deserialize)]
struct AttemptFile {
    path: String,
    code: Result<String, String>,
}

/// The imports that are equivalent to what an earlier release left in `store`, if it left anything.
/// It also saves their uploads and page names.
pub fn read_released_imports(store: &Store) -> Result<Vec<Import>> {
    let Some(roster) = store.load::<StoredRoster>("roll.json")? else {
        return read_first_release(store);
    };
    let (mut superseded, mut records, mut individual) = (Vec::new(), Vec::new(), Vec::new());
    for PageName { student, file_stem } in &roster.seats {
        let attempts: Vec<Attempt> =
            store.load(&format!("work/{file_stem}.json"))?.unwrap_or_default();
        if let Some(stored) =
            store.load::<IndividualAttempts>(&format!("work/{file_stem}.apart.json"))?
        {
            let is_current = attempts.is_empty()
                || stored.digest_below == digest(&serde_json::to_string(&attempts)?);
            for attempt in stored.attempts {
                let import = Import::new(Source::StudentFiles, vec![attempt.save(student, store)?]);
                if is_current { &mut individual } else { &mut superseded }.push(import);
            }
        }
        for attempt in attempts {
            records.push(attempt.save(student, store)?);
        }
    }
    let download = Import {
        path: roster.source,
        platform: roster.platform,
        katas: store.load("katas.json")?.unwrap_or_default(),
        notes: roster.notes,
        ..Import::new(Source::Migration, records)
    };
    PageNames::from(roster.seats).save(store)?;
    Ok(superseded.into_iter().chain([download]).chain(individual).collect())
}

/// The first release stored no roster and no files. Its students are those of `grades.csv`.
fn read_first_release(store: &Store) -> Result<Vec<Import>> {
    let grades_file = store.output_directory().join(GRADES_FILE);
    if !store.has_seed() || !grades_file.is_file() {
        return Ok(Vec::new());
    }
    let grades = files::read_data_file(&grades_file)?;
    let mut reader = csv::ReaderBuilder::new().flexible(true).from_reader(grades.as_bytes());
    let (mut page_names, mut records) = (PageNames::default(), Vec::new());
    for row in reader.records() {
        // A leading apostrophe escapes a name that looks like a formula.
        let student = Student::from_name(row?[0].trim_prefix('\''));
        page_names.claim_file_stem(std::slice::from_ref(&student));
        records.push(Record::new(student));
    }
    page_names.save(store)?;
    Ok(vec![Import::new(Source::Migration, records)])
}

impl Attempt {
    fn save(self, student: &Student, store: &Store) -> Result<Record> {
        let Self { arrival: Arrival { at, is_late }, team, gathered } = self;
        let to_rust_file = |AttemptFile { path, code }| match code {
            Ok(code) => RustFile { path, code, error: None },
            Err(error) => RustFile { path, code: String::new(), error: Some(error) },
        };
        let contents = UploadContents {
            files: gathered.files.into_iter().map(to_rust_file).collect(),
            problems: gathered.notes,
            ..UploadContents::default()
        };
        let time = UploadTime { timestamp: at, is_late, sequence_number: None };
        Record { time, team, ..Record::new(student.clone()) }.with_contents(&contents, store)
    }
}
