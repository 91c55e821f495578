//! Detects the notes of a review. Most require both a pattern in the code and its cost in the work
//! counts, so an unusual style alone gets none.

use super::baseline::MeasuredApproach;
use super::metrics::{CodeMetrics, Occurrence};
use crate::instrument::WorkCounts;

// Each ratio is relative to the highest count among the kata's approaches.
const LARGE_TREE_RATIO: f64 = 2.0;
const VERY_LARGE_TREE_RATIO: f64 = 5.0;
const EXCESSIVE_STEP_RATIO: f64 = 25.0;
/// Relative to the teaching solution.
const EXCESSIVE_ALLOCATION_RATIO: f64 = 1.5;
const MIN_REPEATED_CALL_PERCENT: u64 = 70;

/// A finding about one line of a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewNote {
    /// The kind of note, in kebab case.
    pub id: &'static str,
    /// The line number in the source text, with modules inlined.
    pub line: usize,
    /// What the code does there.
    pub observation: String,
    /// A question that leads to an improvement; empty if the observation suffices.
    pub question: &'static str,
    pub(super) timeout_relevance: TimeoutRelevance,
}

/// What a note says about a solution that times out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TimeoutRelevance {
    Unrelated,
    /// It gives the line but not the cause. The branches that can be pruned differ between katas,
    /// so the catalogued mistakes identify the cause better.
    LocationOnly,
    /// It gives the cause, as this clause.
    Cause(&'static str),
}

impl ReviewNote {
    fn new(
        id: &'static str,
        line: usize,
        observation: impl Into<String>,
        question: &'static str,
    ) -> Self {
        let (observation, timeout_relevance) = (observation.into(), TimeoutRelevance::Unrelated);
        Self { id, line, observation, question, timeout_relevance }
    }

    fn with_timeout_location(self) -> Self {
        Self { timeout_relevance: TimeoutRelevance::LocationOnly, ..self }
    }

    fn with_timeout_cause(self, clause: &'static str) -> Self {
        Self { timeout_relevance: TimeoutRelevance::Cause(clause), ..self }
    }

    /// The observation followed by the question.
    pub fn to_text(&self) -> String {
        format!("{} {}", self.observation, self.question).trim_end().to_owned()
    }
}

/// Whether [`NoteDetector::detect_shortcut`] would find nothing, whatever the work counts are.
pub fn certainly_searches(metrics: &CodeMetrics) -> bool {
    let literals = metrics.integer_literals.iter().filter(|(value, _)| is_distinctive(value));
    metrics.recursive_call.is_some() && literals.count() < 2
}

/// Small numbers and powers of two occur in code for other reasons than being an answer.
fn is_distinctive(number: &u64) -> bool {
    *number >= 40 && !number.is_power_of_two()
}

/// The data from which notes are derived.
pub struct NoteDetector<'a> {
    /// The static analysis of the reviewed solution.
    pub metrics: &'a CodeMetrics,
    /// Its counts for each input, by increasing work.
    pub work: &'a [WorkCounts],
    /// The kata's approaches on the same inputs, the teaching solution first.
    pub approaches: &'a [MeasuredApproach],
}

impl NoteDetector<'_> {
    /// Returns the note on how the solution avoids searching, or `None` if it searches.
    pub fn detect_shortcut(&self) -> Option<ReviewNote> {
        (self.detect_lookup_table())
            .or_else(|| self.detect_formula())
            .or_else(|| self.detect_restarts())
    }

    /// Returns at most three notes on a solution that searches, the most important first.
    pub fn detect_inefficiencies(&self) -> Vec<ReviewNote> {
        let excess_work = (self.detect_missing_memoization())
            .or_else(|| self.detect_duplicate_removal())
            .or_else(|| self.detect_late_pruning())
            .or_else(|| self.detect_excessive_steps());
        [excess_work, self.detect_result_scan(), self.detect_state_copy()]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Requires that two different answers occur as literals.
    fn detect_lookup_table(&self) -> Option<ReviewNote> {
        let answers = self.work.iter().filter_map(|counts| counts.numeric_answer);
        let mut literals = answers.filter(is_distinctive).filter_map(|answer| {
            self.metrics.integer_literals.iter().find(|(value, _)| *value == answer)
        });
        let &(first_value, line) = literals.next()?;
        literals.find(|(value, _)| *value != first_value)?;
        let observation = "The answers are written out here, so nothing finds them. That passes, \
                           and works for no input beyond the table.";
        let question = "How would you compute its next entry?";
        Some(ReviewNote::new("lookup-table", line, observation, question))
    }

    fn detect_formula(&self) -> Option<ReviewNote> {
        // `io_bytes` approximates the work of reading the input and writing the answer.
        let is_linear = |counts: &WorkCounts| counts.steps <= counts.io_bytes;
        let is_superlinear = |counts: &WorkCounts| counts.steps > 2 * counts.io_bytes;
        let is_formula = self.metrics.recursive_call.is_none()
            && !self.metrics.returns_all_answers
            && !self.work.is_empty()
            && self.work.iter().all(is_linear)
            && self.approaches.first()?.work.last().is_some_and(is_superlinear);
        let observation = "The answer is built directly, and no choice is ever tried. That is \
                           right for this very problem, and is lost as soon as one rule changes. \
                           The kata is about the search that would still work.";
        is_formula.then(|| ReviewNote::new("formula", self.metrics.entry_line, observation, ""))
    }

    fn detect_restarts(&self) -> Option<ReviewNote> {
        let line =
            self.metrics.restart_loop_line.filter(|_| self.metrics.recursive_call.is_none())?;
        self.approaches.first()?.metrics.recursive_call.as_ref()?;
        let observation = "At a dead end this starts again, and never takes one choice back. So it \
                           cannot tell that there is no answer, only that it found none.";
        let question = "What if it went back to its last choice instead?";
        Some(ReviewNote::new("restarts", line, observation, question))
    }

    fn detect_missing_memoization(&self) -> Option<ReviewNote> {
        let Occurrence { line, name } = self.metrics.recursive_call.as_ref()?;
        let percent = self.work.last()?.repeated_call_percent;
        // An approach that memoizes shows that the numeric arguments are the whole state.
        let memoized = self.approaches.iter().find(|approach| approach.metrics.memoizes)?;
        let repeats_subproblems = percent >= MIN_REPEATED_CALL_PERCENT
            && percent > memoized.work.last()?.repeated_call_percent
            && find_typical_ratio(self.list_tree_ratios())? >= LARGE_TREE_RATIO;
        let observation = format!(
            "{percent}% of the calls of `{name}` that go deeper have the same numbers for arguments \
             as an earlier one, so it solves the same state again."
        );
        repeats_subproblems.then(|| {
            ReviewNote::new("solves-a-state-again", *line, observation, "What could it remember?")
                .with_timeout_cause("the search solves the same state again and again")
        })
    }

    fn detect_duplicate_removal(&self) -> Option<ReviewNote> {
        let CodeMetrics { duplicate_removal, result_scan, .. } = self.metrics;
        let Occurrence { line, name } = duplicate_removal.as_ref().or(result_scan.as_ref())?;
        let max_ratio = self.list_tree_ratios().into_iter().reduce(f64::max)?;
        let observation = format!(
            "`{name}` weeds out repeats after they are made, at up to {max_ratio:.0} times the work \
             of ours."
        );
        let question = "Which choice could be skipped, so that each answer is built only once?";
        let cause = "the same answer is built many times, and the repeats are then removed";
        (max_ratio >= LARGE_TREE_RATIO).then(|| {
            ReviewNote::new("removes-repeats", *line, observation, question)
                .with_timeout_cause(cause)
        })
    }

    fn detect_late_pruning(&self) -> Option<ReviewNote> {
        let recursive_call = self.metrics.recursive_call.as_ref()?;
        let ratio = find_typical_ratio(self.list_tree_ratios())?;
        let tree_size = format!("The tree is {ratio:.0} times the size of ours or more");
        if let Some(line) = self.metrics.leaf_check_line
            && ratio >= LARGE_TREE_RATIO
        {
            let observation = format!("Only a whole answer is checked here. {tree_size}.");
            let question = "What can be ruled out as soon as a choice is made?";
            let note = ReviewNote::new("checks-at-the-leaves", line, observation, question);
            return Some(
                note.with_timeout_cause("whole answers are built first and checked afterwards"),
            );
        }
        let observation = format!("{tree_size}: this call enters branches that ours never does.");
        let question =
            "What would tell sooner that one is dead, or which choice is best made first?";
        let note =
            ReviewNote::new("enters-dead-branches", recursive_call.line, observation, question);
        (ratio >= VERY_LARGE_TREE_RATIO).then(|| note.with_timeout_location())
    }

    fn detect_excessive_steps(&self) -> Option<ReviewNote> {
        let ratio =
            find_typical_ratio(self.list_ratios(|counts| counts.steps, |_, counts| counts.steps))?;
        let observation = format!(
            "It takes {ratio:.0} times the steps of ours or more, and this loop turns most often."
        );
        let question = "Does it go over candidates that could be ruled out sooner, or work out \
                        again what could be kept?";
        let note =
            ReviewNote::new("many-steps", self.work.last()?.hottest_line?, observation, question);
        (ratio >= EXCESSIVE_STEP_RATIO).then(|| note.with_timeout_location())
    }

    fn detect_result_scan(&self) -> Option<ReviewNote> {
        let Occurrence { line, name } = self.metrics.result_scan.as_ref()?;
        let observation = format!(
            "Each answer is compared with all those in `{name}`, so twice the answers take four \
             times the work."
        );
        let question =
            "Can the same answer be reached twice at all? If so, which choice could be skipped?";
        let note = ReviewNote::new("scans-the-results", *line, observation, question);
        Some(note.with_timeout_cause("each answer is compared with all those before it"))
    }

    fn detect_state_copy(&self) -> Option<ReviewNote> {
        let Occurrence { line, name } = self.metrics.state_copy.as_ref()?;
        let (learner, teaching) = (self.work.last()?, self.approaches.first()?);
        let reference_allocations = teaching.work.last()?.allocations;
        // If the teaching solution copies too, a copy is simpler than an undo for this kata.
        let is_costly = teaching.metrics.state_copy.is_none()
            && learner.allocations >= learner.inner_calls
            && learner.allocations as f64
                >= EXCESSIVE_ALLOCATION_RATIO * reference_allocations as f64;
        let observation = format!(
            "`{name}` is copied for each call: {} allocations, where ours makes \
             {reference_allocations}. One copy that all calls share would do, if each took its own \
             change back.",
            learner.allocations
        );
        is_costly.then(|| ReviewNote::new("copies-its-state", *line, observation, ""))
    }

    /// Returns, for each input, the search tree's size relative to the largest approach's.
    fn list_tree_ratios(&self) -> Vec<f64> {
        let is_recursive = self.metrics.recursive_call.is_some();
        self.list_ratios(
            |counts| if is_recursive { counts.inner_calls } else { counts.steps },
            |reference, counts| {
                // Include-or-exclude makes a call where a loop makes an iteration, so iterations
                // count too when the styles differ.
                let has_same_style = is_recursive
                    && reference.recursive_call.is_some()
                    && (self.metrics.recurses_in_loop || !reference.recurses_in_loop);
                if has_same_style { counts.inner_calls } else { counts.steps }
            },
        )
    }

    /// Returns, for each input, `learner_count` divided by the highest `reference_count`.
    fn list_ratios(
        &self,
        learner_count: impl Fn(&WorkCounts) -> u64,
        reference_count: impl Fn(&CodeMetrics, &WorkCounts) -> u64,
    ) -> Vec<f64> {
        let ratios = self.work.iter().enumerate().filter_map(|(index, counts)| {
            let max_reference = (self.approaches.iter())
                .map(|approach| reference_count(&approach.metrics, &approach.work[index]))
                .max()?;
            Some(learner_count(counts) as f64 / max_reference.max(1) as f64)
        });
        ratios.collect()
    }
}

/// Returns the median of the last three `ratios`, since a single input may be an outlier.
fn find_typical_ratio(ratios: Vec<f64>) -> Option<f64> {
    let mut work_ratios_of_largest_inputs: Vec<f64> = ratios.into_iter().rev().take(3).collect();
    work_ratios_of_largest_inputs.sort_by(f64::total_cmp);
    work_ratios_of_largest_inputs
        .get(work_ratios_of_largest_inputs.len().checked_sub(1)? / 2)
        .copied()
}
