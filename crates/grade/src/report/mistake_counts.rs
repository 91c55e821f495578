//! Counts the mistakes of a class. Each failed solution counts once, for its most likely cause.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use kata_core::Family;

use crate::mark::{Grade, GradeStatus};

#[derive(Default)]
pub struct MistakeCounts {
    /// The students' row indices, by family and then by kata name and description.
    families: BTreeMap<Family, BTreeMap<(String, String), Vec<usize>>>,
    /// The number of failed solutions with no known cause.
    pub undiagnosed_count: usize,
}

/// The mistakes of one family in a class.
pub struct FamilySummary<'a> {
    pub family: Family,
    /// How many students make one of these mistakes, in any kata.
    pub student_count: usize,
    /// The most frequent first.
    pub mistakes: Vec<MistakeSummary<'a>>,
}

/// One mistake in one kata, and the students who make it.
pub struct MistakeSummary<'a> {
    pub kata: &'a str,
    pub description: &'a str,
    pub row_indices: &'a [usize],
}

impl MistakeCounts {
    /// Counts the `grade` of the student in row `row_index` on the kata named `kata`.
    pub fn add_grade(&mut self, row_index: usize, kata: &str, grade: &Grade) {
        if let Some((family, description)) = grade.mark().and_then(|mark| mark.mistake.clone()) {
            let mistakes = self.families.entry(family).or_default();
            mistakes.entry((kata.to_owned(), description)).or_default().push(row_index);
        } else if grade.status() == GradeStatus::Failed {
            self.undiagnosed_count += 1;
        }
    }

    /// The families in descending order of their number of students.
    pub fn rank_families(&self) -> Vec<FamilySummary<'_>> {
        let mut summaries = Vec::new();
        for (&family, mistakes) in &self.families {
            let student_count = mistakes.values().flatten().collect::<BTreeSet<_>>().len();
            let mut mistakes =
                Vec::from_iter(mistakes.iter().map(|((kata, description), row_indices)| {
                    MistakeSummary { kata, description, row_indices }
                }));
            mistakes.sort_by_key(|mistake| Reverse(mistake.row_indices.len()));
            summaries.push(FamilySummary { family, student_count, mistakes });
        }
        summaries.sort_by_key(|summary| Reverse(summary.student_count));
        summaries
    }
}
