//! The simulated class: who uploaded what and when, and what the platform's gradebook holds.

pub const KATAS: [&str; 2] = ["subsets", "combination-sum"];
pub const STUDENT_COUNT: usize = 4;
pub const FIRST_NAMES: [&str; STUDENT_COUNT] = ["Ines", "Bruno", "Chidi", "Dagny"];
/// Each student's last name, before and after a rename.
const LAST_NAMES: [[&str; 2]; STUDENT_COUNT] =
    [["Quill", "Harrow"], ["Marsh", "Vega"], ["Okafor", "Lund"], ["Thorsen", "Pike"]];
/// The class's deadline is 23:59 on this day of October 2026.
pub const DEADLINE_DAY: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
    Gradescope,
    Directory,
}

impl Platform {
    /// Whether its downloads have times or file ids. Otherwise the order of imports decides.
    pub fn orders_uploads(self) -> bool {
        !matches!(self, Self::Moodle | Self::Directory)
    }
}

/// What is constant during a term.
#[derive(Clone, Copy, Debug)]
pub struct Scenario {
    pub platform: Platform,
    /// Whether students 0 and 1, and students 2 and 3, are partners.
    pub has_groups: bool,
    /// The setting `late.assume_on_time`.
    pub assumes_on_time: bool,
    /// Whether each download is a ZIP with the time of the download, instead of a directory.
    pub is_zipped: bool,
}

/// A day of October 2026, and a minute of that day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Time(pub u32, pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Code {
    Right,
    AlsoRight,
    PartlyRight,
    Wrong,
}

/// The code for each of `KATAS`.
pub type Work = [Option<Code>; 2];

#[derive(Clone, Debug)]
pub struct Upload {
    /// Increases with `time`.
    pub id: usize,
    pub authors: Vec<usize>,
    pub time: Time,
    pub work: Work,
    /// Whether the files are `lib-N.rs`, instead of being named for their katas.
    pub has_numbered_files: bool,
}

impl Upload {
    /// The name and code of the file for `kata`.
    pub fn get_file(&self, kata: usize) -> Option<(String, Code)> {
        let name = match self.has_numbered_files {
            true => format!("lib-{}.rs", 1 + (self.id + kata) % 3),
            false => format!("{}.rs", KATAS[kata]),
        };
        Some((name, self.work[kata]?))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Student {
    pub index: usize,
    pub is_renamed: bool,
    /// The gradebook cell of the graded assignment.
    pub mark: String,
    pub is_mark_manual: bool,
}

impl Student {
    pub fn get_names(&self) -> (&'static str, &'static str) {
        (FIRST_NAMES[self.index], LAST_NAMES[self.index][usize::from(self.is_renamed)])
    }

    pub fn get_full_name(&self) -> String {
        let (first, last) = self.get_names();
        format!("{first} {last}")
    }
}

pub struct World {
    pub scenario: Scenario,
    pub students: Vec<Student>,
    pub uploads: Vec<Upload>,
}

impl World {
    pub fn new(scenario: Scenario) -> Self {
        let students = (0..STUDENT_COUNT).map(|index| Student { index, ..Student::default() });
        Self { scenario, students: students.collect(), uploads: Vec::new() }
    }

    pub fn find_last_upload(&self, student: usize) -> Option<&Upload> {
        self.uploads.iter().rfind(|upload| upload.authors.contains(&student))
    }

    /// The uploads in a download of `students`, with only the authors for whom each still counts.
    pub fn select_uploads(&self, students: &[usize]) -> Vec<Upload> {
        let has_all_attempts =
            matches!(self.scenario.platform, Platform::Blackboard | Platform::Brightspace);
        let mut uploads = self.uploads.clone();
        for upload in &mut uploads {
            upload.authors.retain(|&author| {
                has_all_attempts || self.find_last_upload(author).unwrap().id == upload.id
            });
        }
        uploads.retain(|upload| upload.authors.iter().any(|author| students.contains(author)));
        uploads
    }
}
