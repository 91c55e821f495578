//! The results that accumulate over a class.

use super::mistake_counts::MistakeCounts;
use super::row::StudentRow;
use crate::similarity::SimilarityIndex;

/// The data of the class report. The other fields refer to a student by their index in `rows`.
pub struct ClassResults {
    pub rows: Vec<StudentRow>,
    pub mistake_counts: MistakeCounts,
    /// One for each graded kata.
    pub similarity_indices: Vec<SimilarityIndex>,
}

impl ClassResults {
    /// The number of solutions that pass without a search, plus that of groups of similar solutions.
    pub fn count_flags(&self) -> usize {
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        let groups = self.similarity_indices.iter().flat_map(SimilarityIndex::find_groups);
        cells.filter(|cell| cell.shortcut.is_some()).count() + groups.count()
    }

    /// The number of notes on individual students.
    pub fn count_notes(&self) -> usize {
        self.rows.iter().map(|row| row.notes.len()).sum()
    }
}
