//! Validates and times each program on one input group at a time. A program that fails or exceeds a
//! limit is dropped from later groups.

use std::time::Duration;

use anyhow::Result;
use kata_core::protocol::{TestInput, Validation};
use kata_core::{FailureKind, Input, Limits};
use kata_course::JudgeClient;

use super::programs::{LEARNER_PROGRAM_NAME, Program};
use crate::progress_line::ProgressLine;

const MEMORY_LIMIT_MEGABYTES: usize = 2048;
/// The programs are timed round-robin, so that transient load affects them equally.
const ROUND_COUNT: usize = 5;

/// The inputs of one table row.
pub struct InputGroup {
    pub label: String,
    pub inputs: Vec<Input>,
}

/// The result of one program on one input group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measurement {
    /// The mean time of a call, in the fastest round.
    Seconds(f64),
    TooSlow,
    OutOfMemory,
    Failed,
    /// The program was dropped on an earlier group.
    Skipped,
}

/// The state that carries over between input groups.
pub struct Benchmark<'a> {
    client: &'a JudgeClient,
    programs: &'a [Program],
    limits: Limits,
    /// For each program, the result for which it was dropped, or `None` if it is still measured.
    drop_reasons: Vec<Option<Measurement>>,
    /// The groups in which no reference approach was left to confirm the learner's answers.
    unconfirmed_labels: Vec<String>,
    /// Whether any program wrote output.
    has_printed: bool,
    /// The message for each wrong answer or crash.
    pub failures: Vec<String>,
}

impl<'a> Benchmark<'a> {
    /// A program is dropped when it exceeds `cpu_limit`.
    pub fn new(client: &'a JudgeClient, programs: &'a [Program], cpu_limit: Duration) -> Self {
        Self {
            client,
            programs,
            limits: Limits { cpu_time: cpu_limit, memory_megabytes: MEMORY_LIMIT_MEGABYTES },
            drop_reasons: vec![None; programs.len()],
            unconfirmed_labels: Vec::new(),
            has_printed: false,
            failures: Vec::new(),
        }
    }

    /// Whether no program is left to measure.
    pub fn are_all_dropped(&self) -> bool {
        self.drop_reasons.iter().all(Option::is_some)
    }

    /// Returns the measurement of each program on `group`.
    pub fn measure(&mut self, group: &InputGroup) -> Result<Vec<Measurement>> {
        let mut measurements = vec![Measurement::Skipped; self.programs.len()];
        let mut active_indices: Vec<usize> =
            (0..measurements.len()).filter(|&index| self.drop_reasons[index].is_none()).collect();
        // The reference approaches are validated first, since they supply the expected answers.
        active_indices.sort_by_key(|&index| self.programs[index].name == LEARNER_PROGRAM_NAME);
        let mut progress = ProgressLine::default();
        let step_count = active_indices.len() + ROUND_COUNT;
        let mut expected = None;
        for (completed_count, &index) in active_indices.iter().enumerate() {
            progress.show_count(completed_count, step_count);
            self.drop_reasons[index] =
                self.validate(&self.programs[index], group, &mut expected)?;
        }

        let mut durations: Vec<Vec<Duration>> = vec![Vec::new(); measurements.len()];
        for round in 0..ROUND_COUNT {
            progress.show_count(active_indices.len() + round, step_count);
            for &index in &active_indices {
                let is_budget_spent =
                    durations[index].iter().sum::<Duration>() > self.limits.cpu_time / 4;
                if self.drop_reasons[index].is_some() || is_budget_spent {
                    continue;
                }
                let (worker, inputs) = (self.programs[index].command(), group.inputs.clone());
                match self.client.time_worker(worker, inputs, self.limits)? {
                    Some(duration) => durations[index].push(duration),
                    None => self
                        .record_failure(index, "it answered once, but not when it was asked again"),
                }
            }
        }
        for index in active_indices {
            let fastest = durations[index].iter().min().copied().unwrap_or_default();
            let mean = Measurement::Seconds(fastest.as_secs_f64() / group.inputs.len() as f64);
            measurements[index] = self.drop_reasons[index].unwrap_or(mean);
        }
        Ok(measurements)
    }

    /// Checks the answers of `program` against `expected_answers`, or sets those if they are
    /// `None`. Returns the reason to drop the program, if any.
    fn validate(
        &mut self,
        program: &Program,
        group: &InputGroup,
        expected_answers: &mut Option<Vec<String>>,
    ) -> Result<Option<Measurement>> {
        let to_test_input = |(index, input): (usize, &Input)| TestInput {
            input: input.clone(),
            expected: expected_answers.as_ref().map(|expected| expected[index].clone()),
        };
        let validation = self.client.validate_worker(
            program.command(),
            &program.source,
            group.inputs.iter().enumerate().map(to_test_input).collect(),
            self.limits,
        )?;
        Ok(match validation {
            Validation::Passed { expected, prints } => {
                self.has_printed |= prints;
                if expected_answers.replace(expected).is_none()
                    && program.name == LEARNER_PROGRAM_NAME
                {
                    self.unconfirmed_labels.push(group.label.clone());
                }
                None
            }
            Validation::TooSlow => Some(Measurement::TooSlow),
            Validation::Failed(failure) if failure.kind == FailureKind::OutOfMemory => {
                Some(Measurement::OutOfMemory)
            }
            Validation::Failed(failure) => {
                self.failures.push(failure.to_text(&program.name));
                Some(Measurement::Failed)
            }
        })
    }

    fn record_failure(&mut self, index: usize, reason: &str) {
        self.failures.push(format!("{}: {reason}", self.programs[index].name));
        self.drop_reasons[index] = Some(Measurement::Failed);
    }

    /// Returns the footnotes that apply to the measurements so far.
    pub fn list_footnotes(&self) -> Vec<String> {
        let was_dropped_for = |reason| self.drop_reasons.contains(&Some(reason));
        let seconds = self.limits.cpu_time.as_secs_f64();
        let unconfirmed = self.unconfirmed_labels.first().map_or("", String::as_str);
        let suffix = if self.unconfirmed_labels.len() > 1 { " and after" } else { "" };
        let footnotes = [
            (
                was_dropped_for(Measurement::TooSlow),
                format!(
                    "too slow: dropped after {seconds} s of CPU time. `--limit SECONDS` allows more."
                ),
            ),
            (
                was_dropped_for(Measurement::OutOfMemory),
                format!("too big: dropped when it outgrew {MEMORY_LIMIT_MEGABYTES} MB of memory."),
            ),
            (
                was_dropped_for(Measurement::Failed),
                "failed: see below. A benchmark may go past the sizes that the statement promises."
                    .into(),
            ),
            (self.has_printed, "Your code prints, and the printing is timed too.".into()),
            (
                !self.unconfirmed_labels.is_empty(),
                format!(
                    "For {unconfirmed}{suffix}, there was no approach to compare your answers \
                     with, so they were checked against the rules alone."
                ),
            ),
        ];
        footnotes.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect()
    }
}
