//! Finds the case that a test is about, and gets its result independently of the other cases.

use std::env;
use std::sync::{Mutex, PoisonError};

use kata_core::{Failure, Input, Stage};

use super::Suite;
use crate::call::CallOutcome;
use crate::failure::build_failure;
use crate::key::AnswerKey;
use crate::suite_run::{SuiteResult, SuiteRun};

/// The index of a case on which the overriding worker is already known to time out.
pub const TIMED_OUT_CASE_ENV_VAR: &str = "KATA_INTERNAL_TOO_SLOW_ON";

/// After a fatal call on a probe most other calls exceed a limit too, so their time limits are
/// scaled by these factors. A correct solution still has enough time.
const PROBE_TIME_FACTOR_AFTER_FATAL_CALL: f64 = 0.05;
const LARGE_TIME_FACTOR_AFTER_FATAL_CALL: f64 = 0.2;
/// The factor on the time limit of the case in [`TIMED_OUT_CASE_ENV_VAR`].
const KNOWN_TIMEOUT_TIME_FACTOR: f64 = 0.01;

/// The result of one case.
pub struct CaseResult {
    pub input: Input,
    /// What the key records for the case, as JSON.
    pub expected: String,
    /// The answer as JSON, if the call returned.
    pub answer: Option<String>,
    /// `None` if the case passed.
    pub failure: Option<Failure>,
}

impl Suite {
    /// The index of the case whose input a user types as `text`. Panics if there is none.
    #[track_caller]
    pub fn find_case_by_text(&self, text: &str) -> usize {
        self.config();
        match self.subject().rules.parse(text) {
            Ok(input) => self.find_case_by_json(&input.json, &input.label),
            Err(error) => panic!("bad test input: {error}"),
        }
    }

    /// The index of the case whose input is `json`. Panics, naming it `label`, if there is none:
    /// `cargo test` and `kata check` must run the same inputs.
    #[track_caller]
    pub fn find_case_by_json(&self, json: &str, label: &str) -> usize {
        match self.config().cases.iter().position(|case| case.input.json == json) {
            Some(index) => index,
            None => panic!("{label} is not among the kata's cases. Add it in tests/rules"),
        }
    }

    /// The index of the case with `label`. Panics unless there is exactly one.
    #[track_caller]
    pub fn find_case_by_label(&self, label: &str) -> usize {
        let cases = &self.config().cases;
        let mut indices = (0..cases.len()).filter(|&index| cases[index].input.label == label);
        match (indices.next(), indices.next()) {
            (Some(index), None) => index,
            (None, _) => panic!("none of the kata's cases is named {label:?}"),
            (Some(_), Some(_)) => panic!("several of the kata's cases are named {label:?}"),
        }
    }

    /// The indices of the cases of `stage`.
    pub fn find_cases_in_stage(&self, stage: Stage) -> Vec<usize> {
        let cases = &self.config().cases;
        (0..cases.len()).filter(|&index| cases[index].stage == stage).collect()
    }

    /// The result of the case at `index`: from the shared run if that is conclusive, and otherwise
    /// from a run of its own.
    pub fn get_case_result(&self, index: usize) -> CaseResult {
        let config = self.config();
        if config.has_worker_override {
            let is_known_timeout = env::var(TIMED_OUT_CASE_ENV_VAR) == Ok(index.to_string());
            let time_factor = if is_known_timeout { KNOWN_TIMEOUT_TIME_FACTOR } else { 1.0 };
            return self.run_single_case(index, time_factor);
        }
        let result = self.get_or_run();
        if is_conclusive(result, index) {
            return self.extract_case_result(result, index, index);
        }
        let last = result.call_results.len() - 1;
        let had_fatal_probe =
            config.cases[last].stage.is_probe() && result.call_results[last].outcome.is_fatal();
        let time_factor = match (had_fatal_probe, config.cases[index].stage.is_probe()) {
            (false, _) => 1.0,
            (true, true) => PROBE_TIME_FACTOR_AFTER_FATAL_CALL,
            (true, false) => LARGE_TIME_FACTOR_AFTER_FATAL_CALL,
        };
        self.run_single_case(index, time_factor)
    }

    /// The kata's drawing of the answer in `result`, whether it is correct or not.
    pub fn draw_answer(&self, result: &CaseResult) -> String {
        let answer = result.answer.as_deref().unwrap_or_default();
        self.subject().rules.draw(&result.input, answer).unwrap_or_else(|_| answer.to_owned())
    }

    /// Whether `case_result` is the failure that the verdict's message describes.
    pub fn is_smallest_failure(&self, case_result: &CaseResult) -> bool {
        let result = self.result.get().and_then(|result| result.as_ref().ok());
        let failure = result.and_then(|result| result.verdict.failure.as_ref());
        failure.is_some_and(|failure| failure.input == case_result.input.written)
    }

    /// Runs only the case at `index`, with its time limit scaled by `time_factor`.
    fn run_single_case(&self, index: usize, time_factor: f64) -> CaseResult {
        // An in-process call replaces the panic hook, which all threads share.
        static IN_PROCESS_LOCK: Mutex<()> = Mutex::new(());
        let config = self.config();
        let _guard = config
            .is_debugging
            .then(|| IN_PROCESS_LOCK.lock().unwrap_or_else(PoisonError::into_inner));
        let expected = vec![config.key.expected[index].clone()];
        let run = SuiteRun {
            cases: &config.cases[index..=index],
            key: &AnswerKey { expected, ..AnswerKey::default() },
            time_scale: config.time_scale * time_factor,
            diagnose: false,
            ..self.subject().build_suite_run(config)
        };
        let result = run.execute().unwrap_or_else(|message| self.fail_with_message(&message));
        self.extract_case_result(&result, 0, index)
    }

    /// The result of the call at `call_index` in `result`, which ran the case at `case_index`.
    fn extract_case_result(
        &self,
        result: &SuiteResult,
        call_index: usize,
        case_index: usize,
    ) -> CaseResult {
        let (config, rules) = (self.config(), self.subject().rules);
        let (input, call_result) =
            (&config.cases[case_index].input, &result.call_results[call_index]);
        let flaw = result.evidence.observations[call_index].flaw.as_ref();
        CaseResult {
            input: input.clone(),
            expected: config.key.expected[case_index].clone(),
            answer: call_result.outcome.answer().map(str::to_owned),
            failure: flaw.map(|flaw| {
                build_failure(rules, input, call_result, &flaw.symptom, &config.source)
            }),
        }
    }
}

/// Whether the case at `index` ran, and did not fail because of state or time that earlier calls
/// left behind or used up.
fn is_conclusive(result: &SuiteResult, index: usize) -> bool {
    result.call_results.get(index).is_some_and(|call_result| {
        let passed = result.evidence.observations[index].flaw.is_none();
        let depends_on_earlier_calls = result.evidence.passes_in_isolation
            || matches!(call_result.outcome, CallOutcome::DeadlineExceeded);
        passed || !depends_on_earlier_calls
    })
}
