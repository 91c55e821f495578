//! The parameters of a grading run.

use std::path::Path;

use anyhow::Result;
use kata_course::{JudgeClient, Kata, Toolchain};

use crate::gradebook::Gradebook;
use crate::grader::{Grader, GraderOptions};
use crate::parallel;
use crate::settings::Settings;

/// Which katas to test, and how. Grading a class and packing an autograder both take one.
pub struct GradingConfig<'a> {
    /// The toolchain of the instructor's course.
    pub toolchain: &'a Toolchain,
    /// If empty, the katas that most students have started.
    pub katas: Vec<&'a Kata>,
    /// The seed of the hidden tests. If `None`, the one that the output directory stores, or a new one.
    pub seed: Option<u64>,
    pub grader_options: GraderOptions,
    /// How many files are tested concurrently.
    pub thread_count: usize,
    /// The URL of the book, or its path relative to the output directory.
    pub book_url: Option<String>,
}

/// Which submissions a run imports, how it scores them, and which optional reports it writes.
#[derive(Default)]
pub struct GradingRequest<'a> {
    /// A directory, a ZIP or a file. If `None`, the reports are rewritten from the history.
    pub submissions: Option<&'a Path>,
    /// The name or id of the only student to import from `submissions`.
    pub student: Option<&'a str>,
    /// The names of the only katas to import for `student`, or empty for all.
    pub student_katas: Vec<String>,
    /// Whether all that was imported before `submissions` stops counting (`--afresh`).
    pub replaces_class: bool,
    pub settings: Settings,
    /// The export from which `gradebook.csv` is made.
    pub gradebook: Option<Gradebook>,
    /// The students whose marks in `gradebook` may be replaced. An empty string means all.
    pub replaced_marks: Vec<String>,
    /// Whether to write the solutions to `code/`.
    pub exports_code: bool,
}

impl GradingConfig<'_> {
    /// Builds a grader for each of `katas`, with hidden tests from `seed` and the scoring of
    /// `settings`. Fails unless each kata's teaching solution earns all points on this machine.
    pub fn build_graders(
        &self,
        katas: &[&Kata],
        seed: u64,
        settings: &Settings,
    ) -> Result<Vec<Grader>> {
        katas.iter().try_for_each(|kata| kata.open_solution().map(drop))?;
        let build_grader = |kata: &&Kata| -> Result<Grader> {
            let client = JudgeClient::build(self.toolchain, kata)?;
            let grader = Grader::build_checked(client, seed, &self.grader_options)?;
            Ok(grader.with_scoring(settings.get_max_points(kata.name()), settings.partial_credit))
        };
        let mut graders = Vec::new();
        parallel::map_in_order(katas.iter(), self.thread_count, build_grader, |grader| {
            grader.map(|grader| graders.push(grader))
        })?;
        Ok(graders)
    }
}
