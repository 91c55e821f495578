//! The result of one student on one kata, before lateness and overrides.

use kata_core::{Family, Message, Stage};
use kata_course::{CheckResult, CheckStatus};
use serde::{Deserialize, Serialize};

use crate::points::Points;

/// Explains a failure that the student's own `cargo test` does not show.
pub const HIDDEN_FAILURE_NOTE: &str =
    "The visible tests pass. This is one of the extra inputs that were drawn for grading.";

/// The [`Mark::shortcut`] of a file that earns points with a table of answers.
pub(crate) const LOOKUP_TABLE: &str = "lookup table";

/// The test results of one file. They do not depend on the weights. The store caches them as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mark {
    /// The result of the visible cases followed by the hidden ones.
    #[serde(rename = "judgment")]
    pub check_result: CheckResult,
    /// Whether the first failure is on a hidden case.
    #[serde(rename = "fails_on_extra_input")]
    pub fails_hidden_case: bool,
    /// Whether all visible cases pass and the failure is on a challenge case.
    #[serde(default)]
    pub fails_challenge_case: bool,
    /// Each stage that ran, with the headline of its failure if it failed.
    pub stages: Vec<(Stage, Option<String>)>,
    /// The most likely cause, with a description that names nothing in the student's code.
    pub mistake: Option<(Family, String)>,
    /// The line that `--why` found.
    #[serde(rename = "clue")]
    pub line_hint: Option<LineHint>,
    /// One for each stage that failed, if partial credit is enabled.
    #[serde(default, rename = "tallies")]
    pub pass_counts: Vec<PassCount>,
    /// What the file does in place of a search, such as `lookup table`.
    #[serde(default)]
    pub shortcut: Option<String>,
}

/// How many of a stage's cases pass, hidden ones included.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PassCount {
    pub stage: Stage,
    pub passed: usize,
    pub total: usize,
}

/// The line of the student's file that probably has the mistake.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LineHint {
    /// The 1-based line number.
    pub line: usize,
    /// A question or an observation about the line.
    #[serde(rename = "words")]
    pub text: String,
    /// Whether an edit to the line made the suite pass.
    pub is_verified: bool,
}

impl LineHint {
    pub(crate) fn heading(&self) -> &'static str {
        if self.is_verified { "One small change makes every case pass" } else { "Where to look" }
    }
}

impl Mark {
    /// A mark with `check_result` and no results by stage, as for a file that never ran.
    pub(crate) fn from_check_result(check_result: CheckResult) -> Self {
        Self {
            check_result,
            fails_hidden_case: false,
            fails_challenge_case: false,
            stages: Vec::new(),
            mistake: None,
            line_hint: None,
            pass_counts: Vec::new(),
            shortcut: None,
        }
    }

    /// Whether the file passes a stage with a table of answers, in a kata that has no hidden input
    /// to expose one. Such a mark needs review.
    pub fn is_lookup_table(&self) -> bool {
        self.shortcut.as_deref() == Some(LOOKUP_TABLE)
    }

    /// The feedback on the kata named `kata`, without the line hint.
    pub(crate) fn to_message(&self, kata: &str) -> Message {
        let mut message = self.check_result.to_message(kata);
        // After a verified repair, the less likely causes would only mislead.
        if let Some(hint) = self.line_hint.as_ref().filter(|hint| hint.is_verified) {
            message.causes.truncate(1);
            message.causes.retain(|cause| cause.question != hint.text);
        }
        message
    }
}

/// A mark, or the reason why there is none.
#[derive(Clone, Debug)]
pub enum Grade {
    /// The submission has no file for this kata.
    Missing,
    /// The submission needs manual review, for this reason.
    Ungraded(String),
    /// A file was tested.
    Marked(Box<Mark>),
}

/// The category of a [`Grade`], from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GradeStatus {
    Passed,
    Failed,
    CompileError,
    Ungraded,
    NotStarted,
    Missing,
}

impl GradeStatus {
    /// The text that the reports show.
    pub fn label(self) -> &'static str {
        match self {
            Self::Passed => CheckStatus::Passed.label(),
            Self::Failed => CheckStatus::Failed.label(),
            Self::CompileError => CheckStatus::CompileError.label(),
            Self::Ungraded => "needs review",
            Self::NotStarted => CheckStatus::NotStarted.label(),
            Self::Missing => "not submitted",
        }
    }
}

impl Grade {
    /// The mark, if a file was tested.
    pub fn mark(&self) -> Option<&Mark> {
        match self {
            Self::Marked(mark) => Some(mark),
            _ => None,
        }
    }

    /// The category of this grade.
    pub fn status(&self) -> GradeStatus {
        match self {
            Self::Missing => GradeStatus::Missing,
            Self::Ungraded(_) => GradeStatus::Ungraded,
            Self::Marked(mark) => match mark.check_result.status() {
                CheckStatus::Passed => GradeStatus::Passed,
                CheckStatus::Failed => GradeStatus::Failed,
                CheckStatus::NotStarted => GradeStatus::NotStarted,
                CheckStatus::Unreadable => GradeStatus::Ungraded,
                CheckStatus::CompileError => GradeStatus::CompileError,
            },
        }
    }

    /// Whether no case fails but a hidden one or a challenge case.
    pub(crate) fn passes_visible_cases(&self) -> bool {
        self.status() == GradeStatus::Passed
            || self.mark().is_some_and(|mark| mark.fails_hidden_case || mark.fails_challenge_case)
    }

    /// Whether `stage` ran and all of its cases passed.
    pub fn passes_stage(&self, stage: Stage) -> bool {
        self.mark().is_some_and(|mark| mark.stages.contains(&(stage, None)))
    }

    fn find_failure_headline(&self, stage: Stage) -> Option<&str> {
        self.mark()?.stages.iter().find(|(other, _)| *other == stage)?.1.as_deref()
    }

    fn find_pass_count(&self, stage: Stage) -> Option<&PassCount> {
        self.mark()?.pass_counts.iter().find(|count| count.stage == stage)
    }

    /// The result of `stage` in one line.
    pub(crate) fn describe_stage(&self, stage: Stage) -> String {
        match (self.find_failure_headline(stage), self.find_pass_count(stage)) {
            (None, _) => "every case passes".to_owned(),
            (Some(headline), None) => headline.to_owned(),
            (Some(headline), Some(PassCount { passed, total, .. })) => {
                format!("{passed} of {total} cases pass; {headline}")
            }
        }
    }

    /// The points earned, partial credit included. `stage_points` has each stage's maximum.
    pub fn compute_points(&self, stage_points: &[(Stage, Points)]) -> Points {
        let compute_earned = |&(stage, maximum): &(Stage, Points)| match self.find_pass_count(stage)
        {
            _ if self.passes_stage(stage) => maximum,
            Some(count) => maximum.mul_ratio(count.passed, count.total),
            None => Points::default(),
        };
        stage_points.iter().map(compute_earned).sum()
    }

    /// The student's feedback on the kata named `kata`, as plain text.
    pub fn format_feedback(&self, kata: &str) -> String {
        match self {
            Self::Missing => format!("{kata}: {}", self.status().label()),
            Self::Ungraded(reason) => format!("{kata}: {}\n\n  {reason}", self.status().label()),
            Self::Marked(mark) => {
                let message = mark.to_message(kata);
                match &mark.line_hint {
                    _ if mark.fails_hidden_case => format!("{message}\n\n{HIDDEN_FAILURE_NOTE}"),
                    Some(hint) => format!("{message}\n\n{}. {}", hint.heading(), hint.text),
                    None => message.to_string(),
                }
            }
        }
    }
}
