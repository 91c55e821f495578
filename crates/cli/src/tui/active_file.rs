//! The file that the watch screen shows: a kata's exercise, or the file of a practice.

use std::path::PathBuf;

use anyhow::Result;
use kata_analysis::Report;
use kata_core::{Invocation, Message, Source};
use kata_course::progress::Progress;
use kata_course::{Course, Kata, files};

use crate::practice::Practice;
use crate::store::{Attempt, AttemptKind, Store};
use crate::{context, editor, suspect_line};

/// The file on screen. Jobs get a clone of it.
#[derive(Clone)]
pub struct ActiveFile {
    pub kata: Kata,
    /// `None` if the file is the exercise itself.
    pub practice: Option<Practice>,
}

impl ActiveFile {
    /// Whether the kata's name and all hints are withheld.
    pub fn is_interview(&self) -> bool {
        self.practice.as_ref().is_some_and(Practice::is_interview)
    }

    /// Returns the absolute path of the file.
    pub fn path(&self) -> PathBuf {
        self.practice
            .as_ref()
            .map_or_else(|| self.kata.learner_file(), |practice| practice.file.clone())
    }

    /// Returns the path relative to the course root.
    pub fn display_path(&self) -> String {
        let practice = self.practice.as_ref();
        practice
            .map_or_else(|| self.kata.learner_file_name(), |practice| practice.attempt.file_name())
    }

    /// Reads the file in the form that the kata's judge expects.
    pub fn read_source(&self) -> Result<Source> {
        self.practice
            .as_ref()
            .map_or_else(|| self.kata.read_learner_source(), Practice::read_source)
    }

    /// Returns the problem statement as Markdown.
    pub fn read_statement(&self, course: &Course) -> Result<String> {
        match &self.practice {
            Some(practice) => practice.read_statement(course),
            None => files::read_text(&self.kata.directory().join("README.md")),
        }
    }

    /// Returns the invocation under which suggested commands apply to this file.
    pub fn get_invocation(&self, course: &Course) -> Invocation {
        match &self.practice {
            Some(practice) => context::get_practice_invocation(course, practice),
            None => context::get_invocation(course, None),
        }
    }

    /// Builds the feedback on `report`, with paths relative to the working directory.
    pub fn build_message(&self, course: &Course, report: &Report) -> Result<Message> {
        let practice = self.practice.as_ref();
        let message = practice
            .map_or_else(|| Ok(report.to_message()), |practice| practice.build_message(report))?;
        Ok(message.with_invocation(self.get_invocation(course)))
    }

    /// Returns the cached result for the file's current content. A practice has no cache.
    pub fn load_cached_report(&self, course: &Course) -> Result<Option<Report>> {
        if self.practice.is_some() {
            return Ok(None);
        }
        let cached_result = Progress::new(course, |_| ())?.get_cached(&self.kata)?;
        Ok(cached_result
            .map(|check_result| Report::new(&self.kata, Source::default(), check_result)))
    }

    /// Adds `report` to the attempt in progress. If there is none, starts one at `started_at`, or
    /// records nothing if that is `None`.
    pub fn record_report(
        &self,
        course: &Course,
        report: &Report,
        started_at: Option<u64>,
    ) -> Result<()> {
        let store = Store::lock(course)?;
        let practice = self.practice.as_ref().map(|practice| practice.attempt.clone());
        let attempt = match (
            practice.or(Attempt::find_in_progress(course, &self.kata, AttemptKind::Course)),
            started_at,
        ) {
            (Some(attempt), _) => attempt,
            (None, Some(started_at)) => store
                .start_attempt(Attempt::new(&self.kata, AttemptKind::Course, started_at), None)?,
            (None, None) => return Ok(()),
        };
        store.record_report(&attempt, &self.kata, report).map(drop)
    }

    /// Opens the file in the user's editor, at the line that `why` reported if that is cached.
    pub fn open_in_editor(&self, course: &Course) -> Result<()> {
        let load_line = |source| suspect_line::load(course, &self.kata, &source, &self.path());
        editor::open_file(&self.path(), self.read_source().ok().and_then(load_line))
    }
}
