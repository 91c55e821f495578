//! Reads one student's work for `--student`: their own files, or their part of a download.

use std::collections::BTreeSet;
use std::mem;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::config::GradingRequest;
use crate::download::Download;
use crate::file_names::{FileKind, get_file_name, get_file_stem};
use crate::gradebook::Gradebook;
use crate::history::{History, Import, Record, Source, load_upload};
use crate::identity::{Identity, Resolution, Resolver, agrees_with_any, is_anonymous};
use crate::platform::Platform;
use crate::roster::{RecordRef, Roster, RosterEntry};
use crate::store::Store;
use crate::student::Student;
use crate::submission::{Evidence, FileClassifier, Submission};
use crate::upload::Upload;

pub struct StudentImporter<'a> {
    pub path: &'a Path,
    /// `path` as the history stores it.
    pub stored_path: &'a str,
    pub request: &'a GradingRequest<'a>,
    /// For all katas of the course.
    pub classifier: &'a FileClassifier,
    pub store: &'a Store,
}

impl StudentImporter<'_> {
    /// Reads the work of the student whom `query` resolves to. The path is either their own work,
    /// or a `download` that includes them.
    pub fn read_student(
        &self,
        query: &str,
        download: Result<Download>,
        history: &History,
    ) -> Result<(Import, Option<String>)> {
        ensure!(!query.is_empty(), "--student needs a name or an id");
        ensure!(
            history.imports().is_empty() || history.has_uploads(),
            "these reports have no stored submissions. Grade the whole class once to store them"
        );
        let GradingRequest { settings, gradebook, .. } = self.request;
        let roster = Roster::build(history, settings, gradebook.as_ref())?;
        let entry = roster.find_entry(query)?;
        let download = match download {
            Ok(download) => Some(download)
                .filter(|download| self.is_class_download(download, query, &roster, history)),
            Err(error) if history.is_download_path(self.stored_path) => return Err(error),
            Err(_) => None,
        };
        let import = match download {
            Some(download) => match self.read_records(&download, query, &roster)? {
                records if records.is_empty() => return self.withdraw_files(query, entry),
                records => Import {
                    platform: download.platform,
                    zipped_at: download.zipped_at,
                    ..Import::new(Source::StudentDownload, records)
                },
            },
            None => {
                let student = roster.identify_student(query, settings)?;
                let record =
                    Record::from_upload(&student, &Upload::from_paths(&[self.path]), self.store)?;
                self.require_solution(&record)?;
                Import::new(Source::StudentFiles, vec![record])
            }
        };
        let message = match entry {
            Some(entry) if entry.has_row() || !entry.members.is_empty() => {
                format!("Updated {}.", entry.format_label())
            }
            Some(entry) => format!("Added a row for {}.", entry.format_label()),
            None => {
                format!("Added a row for {}, who was not on the roster.", import.records[0].student)
            }
        };
        Ok((Import { katas: self.request.student_katas.clone(), ..import }, Some(message)))
    }

    /// The uploads in `download` that are the work of `query`. A group's are recorded for this member alone.
    fn read_records(
        &self,
        download: &Download,
        query: &str,
        roster: &Roster,
    ) -> Result<Vec<Record>> {
        let submitters = self.find_submitters(download, query, roster)?;
        let mut records =
            Record::from_download(download, |student| submitters.contains(student), self.store)?;
        let entry = roster.find_entry(query)?;
        if let Some(entry) =
            entry.filter(|entry| entry.student.id.is_some() || entry.group.is_some())
        {
            for record in &mut records {
                let name = mem::replace(&mut record.student, entry.get_recorded_student()).name;
                if download.platform == Some(Platform::Moodle) && !is_own_name(&name, entry) {
                    record.team = Some(name);
                }
            }
        }
        Ok(records)
    }

    /// Going back to a download that lacks the student of `query` undoes all that was given for them,
    /// provided that no other download has them.
    fn withdraw_files(
        &self,
        query: &str,
        entry: Option<&RosterEntry>,
    ) -> Result<(Import, Option<String>)> {
        let is_given = |record: &RecordRef| record.import.source == Source::StudentFiles;
        let entry =
            entry.filter(|entry| !entry.records.is_empty() && entry.records.iter().all(is_given));
        let entry = entry.with_context(|| {
            format!("{} holds a class, and no student in it matches `{query}`", self.path.display())
        })?;
        let records = entry.records.iter().map(|given| Record::new(given.record.student.clone()));
        let message = format!(
            "{} is not in that download, so the files given with --student no longer count.",
            entry.format_label()
        );
        Ok((Import::new(Source::Withdrawal, records.collect()), Some(message)))
    }

    /// A plain directory or ZIP may also be one student's own, with a directory for each kata.
    fn is_class_download(
        &self,
        download: &Download,
        query: &str,
        roster: &Roster,
        history: &History,
    ) -> bool {
        let find_query = |text: &str| Some(roster.find_entry(text).ok()??.query.as_str());
        let is_this_student = |text: &str| {
            let identity = Identity::from_student(&Student::from_name(text));
            find_query(text).is_some_and(|found| Some(found) == find_query(query))
                || Resolver::from_iter([&identity]).resolve(query) != Resolution::None
        };
        let mut names = download.uploads.keys().map(|student| student.name.as_str());
        let is_named_for_student = is_this_student(&get_file_stem(self.path));
        download.platform.is_some()
            || !is_named_for_student
                && FileKind::from_name(&get_file_name(self.path)) != FileKind::Rust
                && (history.is_download_path(self.stored_path)
                    || names.any(|name| {
                        !is_this_student(name) && find_query(name).is_some()
                            || is_this_student(name) && download.uploads.len() > 1
                    }))
    }

    /// The submitters in `download` whose work is that of `query`: the student, or their group.
    fn find_submitters(
        &self,
        download: &Download,
        query: &str,
        roster: &Roster,
    ) -> Result<BTreeSet<Student>> {
        let students = Vec::from_iter(download.uploads.keys());
        let entry = roster.find_entry(query)?;
        let known =
            entry.iter().flat_map(|entry| &entry.records).map(|record| &record.record.student);
        let known =
            BTreeSet::from_iter(known.filter(|student| students.contains(student)).cloned());
        if !known.is_empty() {
            return Ok(known);
        }
        let identities =
            Vec::from_iter(students.iter().map(|student| Identity::from_student(student)));
        let resolver = Resolver::from_iter(&identities);
        let mut resolutions = Vec::new();
        match entry {
            None => resolutions.push(resolver.resolve(query)),
            Some(entry) => {
                let participants =
                    self.request.gradebook.as_ref().and_then(Gradebook::list_participants);
                let mut participants = participants.into_iter().flatten();
                let group = participants.find(|record| record.student.id == entry.student.id);
                resolutions
                    .extend(group.and_then(|record| Some(resolver.resolve_name(&record.team?))));
                // On Moodle, the same number may be a group's.
                let is_same_person = |resolution: &Resolution| {
                    resolution.to_index().is_none_or(|index| {
                        download.platform != Some(Platform::Moodle)
                            || is_own_name(&students[index].name, entry)
                    })
                };
                let by_id = entry.student.list_ids().map(|id| resolver.resolve(id));
                resolutions.extend(by_id.filter(is_same_person));
                resolutions.extend(entry.identity.names.iter().map(|name| resolver.resolve(name)));
            }
        }
        // A namesake with another id is someone else.
        let own_id = entry
            .filter(|entry| entry.is_in_class_download() && entry.group.is_none())
            .and_then(|entry| entry.student.id.as_ref());
        let is_match = |resolution: &Resolution| match resolution {
            Resolution::One(index, _) => {
                own_id.zip(students[*index].id.as_ref()).is_none_or(|(own, other)| own == other)
            }
            other => *other != Resolution::None,
        };
        match resolutions.into_iter().find(is_match) {
            Some(Resolution::One(index, _)) => Ok(BTreeSet::from([students[index].clone()])),
            Some(_) => {
                bail!("several students in {} match `{query}`. Give the id", self.path.display())
            }
            None => Ok(BTreeSet::new()),
        }
    }

    /// Fails unless the upload of `record` has code for a kata that the command is about.
    fn require_solution(&self, record: &Record) -> Result<()> {
        let contents =
            load_upload(self.store, record.contents.as_ref().context("the record has no upload")?)?;
        let Submission { solutions, notes } = Submission::from_contents(&contents, self.classifier);
        let katas = &self.request.student_katas;
        let mut files =
            solutions.iter().filter(|(kata, _)| katas.is_empty() || katas.contains(kata));
        ensure!(
            files.any(|(_, file)| file.evidence == Evidence::Code),
            "{} has no solution to {}, so nothing was imported. Name the file for its kata, as in subsets.rs{}",
            self.path.display(),
            if katas.is_empty() { "any kata".to_owned() } else { katas.join(" or ") },
            String::from_iter(notes.iter().map(|note| format!("\n  {note}")))
        );
        Ok(())
    }
}

/// Whether a submitter called `name` can be `entry` in person, and not their group.
fn is_own_name(name: &str, entry: &RosterEntry) -> bool {
    is_anonymous(name) || agrees_with_any(name, &entry.identity.names)
}
