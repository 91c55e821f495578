//! The interface through which the search evaluates candidates. The search itself builds and runs nothing.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use kata_source::text_edit::TextEdit;

/// How close a file is to correct, judged by a fast subset of the suite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// From 0 if it passes every case of the subset, to 1 if it crashes on all of them.
    pub distance: f64,
    /// Equal for files that give the same answers.
    pub behavior_hash: u64,
    /// Whether it passes the first case that the original file fails.
    pub fixes_first_failure: bool,
}

impl Score {
    /// Whether the file passes the subset. It may still fail the full suite.
    pub fn is_perfect(&self) -> bool {
        self.distance == 0.0
    }
}

/// Receives the index of a change and its score, which is `None` if the changed file does not compile.
pub type ScoreCallback<'a> = &'a mut dyn FnMut(usize, Option<Score>) -> Result<ControlFlow<()>>;

/// Scores and verifies modified copies of a file. A *change* is a list of text edits, applied together.
pub trait Scorer {
    /// Scores `text` with each of `changes`, in order, until `on_score` breaks. A distance above
    /// `max_distance` need not be exact. `on_score` may call this scorer.
    fn score_each(
        &self,
        text: &str,
        changes: &[&[TextEdit]],
        max_distance: f64,
        on_score: ScoreCallback,
    ) -> Result<()>;

    /// Whether `text`, compiled by itself, passes the full suite.
    fn passes_suite(&self, text: &str) -> Result<bool>;

    /// The CPU time that scoring and verification have used so far.
    fn cpu_time_used(&self) -> Duration;

    /// Returns the results of [`Self::score_each`] for all of `changes`.
    fn score_all(
        &self,
        text: &str,
        changes: &[Vec<TextEdit>],
        max_distance: f64,
    ) -> Result<Vec<Option<Score>>> {
        let changes: Vec<&[TextEdit]> = changes.iter().map(Vec::as_slice).collect();
        let mut scores = Vec::new();
        self.score_each(text, &changes, max_distance, &mut |_, score| {
            scores.push(score);
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(scores)
    }
}
