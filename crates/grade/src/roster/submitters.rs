//! Groups the records of the history by submitter, on the evidence of ids and exact names alone.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::entry::{RecordRef, RosterEntry};
use crate::history::{History, Source};
use crate::identity::{Identity, is_group_name};
use crate::platform::Platform;
use crate::settings::Settings;
use crate::student::Student;

/// What makes two records candidates for one submitter.
#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    Id(String),
    Name(&'a str),
    /// A Canvas group has the id of whichever member submits.
    GroupName(&'a str),
}

/// One entry for each id, and one for each name that has no id. A known id with a new name is a
/// student who was renamed, unless the same import also has that id with its known name.
pub fn collect_submitters<'a>(history: &'a History, settings: &Settings) -> Vec<RosterEntry<'a>> {
    let mut entries: Vec<RosterEntry> = Vec::new();
    let mut indices_by_key: HashMap<Key, BTreeSet<usize>> = HashMap::new();
    let platform = history.find_platform();
    for (import_index, import) in history.imports().iter().enumerate() {
        // The first release took each entry of a platform's download for a student.
        let is_obsolete = import.source == Source::Migration && platform.is_some();
        let records = import.records.iter().filter(|record| {
            import.source != Source::Worksheet && (record.contents.is_some() || !is_obsolete)
        });
        let students: HashSet<&Student> = records.clone().map(|record| &record.student).collect();
        for record in records {
            let student = &record.student;
            let mut keys = Vec::from_iter(student.list_ids().map(|id| Key::Id(id.to_lowercase())));
            keys.extend(keys.is_empty().then_some(Key::Name(&student.name)));
            let group_key = Key::GroupName(&student.name);
            let candidates =
                keys.iter().chain([&group_key]).filter_map(|key| indices_by_key.get(key));
            let candidates = BTreeSet::from_iter(candidates.flatten().copied());
            let is_renamed = |&index: &usize| {
                let entry: &RosterEntry = &entries[index];
                // A Moodle group's id may equal that of a participant who was named with `--student`.
                let are_ids_comparable = platform != Some(Platform::Moodle)
                    || import.source.is_class_download() && entry.is_in_class_download();
                candidates.len() == 1
                    && are_ids_comparable
                    && !entry.spellings.iter().any(|spelling| students.contains(spelling))
            };
            let known = candidates
                .iter()
                .copied()
                .find(|&index| entries[index].spellings.contains(student));
            let index =
                known.or(candidates.first().copied().filter(is_renamed)).unwrap_or(entries.len());
            if index == entries.len() {
                entries.push(RosterEntry::new(student.clone()));
            }
            add_record(&mut entries[index], RecordRef { import_index, import, record });
            let is_canvas_group = platform == Some(Platform::Canvas) && is_group(student, settings);
            for key in keys.into_iter().chain(is_canvas_group.then_some(group_key)) {
                indices_by_key.entry(key).or_default().insert(index);
            }
        }
    }
    entries.retain(|entry| !entry.records.is_empty());
    entries
}

/// The latest spelling becomes the one that the reports show.
fn add_record<'a>(entry: &mut RosterEntry<'a>, origin: RecordRef<'a>) {
    let student = &origin.record.student;
    if !entry.spellings.contains(student) {
        entry.spellings.push(student.clone());
        entry.identity.merge(Identity::from_student(student));
        (entry.student, entry.full_name) = (student.clone(), student.name.clone());
    }
    match origin.import.source {
        Source::Withdrawal => entry.records.clear(),
        _ => entry.records.push(origin),
    }
}

/// Whether the name of `student`, or their table in `settings`, says that they are a group.
fn is_group(student: &Student, settings: &Settings) -> bool {
    let mut tables =
        student.list_ids().chain([&student.name]).filter_map(|key| settings.students.get(key));
    is_group_name(&student.name) || tables.any(|table| table.belongs_to.len() > 1)
}
