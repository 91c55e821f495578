//! Reviews a solution that passes: the approach it resembles, its cost, and what to improve.

mod baseline;
mod literals;
mod lookup_table;
mod metrics;
mod notes;
mod slowness;
mod techniques;

use anyhow::Result;
use kata_core::text::count;
use kata_core::{Block, Source};
use kata_course::{JudgeClient, TEACHING_APPROACH};

pub use self::baseline::Baseline;
use self::baseline::{MAX_MEASURED_STEPS, MeasuredApproach};
pub use self::lookup_table::{TableDetection, detect_lookup_table};
use self::metrics::CodeMetrics;
pub use self::notes::ReviewNote;
use self::notes::{NoteDetector, certainly_searches};
pub use self::slowness::{SlownessDiagnosis, diagnose_slowness};
use crate::instrument::{WorkCounts, measure_work};

/// An iterative solution at a greater distance resembles no approach.
const MAX_ITERATIVE_DISTANCE: f64 = 3.5;

/// Feedback on a solution that passes. It never changes the verdict.
#[derive(Clone, Debug)]
pub struct Review {
    /// `false` for a lookup table, a closed formula or random restarts.
    pub is_search: bool,
    /// Whether the solution has a recursive function.
    pub is_recursive: bool,
    /// The kata's approach that the solution is most similar to.
    pub similar_approach: Option<String>,
    /// The approach whose counts are in `work`; `None` if the course has no solutions.
    pub reference_approach: Option<String>,
    /// By increasing work; empty if the file cannot be instrumented.
    pub work: Vec<WorkComparison>,
    /// At most three, the most important first.
    pub notes: Vec<ReviewNote>,
    /// Clippy's warnings, if it ran and has any.
    pub clippy_output: Option<String>,
    /// The approach to read next.
    pub next_approach: Option<String>,
    /// The kata that follows in the course.
    pub next_kata: Option<String>,
}

/// The work of the solution and of the reference approach on one input.
#[derive(Clone, Debug)]
pub struct WorkComparison {
    /// The input as a user types it.
    pub input: String,
    /// The input as a message names it.
    pub label: String,
    /// The counts of the reviewed solution.
    pub learner: WorkCounts,
    /// The counts of [`Review::reference_approach`].
    pub reference: Option<WorkCounts>,
}

/// The count by which two solutions are compared.
#[derive(Clone, Copy, Debug)]
pub(crate) enum WorkUnit {
    Calls,
    Steps,
}

impl WorkUnit {
    /// The plural noun, for messages and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Calls => "calls",
            Self::Steps => "steps",
        }
    }

    /// The field of `counts` that is in this unit.
    pub fn select_count(self, counts: &WorkCounts) -> u64 {
        match self {
            Self::Calls => counts.calls,
            Self::Steps => counts.steps,
        }
    }
}

impl Review {
    /// A clause such as "most like our `flags` approach, with 1 note".
    pub(crate) fn summarize(&self) -> String {
        let approach = match &self.similar_approach {
            _ if !self.is_search => "it does not search".into(),
            Some(approach) => format!("most like our `{approach}` approach"),
            None if self.reference_approach.is_some() => "an approach of your own".into(),
            None => "it passes".into(),
        };
        format!("{approach}, with {}", count(self.notes.len(), "note"))
    }

    /// Clippy's output under a heading, or nothing.
    pub(crate) fn to_clippy_blocks(&self) -> Vec<Block> {
        let heading = "Advice from clippy on your file. It does not affect your pass.";
        (self.clippy_output.iter())
            .flat_map(|output| [Block::Prose(heading.into()), Block::Code(output.clone())])
            .collect()
    }

    /// Calls if both solutions are recursive, and steps otherwise.
    pub(crate) fn work_unit(&self) -> WorkUnit {
        let reference = self.work.last().and_then(|row| row.reference.as_ref());
        match self.is_recursive && reference.is_none_or(|counts| counts.calls > 0) {
            true => WorkUnit::Calls,
            false => WorkUnit::Steps,
        }
    }
}

/// Returns the note on how `source`, which passes, avoids searching; or `None` if it searches.
///
/// Static analysis settles this for most code, so it is much faster than a full review.
pub fn detect_shortcut(client: &JudgeClient, source: &Source) -> Result<Option<ReviewNote>> {
    let entry_points = client.target().find_entry_points(&source.text)?;
    if certainly_searches(&CodeMetrics::from_source(&source.text, &entry_points)) {
        return Ok(None);
    }
    let review = review_solution(client, source)?;
    Ok(review.notes.into_iter().next().filter(|_| !review.is_search))
}

/// Measures `source`, which passes, and compares it with the kata's approaches. It runs no clippy.
pub fn review_solution(client: &JudgeClient, source: &Source) -> Result<Review> {
    let target = client.target();
    let metrics = CodeMetrics::from_source(&source.text, &target.find_entry_points(&source.text)?);
    let Baseline { inputs, approaches } = Baseline::measure(client, source)?;
    let work = match inputs.is_empty() {
        true => Vec::new(),
        false => measure_work(client, source, &inputs, MAX_MEASURED_STEPS)?.unwrap_or_default(),
    };
    let similar = find_similar_approach(&metrics, &work, &approaches);
    let reference =
        similar.or(approaches.iter().find(|approach| approach.name == TEACHING_APPROACH));
    let detector = NoteDetector { metrics: &metrics, work: &work, approaches: &approaches };
    let (is_search, notes) = match detector.detect_shortcut() {
        Some(note) => (false, vec![note]),
        None => (true, detector.detect_inefficiencies()),
    };
    let similar_approach = similar.filter(|_| is_search).map(|approach| approach.name.clone());
    let approach_names =
        target.open_solution().and_then(|solution| solution.list_approaches()).unwrap_or_default();
    // The first approach is the teaching solution.
    let next_approach = match &similar_approach {
        Some(similar) if notes.is_empty() => {
            approach_names.iter().skip_while(|name| *name != similar).nth(1)
        }
        _ => approach_names.first(),
    };
    let kata_names = client.toolchain().course().katas().iter().map(|kata| kata.name());
    let work = inputs.into_iter().zip(work).enumerate().map(|(index, (input, learner))| {
        let reference = reference.map(|approach| approach.work[index].clone());
        WorkComparison { input: input.written, label: input.label, learner, reference }
    });
    Ok(Review {
        is_search,
        is_recursive: metrics.recursive_call.is_some(),
        similar_approach,
        reference_approach: reference.map(|approach| approach.name.clone()),
        work: work.collect(),
        notes,
        clippy_output: None,
        next_approach: next_approach.cloned(),
        next_kata: kata_names.skip_while(|name| *name != target.name()).nth(1).map(str::to_owned),
    })
}

/// Among the `approaches` that are recursive if and only if the solution is, returns the nearest in
/// techniques and in search tree size.
fn find_similar_approach<'a>(
    metrics: &CodeMetrics,
    work: &[WorkCounts],
    approaches: &'a [MeasuredApproach],
) -> Option<&'a MeasuredApproach> {
    let total_tree_size = |work: &[WorkCounts]| {
        let sizes = work
            .iter()
            .map(|counts| if counts.calls > 0 { counts.inner_calls } else { counts.steps });
        (1 + sizes.sum::<u64>()) as f64
    };
    let distance_to = |approach: &MeasuredApproach| {
        metrics.techniques.symmetric_difference(&approach.metrics.techniques).count() as f64
            + 3.0 * f64::from(metrics.recurses_in_loop != approach.metrics.recurses_in_loop)
            + 2.0 * (total_tree_size(work) / total_tree_size(&approach.work)).ln().abs()
    };
    let is_recursive = metrics.recursive_call.is_some();
    (approaches.iter())
        .filter(|approach| approach.metrics.recursive_call.is_some() == is_recursive)
        .min_by(|left, right| distance_to(left).total_cmp(&distance_to(right)))
        .filter(|approach| is_recursive || distance_to(approach) <= MAX_ITERATIVE_DISTANCE)
}
