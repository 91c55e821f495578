//! One person or group of the class, with all that is known about them.

use std::mem;

use crate::history::{Import, Record};
use crate::identity::Identity;
use crate::platform::Platform;
use crate::review::{Remedy, Review, format_student_header};
use crate::settings::StudentSettings;
use crate::student::Student;
use crate::timestamp::Timestamp;

/// A record, with the import that it is part of.
#[derive(Clone, Copy)]
pub struct RecordRef<'a> {
    /// The position of `import` in the history.
    pub import_index: usize,
    pub import: &'a Import,
    pub record: &'a Record,
}

/// A time of submission, with the first of Moodle's worksheets that had it.
pub struct WorksheetTime {
    pub time: Timestamp,
    pub import_index: usize,
    /// Whether that worksheet was given in one command with a download.
    pub came_with_download: bool,
}

pub struct RosterEntry<'a> {
    /// The spelling that `grades.csv` has.
    pub student: Student,
    /// Every spelling, the one that will last longest first. They name the feedback page.
    pub spellings: Vec<Student>,
    /// The name in the gradebook, or else that of `student`.
    pub full_name: String,
    pub identity: Identity,
    /// A name or an id that resolves to this entry, if there is one.
    pub query: String,
    /// The key of `settings` in the settings file.
    pub settings_key: Option<String>,
    /// In the order of the history, a group's included.
    pub records: Vec<RecordRef<'a>>,
    /// The times that Moodle's worksheets gave, ascending.
    pub worksheet_times: Vec<WorksheetTime>,
    /// The index of the last import that showed which upload is this student's latest.
    pub last_download_index: usize,
    /// The date of an extension that was granted on Moodle, as its last worksheet writes it.
    pub extension: Option<&'a str>,
    /// Whether the name resolves to a student whom another entry of its download also names.
    pub has_rival: bool,
    pub gradebook_row: Option<usize>,
    /// The indices of the entries that get this one's work.
    pub members: Vec<usize>,
    /// Whether this entry is one of its own `members`.
    pub keeps_own_work: bool,
    /// The index of the entry that has absorbed this one.
    pub merged_into: Option<usize>,
    /// The index of the entry whose work this one gets.
    pub group: Option<usize>,
    pub settings: StudentSettings,
    /// Set if it is uncertain which work or which settings are this student's.
    pub review: Option<Review>,
}

impl<'a> RosterEntry<'a> {
    pub fn new(student: Student) -> Self {
        Self {
            spellings: vec![student.clone()],
            full_name: student.name.clone(),
            identity: Identity::from_student(&student),
            query: student.name.clone(),
            student,
            records: Vec::new(),
            worksheet_times: Vec::new(),
            last_download_index: 0,
            extension: None,
            has_rival: false,
            gradebook_row: None,
            members: Vec::new(),
            keeps_own_work: false,
            merged_into: None,
            settings_key: None,
            group: None,
            settings: StudentSettings::default(),
            review: None,
        }
    }

    pub fn add_records(&mut self, records: impl IntoIterator<Item = RecordRef<'a>>) {
        self.records.extend(records);
        self.records.sort_by_key(|record| record.import_index);
    }

    /// Takes over the work and the names of `other`, which is the same person.
    pub fn absorb(&mut self, other: &mut Self) {
        if self.records.is_empty() && self.group.is_none() {
            self.student.name = other.student.name.clone();
            self.spellings.splice(..0, other.spellings.drain(..));
        } else {
            self.spellings.append(&mut other.spellings);
        }
        self.identity.merge(mem::take(&mut other.identity));
        self.add_records(other.records.drain(..));
    }

    /// The spelling under which an import for this student alone resolves to this entry again.
    pub fn get_recorded_student(&self) -> Student {
        let mut recorded = self.records.iter().map(|origin| &origin.record.student);
        match recorded.find(|student| {
            self.spellings.contains(student) && student.id.is_some() == self.student.id.is_some()
        }) {
            Some(student) => student.clone(),
            None if self.student.id.is_some() => self.student.clone(),
            None => Student::from_name(&self.query),
        }
    }

    /// Whether this is a student who has work or an override, and so a row in the reports.
    pub fn has_row(&self) -> bool {
        self.merged_into.is_none()
            && (self.members.is_empty() || self.keeps_own_work)
            && !(self.records.is_empty() && self.settings.overrides.is_empty())
    }

    /// Whether this student matches no row of the gradebook, and the settings do not expect that.
    pub fn lacks_gradebook_row(&self) -> bool {
        self.has_row() && self.gradebook_row.is_none() && !self.settings.distinct
    }

    /// Whether this submitter is unmatched only because `row`, which has their id, has another name.
    /// That id then still means the submitter.
    pub fn is_renamed_as(&self, row: &Self) -> bool {
        let has_public_id = self
            .records
            .iter()
            .any(|origin| origin.import.platform.is_some_and(Platform::has_public_ids));
        let has_id = |id: &String| {
            row.student.id.as_ref() == Some(id) || has_public_id && row.identity.ids.contains(id)
        };
        self.lacks_gradebook_row()
            && row.records.is_empty()
            && self.student.id.as_ref().is_some_and(has_id)
    }

    /// The settings that settle [`Self::lacks_gradebook_row`].
    pub fn list_matching_remedies(&self) -> [Remedy; 3] {
        [
            ("To name the row", r#"gradebook_id = "ID""#),
            ("If it is a group", r#"belongs_to = ["ID", "ID"]"#),
            ("If it is nobody in the gradebook", "distinct = true"),
        ]
        .map(|(purpose, line)| self.suggest_setting(purpose, line))
    }

    /// Whether this is a submitter of whom nothing but a name is known.
    pub fn has_only_name(&self) -> bool {
        self.student.id.is_none()
            && self.gradebook_row.is_none()
            && self.members.is_empty()
            && self.settings.belongs_to.is_empty()
    }

    /// The remedy that puts `line` in this student's table of the settings.
    pub fn suggest_setting(&self, purpose: &str, line: &str) -> Remedy {
        let header = format_student_header(self.settings_key.as_ref().unwrap_or(&self.query));
        Remedy::from_setting(purpose, &header, self.settings_key.is_some(), line)
    }

    /// Whether one import has both this entry and `other`, which suggests two people.
    pub fn shares_import_with(&self, other: &Self) -> bool {
        self.records.iter().any(|record| other.has_import(record.import_index))
    }

    pub fn is_in_class_download(&self) -> bool {
        self.records.iter().any(|record| record.import.source.is_class_download())
    }

    pub fn has_import(&self, import_index: usize) -> bool {
        self.records.iter().any(|record| record.import_index == import_index)
    }

    /// The full name, with the id if there is one.
    pub fn format_label(&self) -> String {
        Student { name: self.full_name.clone(), ..self.student.clone() }.to_string()
    }
}
