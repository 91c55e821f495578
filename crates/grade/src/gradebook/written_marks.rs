//! The marks that the grader may replace when a later export has them: those that it wrote itself,
//! and those that the instructor released with `--replace-marks`.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::store::Store;

const MARKS_FILE: &str = "gradebook-marks.json";

/// Cell values by column header, and then by a row's id or name. The earliest is first.
#[derive(Default, Serialize, Deserialize)]
pub struct WrittenMarks(BTreeMap<String, BTreeMap<String, Vec<String>>>);

impl WrittenMarks {
    pub fn load(store: &Store) -> Result<Self> {
        Ok(store.load(MARKS_FILE)?.unwrap_or_default())
    }

    pub fn save(&self, store: &Store) -> Result<()> {
        store.save(MARKS_FILE, self)
    }

    /// The values of the cell in the column `header` and the row `row_key`.
    pub fn get_cell_values(&mut self, header: &str, row_key: String) -> &mut Vec<String> {
        self.0.entry(header.to_owned()).or_default().entry(row_key).or_default()
    }
}
