//! Gives each student the file stem of their feedback page. A stem never passes to another student,
//! because a link to the page may have been sent.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::store::Store;
use crate::student::Student;

const PAGE_NAMES_FILE: &str = "pages.json";
const MAX_FILE_STEM_LENGTH: usize = 50;

#[derive(Serialize, Deserialize)]
pub struct PageName {
    #[serde(rename = "person")]
    pub student: Student,
    /// It needs no quoting in a URL or a shell.
    #[serde(rename = "stem")]
    pub file_stem: String,
}

/// The stems of all students that an output directory has ever had.
#[derive(Default)]
pub struct PageNames {
    pages: Vec<PageName>,
    /// The indices of the stored pages that nobody has claimed yet.
    unclaimed: HashMap<Student, usize>,
    /// In lowercase, because some file systems are case-insensitive.
    used_stems: HashSet<String>,
}

impl From<Vec<PageName>> for PageNames {
    fn from(pages: Vec<PageName>) -> Self {
        Self {
            unclaimed: pages.iter().map(|page| page.student.clone()).zip(0..).collect(),
            used_stems: pages.iter().map(|page| page.file_stem.to_lowercase()).collect(),
            pages,
        }
    }
}

impl PageNames {
    pub fn load(store: &Store) -> Result<Self> {
        Ok(store.load::<Vec<PageName>>(PAGE_NAMES_FILE)?.unwrap_or_default().into())
    }

    pub fn save(&self, store: &Store) -> Result<()> {
        store.save(PAGE_NAMES_FILE, &self.pages)
    }

    /// The stem of the first of one student's `spellings` that has one, or else a new stem. From
    /// then on it belongs to `spellings[0]`.
    pub fn claim_file_stem(&mut self, spellings: &[Student]) -> String {
        let student = spellings[0].clone();
        if let Some(index) = spellings.iter().find_map(|spelling| self.unclaimed.remove(spelling)) {
            self.pages[index].student = student;
            return self.pages[index].file_stem.clone();
        }
        let name = student.to_string();
        let words = name.split(|character: char| !character.is_alphanumeric() && character != '_');
        let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        let stem: String = stem.chars().take(MAX_FILE_STEM_LENGTH).collect();
        let stem = if stem.is_empty() { "student".to_owned() } else { stem };
        let mut candidates =
            [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        let file_stem = candidates
            .find(|stem| self.used_stems.insert(stem.to_lowercase()))
            .expect("the range is unbounded");
        self.pages.push(PageName { student, file_stem: file_stem.clone() });
        file_stem
    }
}
