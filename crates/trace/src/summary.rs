//! The summary at the end of a trace, which the text and the page share.

use serde::Serialize;

use crate::numbers::{format_count, format_percentage, format_scientific, format_thousands};
use crate::{BruteForce, EndReason, Recording, Step, StepKind};

/// What the nodes of a recording's tree represent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TreeKind {
    Choices,
    Calls,
    /// There is no tree.
    Moves,
}

impl Recording {
    pub(crate) fn tree_kind(&self) -> TreeKind {
        let has_step = |kind| self.steps.iter().any(|step| step.kind == kind);
        if has_step(StepKind::Try) || has_step(StepKind::Choose) {
            TreeKind::Choices
        } else if has_step(StepKind::Enter) && !has_step(StepKind::Advance) {
            TreeKind::Calls
        } else {
            TreeKind::Moves
        }
    }

    /// Whether a narrated search completed without a solution. A learner's calls, which have line
    /// numbers, record no solutions. A narration with neither calls nor moves is a validity check,
    /// and not a search.
    pub(crate) fn found_no_solution(&self) -> bool {
        let is_solution_or_learner_call =
            |step: &Step| step.kind == StepKind::Solution || step.line.is_some();
        self.ending == EndReason::Returned
            && self
                .steps
                .iter()
                .any(|step| matches!(step.kind, StepKind::Enter | StepKind::Advance))
            && !self.steps.iter().any(is_solution_or_learner_call)
    }

    /// A sentence on why the recording ends.
    pub(crate) fn describe_ending(&self) -> String {
        let steps = format_count(self.steps.len() as u64, "step");
        match &self.ending {
            EndReason::Returned if self.found_no_solution() => {
                "The search is over: there is no solution.".to_owned()
            }
            EndReason::Returned => "The search is over.".to_owned(),
            EndReason::FirstSolution => "Stopped at the first solution.".to_owned(),
            EndReason::Truncated => format!(
                "The recording was cut after {steps}, and the search had more to do. A smaller input shows all of it."
            ),
            EndReason::Panicked { message } => format!("The run broke off: {message}"),
            EndReason::TimedOut => "The run had not ended when its time was up.".to_owned(),
        }
    }

    /// The comparisons with brute force and with the reference, followed by the remarks.
    pub(crate) fn summarize(&self) -> Vec<String> {
        let totals = self.totals();
        let is_complete = self.ending == EndReason::Returned;
        let savings = self
            .brute_force
            .iter()
            .map(|tree| describe_savings(tree, is_complete.then_some(totals.attempts)));
        let calls = self.reference_calls.map(|reference| {
            let at_least = if is_complete { "" } else { "at least " };
            let calls = format_count(totals.calls, "call");
            format!(
                "Your code makes {at_least}{calls}; the reference makes {}.",
                format_thousands(reference)
            )
        });
        savings.chain(calls).chain(self.remarks.iter().cloned()).collect()
    }
}

/// Compares brute force with `attempt_count`, which is `None` for an incomplete search.
fn describe_savings(
    BruteForce { attempts: brute_force_attempts, method }: &BruteForce,
    attempt_count: Option<u64>,
) -> String {
    let size = if *brute_force_attempts < 1e12 {
        format_thousands(*brute_force_attempts as u64)
    } else {
        format_scientific(*brute_force_attempts)
    };
    let Some(attempt_count) = attempt_count else {
        return format!("The whole brute-force tree ({method}) has {size} attempts.");
    };
    let attempts = format_count(attempt_count, "attempt");
    if attempt_count as f64 >= *brute_force_attempts {
        return format!(
            "Nothing is saved at this size: {attempts}, against {size} for brute force ({method})."
        );
    }
    let saved = format_percentage(1.0 - attempt_count as f64 / brute_force_attempts);
    format!(
        "The search saves {saved} of the brute-force tree ({method}): it makes {attempts} out of {size}."
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_narrated_search_reports_no_solution() {
        let found_no_solution =
            |steps| Recording { steps, ..Recording::default() }.found_no_solution();
        let step = |kind| Step::new(kind, "");
        assert!(found_no_solution(vec![step(StepKind::Enter)]));
        assert!(!found_no_solution(vec![step(StepKind::Enter), step(StepKind::Solution)]));
        assert!(!found_no_solution(vec![step(StepKind::Try), step(StepKind::Conflict)]));
        assert!(!found_no_solution(vec![Step::enter("go", 1, Vec::new())]));
    }
}
