//! Stores the drills of `kata debug`. Each drill has its own file, so a new one overwrites nothing.

use std::path::PathBuf;

use anyhow::Result;
use kata_course::{Kata, files};
use serde::{Deserialize, Serialize};

use super::{Store, find_next_number, list_entry_numbers, read_versioned, write_versioned};

/// A solution with one injected mistake, for the learner to find.
pub struct Drill {
    pub file: PathBuf,
    /// `file`, relative to the course root.
    pub display_path: String,
    /// The mistake's id in the kata's catalogue.
    pub mistake_id: String,
}

#[derive(Serialize, Deserialize)]
struct DrillRecord {
    mistake: String,
}

impl Store<'_> {
    /// Returns the drills of `kata` that have both a source file and a record, newest first.
    pub fn list_drills(&self, kata: &Kata) -> Result<Vec<Drill>> {
        let directory = self.get_drills_directory(kata);
        let mut drills = Vec::new();
        for number in list_entry_numbers(&directory) {
            let file = directory.join(format!("{number}.rs"));
            let record = read_versioned(&file.with_extension("json"))?.filter(|_| file.is_file());
            drills.extend(record.map(|record| self.build_drill(file, record)));
        }
        Ok(drills)
    }

    /// Stores `code`, which contains the mistake `mistake_id`, as a new drill.
    pub fn add_drill(&self, kata: &Kata, mistake_id: &str, code: &str) -> Result<Drill> {
        let directory = self.get_drills_directory(kata);
        let file = directory.join(format!("{}.rs", find_next_number(&directory)?));
        let record = DrillRecord { mistake: mistake_id.to_owned() };
        write_versioned(&file.with_extension("json"), &record)?;
        files::write_atomically(&file, code.as_bytes())?;
        Ok(self.build_drill(file, record))
    }

    fn build_drill(&self, file: PathBuf, record: DrillRecord) -> Drill {
        Drill { display_path: self.to_display_path(&file), file, mistake_id: record.mistake }
    }

    fn get_drills_directory(&self, kata: &Kata) -> PathBuf {
        self.directory().join("drills").join(kata.name())
    }
}
