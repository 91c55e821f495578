//! One student's results, as the reports on the class need them.

use kata_core::Stage;

use super::context::ReportContext;
use crate::points::Points;
use crate::review::Review;
use crate::score::Score;
use crate::student::Student;

/// One student's row in the tables.
#[derive(Debug)]
pub struct StudentRow {
    /// The student's full name, truncated for display.
    pub name: String,
    /// The total as a percentage. `None` if a kata needs review.
    pub percent: Option<Points>,
    /// `name` with the id.
    pub(super) label: String,
    pub(super) student: Student,
    pub(super) total: Option<Points>,
    /// One for each graded kata.
    pub(super) cells: Vec<KataCell>,
    /// Relative to the output directory.
    pub(super) feedback_path: String,
    pub(super) notes: Vec<String>,
}

impl StudentRow {
    /// Each distinct review of this row's cells, with the names of the katas that have it.
    pub(super) fn list_reviews<'a>(
        &self,
        context: ReportContext<'a>,
    ) -> Vec<(Vec<&'a str>, &Review)> {
        let mut reviews: Vec<(Vec<&str>, &Review)> = Vec::new();
        for (grader, cell) in context.graders.iter().zip(&self.cells) {
            let Err(review) = &cell.score.points else { continue };
            match reviews.iter_mut().find(|(_, other)| *other == review) {
                Some((katas, _)) => katas.push(grader.kata().name()),
                None => reviews.push((vec![grader.kata().name()], review)),
            }
        }
        reviews
    }
}

/// One student's result on one kata.
#[derive(Debug)]
pub(super) struct KataCell {
    pub score: Score,
    pub passed_stages: Vec<Stage>,
    /// What a passing solution does in place of a search.
    pub shortcut: Option<String>,
}
