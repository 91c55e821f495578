//! Selects the inputs that a review measures, and counts the work of the kata's approaches on them.

use std::cmp::Reverse;
use std::fs;

use anyhow::Result;
use kata_core::text::digest;
use kata_core::{Input, Source, Stage};
use kata_course::JudgeClient;

use super::metrics::CodeMetrics;
use crate::instrument::{WorkCounts, measure_work};

/// A case on which the teaching solution takes more steps is not selected.
const MAX_TEACHING_STEPS: u64 = 150_000;
/// The step limit for every other solution on the selected inputs.
pub const MAX_MEASURED_STEPS: u64 = 40 * MAX_TEACHING_STEPS;
const MAX_SMALL_CASES_SAMPLED: usize = 20;
const MAX_INPUTS: usize = 5;
/// A longer approach is tuned for speed, and no learner's solution resembles it.
const MAX_APPROACH_LINES: usize = 150;
const CACHE_FILE: &str = "work.json";

/// What a solution's work is compared with.
#[derive(Default)]
pub struct Baseline {
    /// Cases of the suite, by increasing work.
    pub inputs: Vec<Input>,
    /// The teaching solution first; empty if the course has no `solutions/`.
    pub approaches: Vec<MeasuredApproach>,
}

/// One of the kata's own solutions.
pub struct MeasuredApproach {
    pub name: String,
    pub metrics: CodeMetrics,
    /// The counts for each input.
    pub work: Vec<WorkCounts>,
}

impl Baseline {
    /// Measures the approaches of `client`'s kata, unless the counts are in the cache.
    ///
    /// If the course has no `solutions/`, the inputs are selected by the work of `fallback_source`.
    pub fn measure(client: &JudgeClient, fallback_source: &Source) -> Result<Self> {
        let target = client.target();
        let entry_points = target.read_function_names()?;
        // A kata with several functions is a warm-up, which has no search to measure.
        if entry_points.len() > 1 {
            return Ok(Self::default());
        }
        let Ok(solution) = target.open_solution() else {
            let (inputs, _) = select_inputs(client, fallback_source)?;
            return Ok(Self { inputs, approaches: Vec::new() });
        };
        let mut sources = Vec::new();
        for name in solution.list_approaches()? {
            let source = solution.read_approach(&name)?;
            // The first is the teaching solution.
            if sources.is_empty() || source.text.lines().count() <= MAX_APPROACH_LINES {
                sources.push((source, name));
            }
        }

        let fingerprint =
            [client.fingerprint(), env!("CARGO_PKG_VERSION"), &format!("{sources:?}")].concat();
        let cache_key = format!("{}-baseline-{}", target.name(), digest(&fingerprint));
        let directory = client.toolchain().get_or_build_cached(&cache_key, |directory| {
            let (inputs, teaching_work) = select_inputs(client, &sources[0].0)?;
            let mut work = vec![Some(teaching_work)];
            for (source, _) in &sources[1..] {
                work.push(measure_work(client, source, &inputs, MAX_MEASURED_STEPS)?);
            }
            Ok(fs::write(directory.join(CACHE_FILE), serde_json::to_vec(&(inputs, work))?)?)
        })?;
        let (inputs, work): (Vec<Input>, Vec<Option<Vec<WorkCounts>>>) =
            serde_json::from_slice(&fs::read(directory.join(CACHE_FILE))?)?;
        let approaches = sources.into_iter().zip(work).filter_map(|((source, name), work)| {
            let metrics = CodeMetrics::from_source(&source.text, &entry_points);
            Some(MeasuredApproach { name, metrics, work: work? })
        });
        Ok(Self { inputs, approaches: approaches.collect() })
    }
}

/// Selects cases on each of which `source` takes at least twice the steps of the previous one.
fn select_inputs(client: &JudgeClient, source: &Source) -> Result<(Vec<Input>, Vec<WorkCounts>)> {
    let (small_cases, large_cases): (Vec<_>, Vec<_>) =
        client.describe_kata()?.cases.into_iter().partition(|(stage, _)| *stage <= Stage::Small);
    let stride = small_cases.len().div_ceil(MAX_SMALL_CASES_SAMPLED).max(1);
    let cases = small_cases.into_iter().rev().step_by(stride).chain(large_cases);
    let inputs: Vec<Input> = cases.map(|(_, input)| input).collect();
    let work = measure_work(client, source, &inputs, MAX_TEACHING_STEPS)?.unwrap_or_default();
    let mut measured: Vec<_> =
        inputs.into_iter().zip(work).filter(|(_, counts)| !counts.reached_step_limit).collect();
    measured.sort_by_key(|(_, counts)| Reverse(counts.steps));
    measured.dedup_by(|(_, lower), (_, higher)| lower.steps * 2 > higher.steps || lower.steps == 0);
    Ok(measured.into_iter().take(MAX_INPUTS).rev().unzip())
}
