//! The result of an analysis, and its messages for `kata check`, `kata review` and `kata why`.

mod excerpt;
mod review_message;
mod why_message;

use kata_core::{Block, Failure, Message, NextStep, Source};
use kata_course::{CheckResult, CheckStatus, Target};

use crate::instrument::StateLeak;
use crate::repair::RepairOutcome;
use crate::review::{Review, SlownessDiagnosis};

/// What an analysis found. An optional field is `None` if its stage did not run or found nothing.
#[derive(Clone, Debug)]
pub struct Report {
    /// The name of the kata, or of the standalone program.
    pub kata: String,
    /// The analyzed file.
    pub source: Source,
    /// The verdict, with its causes ranked by all the evidence that was collected.
    pub check_result: CheckResult,
    /// A change that makes the file compile.
    pub compile_fix: Option<CompileFix>,
    /// The result of the undo check.
    pub state_leak: Option<StateLeak>,
    /// Why the solution times out.
    pub slowness: Option<SlownessDiagnosis>,
    /// The result of the search for a repair.
    pub repair_outcome: Option<RepairOutcome>,
    /// The review of a file that passes.
    pub review: Option<Review>,
    /// Additional paragraphs for the message.
    pub remarks: Vec<Block>,
}

/// A change after which a file compiles.
#[derive(Clone, Debug)]
pub struct CompileFix {
    /// The whole changed file.
    pub text: String,
    /// The analysis of the changed file, with the original line numbers; `None` if it passes.
    pub report_after_fix: Option<Box<Report>>,
}

impl Report {
    /// Creates a report of the depth `Verdict` from the known `check_result` of `source`.
    pub fn new(target: &dyn Target, source: Source, check_result: CheckResult) -> Self {
        Self {
            kata: target.name().to_owned(),
            source,
            check_result,
            compile_fix: None,
            state_leak: None,
            slowness: None,
            repair_outcome: None,
            review: None,
            remarks: Vec::new(),
        }
    }

    /// Whether the file passes, fails, does not compile or is still the stub.
    pub fn status(&self) -> CheckStatus {
        self.check_result.status()
    }

    /// The failing case, if the suite ran and failed.
    pub fn failure(&self) -> Option<&Failure> {
        self.check_result.verdict()?.failure.as_ref()
    }

    /// The first line that `kata why` points at.
    pub fn first_suspect_line(&self) -> Option<usize> {
        Some(self.repair_outcome.as_ref()?.locations.first()?.line)
    }

    /// The message of `kata check`.
    pub fn to_message(&self) -> Message {
        let mut message = match self.check_result.compile_error() {
            Some(error) => error.to_message(&self.kata),
            None => self.check_result.to_message(&self.kata),
        };
        let state_leak = self.state_leak.as_ref().map(|leak| leak.with_file_line(&self.source));
        message.remarks.extend(state_leak.map(|leak| leak.to_remark()));
        message.remarks.extend(self.slowness.iter().map(|slowness| slowness.remark.clone()));
        message.remarks.extend(self.remarks.iter().cloned());
        if let Some(review) = &self.review {
            message.remarks.push(Block::Prose(format!("The review: {}.", review.summarize())));
            message.remarks.extend(review.to_clippy_blocks());
            message.steps.push(NextStep::file_command("review", &[]));
        }
        message
    }
}
