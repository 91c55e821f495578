//! The facts about a run that every report needs.

use kata_core::Family;

use crate::grader::Grader;
use crate::outputs::MISTAKES_PAGE;
use crate::platform::Platform;
use crate::points::Points;

/// How the class was graded.
#[derive(Clone, Copy)]
pub struct ReportContext<'a> {
    /// One for each graded kata, in the order of the reports' columns.
    pub graders: &'a [Grader],
    pub seed: u64,
    pub sandbox_name: Option<&'static str>,
    pub book_url: Option<&'a str>,
    pub platform: Option<Platform>,
    pub partial_credit: bool,
}

impl ReportContext<'_> {
    /// The URL of the section on `family`: in the book, or else in the output directory.
    pub(super) fn format_family_url(&self, family: Family) -> String {
        let base = self.book_url.map(|url| format!("{}/", url.trim_end_matches('/')));
        format!("{}{MISTAKES_PAGE}#{}", base.unwrap_or_default(), family.name())
    }

    /// The maximum score of all katas together.
    pub fn max_points(&self) -> Points {
        self.graders.iter().map(Grader::max_points).sum()
    }
}
