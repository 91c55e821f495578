//! Reads a kata's answer key, and records one from its reference solution and its mistakes.

use std::fs;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use kata_core::protocol::{CompiledMistake, RecordKeyRequest, RunRequest, TestInput};
use kata_core::{Limits, Source, Stage, WorkerCommand, get_time_scale};

use super::run::run_inputs;
use crate::diagnosis::{Candidate, FailureSignature, KnownMistake};
use crate::dyn_rules::{Case, DynRules};
use crate::executor::Target;
use crate::json::to_json;
use crate::key::AnswerKey;
use crate::suite_run::SuiteRun;

/// Long enough for a busy machine to record the same key.
const WALL_TIMEOUT: Duration = Duration::from_secs(300);

/// Reads the key in `file`. It is an error if it was recorded for anything but `cases`.
pub fn read_key(rules: &dyn DynRules, file: &Path, cases: &[Case]) -> Result<AnswerKey, String> {
    let json = fs::read_to_string(file)
        .map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    AnswerKey::parse(&json, rules.name(), cases)
}

/// The JSON of a key that has `null` for every case, and no mistakes.
pub fn create_blank_key(rules: &dyn DynRules) -> String {
    let cases = rules.cases();
    AnswerKey { expected: vec![to_json(&()); cases.len()], mistakes: Vec::new() }.to_json(&cases)
}

/// The JSON of a new key. It is an error if the reference fails a case or a mistake passes all.
pub fn record_key(rules: &dyn DynRules, request: &RecordKeyRequest) -> Result<String, String> {
    let cases = rules.cases();
    let expected = record_expected(rules, &request.reference, &cases)?;
    let mut key = AnswerKey { expected, mistakes: Vec::new() };
    for CompiledMistake { cause, cues, worker } in &request.mistakes {
        let id = &cause.id;
        let needs = parse_cues(&cues.needs, "needs", id)?;
        let what_assumes = parse_cues(&cues.what_assumes, "what_assumes", id)?;
        let question_assumes = parse_cues(&cues.question_assumes, "question_assumes", id)?;
        let run = SuiteRun {
            rules,
            cases: &cases,
            key: &key,
            target: Target::Worker(worker),
            source: &Source::default(),
            cues: None,
            time_scale: get_time_scale()?,
            wall_timeout: WALL_TIMEOUT,
            diagnose: true,
        };
        let result = run.execute()?;
        if result.verdict.failure.is_none() {
            return Err(format!("the mistake `{id}` passes every case: add one that exposes it"));
        }
        let signature = FailureSignature::from_evidence(&result.evidence);
        let candidate = Candidate { cause: cause.clone(), what_assumes, question_assumes };
        key.mistakes.push(KnownMistake { candidate, needs, signature });
    }
    Ok(key.to_json(&cases))
}

/// Parses the cue `names` that the mistake `id` lists under the TOML key `field`.
fn parse_cues<T: FromStr<Err = String>>(
    names: &[String],
    field: &str,
    id: &str,
) -> Result<Vec<T>, String> {
    let cues = names.iter().map(|name| name.parse()).collect::<Result<_, String>>();
    cues.map_err(|error| format!("in the `{field}` of `{id}`, {error}"))
}

/// For each of `cases`, the JSON of the `Rules::Expected` from the answer of `reference`.
fn record_expected(
    rules: &dyn DynRules,
    reference: &WorkerCommand,
    cases: &[Case],
) -> Result<Vec<String>, String> {
    let inputs = cases.iter().map(|case| &case.input);
    if let Some(input) =
        inputs.clone().find(|&input| rules.parse(&input.written).as_ref() != Ok(input))
    {
        return Err(format!("`parse` does not read back what `write` gives for {}", input.label));
    }
    let request = RunRequest {
        worker: reference.clone(),
        source: Source::default(),
        inputs: inputs.map(|input| TestInput { input: input.clone(), expected: None }).collect(),
        limits: Limits::for_stage(Stage::Speed, rules.cpu_seconds(), get_time_scale()?),
    };
    let expected = run_inputs(rules, &request)?.into_iter().map(|result| match result.failure {
        Some(failure) => {
            Err(format!("the teaching solution fails.\n\n{}", failure.to_text(rules.name())))
        }
        None => Ok(result.expected.unwrap_or_default()),
    });
    expected.collect()
}
