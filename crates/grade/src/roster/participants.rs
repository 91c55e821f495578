//! Applies Moodle's worksheets: the members of each group, and the times of submission.

use std::collections::{BTreeMap, HashMap};

use super::entry::{RosterEntry, WorksheetTime};
use crate::history::{History, Record, Source};
use crate::identity::{Identity, Resolution, Resolver, agrees_with_any, is_anonymous};
use crate::platform::Platform;
use crate::timestamp::Timestamp;

/// Adds an entry for each member of a group that has submitted, as the last worksheet has them.
/// The number in a group's name is a group id, and so says nothing about the participants.
pub fn apply_worksheets<'a>(entries: &mut Vec<RosterEntry<'a>>, history: &'a History) {
    let imports = history.imports().iter().enumerate();
    let worksheets =
        Vec::from_iter(imports.filter(|(_, import)| import.source == Source::Worksheet));
    let Some((_, last_worksheet)) = worksheets.last() else { return };
    add_group_members(entries, &last_worksheet.records);

    for (import_index, worksheet) in worksheets {
        let by_id: HashMap<_, &Record> =
            worksheet.records.iter().map(|record| (&record.student.id, record)).collect();
        let find_record = |entry: &RosterEntry| {
            by_id.get(&entry.student.id).copied().filter(|record| is_participant(entry, record))
        };
        for entry in entries.iter_mut() {
            let own_record = find_record(entry);
            let is_member = entry.group.is_some()
                || entry.records.iter().any(|origin| origin.record.team.is_some());
            // Moodle may update only the row of the member who submits.
            let group = own_record.and_then(|record| record.team.as_ref()).filter(|_| is_member);
            let members = group.iter().flat_map(|&group| {
                worksheet.records.iter().filter(move |record| record.team.as_ref() == Some(group))
            });
            let times = members.chain(own_record).filter_map(|record| record.time.timestamp);
            let time = times.max_by(|left, right| Timestamp::compare(*left, *right));
            entry.extension = own_record.and_then(|record| record.extension.as_deref());
            let is_new = |time: &Timestamp| {
                entry.worksheet_times.last().is_none_or(|last| last.time.compare(*time).is_lt())
            };
            let new_time = time.filter(is_new);
            entry.worksheet_times.extend(new_time.map(|time| WorksheetTime {
                time,
                import_index,
                came_with_download: worksheet.path.is_some(),
            }));
        }
    }
}

/// Sets the `last_download_index` of each entry. A worksheet that was given with the latest download
/// counts as that download again.
pub fn find_last_downloads(entries: &mut [RosterEntry], history: &History) {
    let imports = history.imports();
    for entry in entries {
        let mut records = entry.records.iter();
        let Some(last) = records.rfind(|record| record.import.source.is_class_download()) else {
            continue;
        };
        let later = imports.iter().enumerate().skip(last.import_index + 1);
        let confirmations = later
            .take_while(|(_, import)| !import.source.is_class_download())
            .filter(|(_, import)| import.source == Source::Worksheet && import.path.is_some());
        entry.last_download_index =
            confirmations.last().map_or(last.import_index, |(index, _)| index);
    }
}

/// Whether `entry`, which has the id of the worksheet's `record`, can be that participant. One whom
/// an earlier worksheet had may have been renamed since.
fn is_participant(entry: &RosterEntry, record: &Record) -> bool {
    record.has_doubtful_name
        || !entry.worksheet_times.is_empty()
        || !entry.is_in_class_download()
        || is_anonymous(&entry.student.name)
        || agrees_with_any(&record.student.name, &entry.identity.names)
}

fn add_group_members(entries: &mut Vec<RosterEntry>, participants: &[Record]) {
    let mut groups: BTreeMap<&String, Vec<&Record>> = BTreeMap::new();
    for record in participants {
        record.team.iter().for_each(|name| groups.entry(name).or_default().push(record));
    }
    let identities = Vec::from_iter(
        groups.keys().map(|&name| Identity { names: vec![name.clone()], ids: Vec::new() }),
    );
    let (resolver, groups) =
        (Resolver::from_iter(&identities), Vec::from_iter(groups.into_values()));
    let mut submitters_by_group: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, entry) in entries.iter().enumerate() {
        if entry.records.iter().any(|record| record.import.platform == Some(Platform::Moodle))
            && let Resolution::One(group, _) = resolver.resolve_name(&entry.student.name)
        {
            submitters_by_group.entry(group).or_default().push(index);
        }
    }
    // The members of two groups with one name cannot be told apart, so neither matches a row.
    for (group, submitters) in submitters_by_group {
        let &[submitter] = &submitters[..] else { continue };
        for &record in &groups[group] {
            let is_member = |entry: &RosterEntry| {
                entry.student.id == record.student.id
                    && (!entry.is_in_class_download()
                        || agrees_with_any(&record.student.name, &entry.identity.names))
            };
            let member = entries.iter().position(is_member).unwrap_or_else(|| {
                entries.push(RosterEntry::new(record.student.clone()));
                entries.len() - 1
            });
            entries[member].student = record.student.clone();
            entries[member].identity.merge(Identity::from_student(&record.student));
            entries[member].group = Some(submitter);
            entries[submitter].members.push(member);
        }
    }
}
