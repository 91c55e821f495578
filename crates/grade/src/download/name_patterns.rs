//! Parses the downloads of the platforms that encode the student in each entry's name.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use kata_course::files;

use super::parsed::ParsedEntries;
use crate::file_names::get_file_name;
use crate::identity::is_group_name;
use crate::platform::Platform;
use crate::student::Student;
use crate::timestamp::Timestamp;
use crate::upload::{Upload, UploadedFile};

const BRIGHTSPACE_INDEX_FILE: &str = "index.html";
/// A number below this is more likely the end of a group's name than a Canvas user id.
const MAX_GROUP_NUMBER: u64 = 100;

/// One element for each entry, which is `None` if the entry does not match the platform's pattern.
type EntryMatches = Vec<Option<(Student, Upload)>>;

/// Returns `None` unless one platform's pattern matches more than half of `entries`.
pub fn parse_entries(entries: &[PathBuf]) -> Option<ParsedEntries> {
    let entries = entries.iter().filter(|entry| get_file_name(entry) != BRIGHTSPACE_INDEX_FILE);
    let entries = Vec::from_iter(entries.cloned());
    let parse_each =
        |parse: fn(&Path) -> _| entries.iter().map(|entry| parse(entry)).collect::<EntryMatches>();
    let canvas_matches = Some(parse_canvas_entries(&entries)).filter(has_one_name_per_id);
    // The least specific pattern comes last.
    let candidates = [
        (Platform::Moodle, parse_each(parse_moodle_entry)),
        (Platform::Blackboard, parse_blackboard_entries(&entries)),
        (Platform::Brightspace, parse_each(parse_brightspace_entry)),
        (Platform::Canvas, canvas_matches.unwrap_or_default()),
    ];
    let is_majority = |matches: &EntryMatches| 2 * matches.iter().flatten().count() > entries.len();
    let (platform, matches) = candidates.into_iter().find(|(_, matches)| is_majority(matches))?;

    let mut parsed = ParsedEntries::new(platform);
    for (entry, upload) in entries.into_iter().zip(matches) {
        match upload.filter(|_| !entry.is_symlink()) {
            Some(upload) => parsed.uploads.push(upload),
            None => parsed.unrecognized.push(entry),
        }
    }
    Some(parsed)
}

fn create_upload(entry: &Path, original_name: &str) -> Upload {
    let file = UploadedFile { path: entry.to_owned(), original_name: original_name.to_owned() };
    Upload { files: vec![file], ..Upload::default() }
}

fn create_dated_upload(entry: &Path, name: &str, date: &str, time: Option<Timestamp>) -> Upload {
    let mut upload = Upload { date_text: date.to_owned(), ..create_upload(entry, name) };
    upload.time.timestamp = time;
    upload
}

/// The parts of `NAME[_LATE]_USERID_FILEID_FILE` or `[LATE_]anon_ID_FILEID_FILE`.
struct CanvasName {
    student: Student,
    is_late: bool,
    /// A text entry has none.
    file_id: Option<u64>,
    file: String,
}

impl CanvasName {
    /// Takes the first number that fits as the user id, from byte `name_length` of `text` on.
    fn parse(text: &str, name_length: usize) -> Option<Self> {
        let anonymous = regex!(
            r"^(?<late>LATE_)?(?<name>anon)_(?<id>[[:alnum:]]+)_(?:(?<file_id>\d+)_(?<file>.+)|(?<entry>(?:text|link)\.html))$"
        );
        let named = regex!(
            r"^(?<name>[^A-Z ]*?)_(?<late>LATE_)?(?<id>\d+)_(?:(?<file_id>\d+)_(?<file>.+)|(?<entry>(?:text|link)\.html))$"
        );
        let (prefix, rest) = text.split_at_checked(name_length)?;
        let captures = anonymous.captures(rest).or_else(|| named.captures(rest))?;
        Some(Self {
            student: Student::from_name_and_id(
                &[prefix, &captures["name"]].concat(),
                &captures["id"],
            ),
            is_late: captures.name("late").is_some(),
            file_id: captures.name("file_id").and_then(|id| id.as_str().parse().ok()),
            file: captures.name("file").or(captures.name("entry"))?.as_str().to_owned(),
        })
    }

    fn parse_user_id(&self) -> u64 {
        self.student.id.as_ref().and_then(|id| id.parse().ok()).unwrap_or(u64::MAX)
    }
}

/// `team_1_45_707_lib.rs` has two readings, since a group's name may end in a number and a file's
/// name may start with one. The second needs a group's name, or an id unlike any other in `entries`.
fn parse_canvas_entries(entries: &[PathBuf]) -> EntryMatches {
    let readings = Vec::from_iter(entries.iter().map(|entry| {
        let text = get_file_name(entry);
        let first = CanvasName::parse(&text, 0)?;
        let prefix = format!("{}_{}", first.student.name, first.student.id.as_ref()?);
        let second = CanvasName::parse(&text, prefix.len()).filter(|second| {
            second.student.name == prefix
                && second.file_id.is_none_or(|file_id| file_id > second.parse_user_id())
        });
        Some((first, second))
    }));
    let has_small_id = |name: &CanvasName| name.parse_user_id() < MAX_GROUP_NUMBER;
    let are_small_ids_used =
        readings.iter().flatten().any(|(first, second)| second.is_none() && has_small_id(first));
    let to_match = |(entry, readings): (&PathBuf, Option<(CanvasName, Option<CanvasName>)>)| {
        let (first, second) = readings?;
        let is_group =
            is_group_name(&first.student.name) || has_small_id(&first) && !are_small_ids_used;
        let name = second.filter(|_| is_group).unwrap_or(first);
        let mut upload = create_upload(entry, &name.file);
        (upload.time.is_late, upload.time.sequence_number) = (name.is_late, name.file_id);
        Some((name.student, upload))
    };
    entries.iter().zip(readings).map(to_match).collect()
}

/// Rules out plain names that match Canvas's pattern, such as `ada_2026_10_subsets.rs` and
/// `bo_2026_10_subsets.rs`.
fn has_one_name_per_id(matches: &EntryMatches) -> bool {
    let students: BTreeSet<_> = matches.iter().flatten().map(|(student, _)| student).collect();
    students.iter().map(|student| &student.id).collect::<BTreeSet<_>>().len() == students.len()
}

/// The directory `FULL NAME_PID_assignsubmission_file`, or a file with that name plus `_FILE`. A
/// group has its own name and id there, and the default group has no id.
fn parse_moodle_entry(entry: &Path) -> Option<(Student, Upload)> {
    let name = get_file_name(entry);
    let captures = regex!(r"^(.*?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$").captures(&name)?;
    let id = captures.get(2).map(|id| id.as_str().to_owned());
    Some((Student { id, ..Student::from_name(&captures[1]) }, create_upload(entry, &captures[3])))
}

/// The directory `ID-FOLDERID - [NUMBER - ]NAME - DATE`, or a file with that name plus ` - FILE`.
fn parse_brightspace_entry(entry: &Path) -> Option<(Student, Upload)> {
    let name = get_file_name(entry);
    let name_pattern = regex!(r"^(\d+)-\d+ ?- (?:\d+ ?- )?(.+?) ?- (.*?\d{4}.*?)(?: ?- (.+))?$");
    let captures = name_pattern.captures(&name)?;
    let (date, timestamp) = (&captures[3], Timestamp::parse_written(&captures[3]));
    let file = captures.get(4).map_or("", |file| file.as_str());
    Some((
        Student::from_name_and_id(&captures[2], &captures[1]),
        create_dated_upload(entry, file, date, timestamp),
    ))
}

/// `ASSIGNMENT_USERNAME_attempt_DATETIME_FILE`. Each attempt has a receipt, `..._DATETIME.txt`, which
/// gives the student's name and lists the files whose names do not follow the pattern.
fn parse_blackboard_entries(entries: &[PathBuf]) -> EntryMatches {
    let names: Vec<String> = entries.iter().map(|entry| get_file_name(entry)).collect();
    let pattern = regex!(r"^(.+?)_attempt_(\d{4}(?:-\d\d){5})_?(.*)$");
    // Gives `[prefix, time, file]`, where `prefix` is `ASSIGNMENT_USERNAME`.
    let split_name = |name| Some(pattern.captures(name)?.extract::<3>().1);
    let mut name_parts: Vec<_> = names.iter().map(|name| split_name(name.as_str())).collect();

    let mut students_by_prefix = BTreeMap::new();
    for (entry, parts) in entries.iter().zip(name_parts.clone()) {
        let Some([prefix, time, ".txt"]) = parts else { continue };
        let receipt = files::read_text(entry).unwrap_or_default();
        let owner = regex!(r"^[^:\n]+: *(.+) \((.+)\)").captures(&receipt);
        if let Some(owner) = owner.filter(|owner| prefix.ends_with(&owner[2])) {
            students_by_prefix.insert(prefix, Student::from_name_and_id(&owner[1], &owner[2]));
        }
        for (name, parts) in names.iter().zip(&mut name_parts).filter(|(_, parts)| parts.is_none())
        {
            let is_listed =
                receipt.lines().any(|line| line.trim().strip_prefix("Filename: ") == Some(name));
            *parts = is_listed.then_some([prefix, time, name.as_str()]);
        }
    }
    let title_length = find_title_length(name_parts.iter().flatten().map(|[prefix, ..]| *prefix));
    let to_match = |(entry, parts): (&PathBuf, Option<[&str; 3]>)| {
        let [prefix, time, file] = parts?;
        let username = &prefix[title_length..];
        let student = students_by_prefix.get(prefix).cloned();
        let student = student.unwrap_or_else(|| Student::from_name_and_id(username, username));
        let timestamp = Timestamp::parse_with_format("%Y-%m-%d-%H-%M-%S", time);
        let file = if file == ".txt" { "receipt.txt" } else { file };
        Some((student, create_dated_upload(entry, file, time, timestamp)))
    };
    entries.iter().zip(name_parts).map(to_match).collect()
}

/// The length of the `ASSIGNMENT_` that all `prefixes` start with. Both the assignment's title and
/// a username may contain `_`.
fn find_title_length<'a>(mut prefixes: impl Iterator<Item = &'a str> + Clone) -> usize {
    let first = prefixes.next().unwrap_or_default();
    let mut lengths = first.rmatch_indices('_').map(|(index, _)| index + 1);
    lengths
        .find(|&length| prefixes.clone().all(|prefix| prefix.starts_with(&first[..length])))
        .unwrap_or(0)
}
