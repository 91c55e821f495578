//! Explains a timeout by comparing the solution's work with the teaching solution's.

use std::cmp::Reverse;

use anyhow::Result;
use kata_core::text::clip;
use kata_core::{Block, Cause, Certainty, Family, Input, Source, Verdict};
use kata_course::{JudgeClient, TEACHING_APPROACH};
use kata_trace::format_thousands;

use super::baseline::MeasuredApproach;
use super::metrics::CodeMetrics;
use super::notes::{NoteDetector, ReviewNote, TimeoutRelevance};
use crate::instrument::{WorkCounts, measure_work};

const MAX_STEPS: u64 = 1_000_000;
/// This many of the last passing cases are measured, and as many of the earlier ones.
const SAMPLE_COUNT: usize = 6;
const MAX_LABEL_LENGTH: usize = 60;

/// Why a solution is too slow.
#[derive(Clone, Debug)]
pub struct SlownessDiagnosis {
    /// The counts of both solutions, and the line that explains the difference.
    pub remark: Block,
    /// `None` if the counts show only that the search is too large.
    pub cause: Option<Cause>,
}

/// Compares the work of `source` and the teaching solution on the input that shows the difference
/// best. Returns `None` unless `verdict` is due to slowness and the course has its solutions.
pub fn diagnose_slowness(
    client: &JudgeClient,
    source: &Source,
    verdict: &Verdict,
) -> Result<Option<SlownessDiagnosis>> {
    let target = client.target();
    let Some(solution) = target.open_solution().ok().filter(|_| verdict.is_caused_by_slowness())
    else {
        return Ok(None);
    };
    let reference_source = solution.read_approach(TEACHING_APPROACH)?;
    let inputs = sample_inputs(client, verdict.passed)?;
    let (Some(learner_work), Some(reference_work)) = (
        measure_work(client, source, &inputs, MAX_STEPS)?,
        measure_work(client, &reference_source, &inputs, MAX_STEPS)?,
    ) else {
        return Ok(None);
    };
    let metrics = CodeMetrics::from_source(&source.text, &target.find_entry_points(&source.text)?);
    let reference_metrics =
        CodeMetrics::from_source(&reference_source.text, &target.read_function_names()?);
    let mut measurements: Vec<_> = inputs.iter().zip(learner_work).zip(reference_work).collect();
    measurements.retain(|(_, reference)| !reference.reached_step_limit);
    // An input that both finish is better evidence, even if the ratio is smaller.
    measurements.sort_by_key(|((_, learner), reference)| {
        (learner.reached_step_limit, Reverse(100 * learner.steps / reference.steps.max(1)))
    });
    let diagnoses = measurements.into_iter().filter_map(|((input, learner), reference)| {
        let comparison = describe_counts(input, &learner, &reference);
        let approach = MeasuredApproach {
            name: TEACHING_APPROACH.into(),
            metrics: reference_metrics.clone(),
            work: vec![reference],
        };
        let detector =
            NoteDetector { metrics: &metrics, work: &[learner], approaches: &[approach] };
        if detector.detect_shortcut().is_some() {
            return None;
        }
        detector.detect_inefficiencies().iter().find_map(|note| to_diagnosis(note, &comparison))
    });
    Ok(diagnoses.min_by_key(|diagnosis| diagnosis.cause.is_none()))
}

/// Returns a sample of the first `passed_count` cases, and then the case that failed.
fn sample_inputs(client: &JudgeClient, passed_count: usize) -> Result<Vec<Input>> {
    let cases = client.describe_kata()?.cases;
    let recent_start = passed_count.saturating_sub(SAMPLE_COUNT);
    let earlier = (0..recent_start).rev().step_by(recent_start.div_ceil(SAMPLE_COUNT).max(1));
    let indices = earlier.chain(recent_start..=passed_count);
    Ok(indices.filter_map(|index| cases.get(index)).map(|(_, input)| input.clone()).collect())
}

/// Compares calls if both solutions recurse and the calls differ by more than a factor of two, and
/// steps otherwise.
fn describe_counts(input: &Input, learner: &WorkCounts, reference: &WorkCounts) -> String {
    let (unit, counts) = match reference.calls > 0 && learner.calls > 2 * reference.calls {
        true => ("calls", [learner.calls, reference.calls]),
        false => ("steps", [learner.steps, reference.steps]),
    };
    let [learner_count, reference_count] = counts.map(format_thousands);
    let verb = if learner.reached_step_limit { "was stopped after" } else { "takes" };
    let label = clip(&input.label, MAX_LABEL_LENGTH);
    format!(
        "For {label}, your code {verb} {learner_count} {unit}, and ours takes {reference_count}."
    )
}

/// Returns `None` if `note` cannot explain a timeout. `comparison` is the sentence on the counts.
fn to_diagnosis(note: &ReviewNote, comparison: &str) -> Option<SlownessDiagnosis> {
    let (explanation, cause) = match note.timeout_relevance {
        TimeoutRelevance::Unrelated => return None,
        TimeoutRelevance::LocationOnly => (note.to_text(), None),
        TimeoutRelevance::Cause(what) => {
            let cause = Cause {
                id: note.id.into(),
                family: Family::NoPruning,
                certainty: Certainty::Likely,
                what: what.into(),
                question: note.question.into(),
            };
            (note.observation.clone(), Some(cause))
        }
    };
    let remark = format!("Why it is slow: {comparison}\nLine {}: {explanation}", note.line);
    Some(SlownessDiagnosis { remark: Block::Prose(remark), cause })
}
