//! Checks each kata's narration: it gives correct answers, makes as many calls as the teaching
//! solution, and has examples that a trace page can show.

use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use kata_analysis::instrument::{TraceOutcome, trace_calls};
use kata_analysis::reference_trace::NarrationLibraries;
use kata_core::protocol::TestInput;
use kata_core::{Input, Stage};
use kata_course::{Course, JudgeClient, Kata, TEACHING_APPROACH, Toolchain};
use kata_trace::narrator::{NarrationRequest, NarrationResult};
use kata_trace::{Limits, Recording, StepKind};
use libtest_mimic::{Arguments, Trial};

/// One for each digit key.
const MAX_EXAMPLES: usize = 9;
const MAX_CASES: usize = 60;
/// A case that needs more steps is skipped.
const MAX_STEPS_PER_CASE: usize = 20_000;

static COURSE: LazyLock<Course> = LazyLock::new(|| Course::from_current_directory().unwrap());
static TOOLCHAIN: LazyLock<Toolchain> = LazyLock::new(|| Toolchain::detect(&COURSE).unwrap());
static NARRATIONS: LazyLock<NarrationLibraries> =
    LazyLock::new(|| NarrationLibraries::build(&TOOLCHAIN, COURSE.katas()).unwrap());

fn main() {
    let create_test = |kata: &'static Kata| {
        Trial::test(format!("{}::narration_is_correct", kata.name()), || {
            check_narration(kata).map_err(|error| format!("{error:#}").into())
        })
    };
    libtest_mimic::run(&Arguments::from_args(), COURSE.katas().iter().map(create_test).collect())
        .exit()
}

fn check_narration(kata: &Kata) -> Result<()> {
    let client = JudgeClient::build(&TOOLCHAIN, kata)?;
    let narrator = NARRATIONS.link_narrator(&client)?;

    let mut results = narrator.send_request(&NarrationRequest {
        inputs: None,
        limits: Limits::default(),
        answers_only: false,
    })?;
    ensure!(
        (1..=MAX_EXAMPLES).contains(&results.len()),
        "the narration must have 1 to {MAX_EXAMPLES} examples"
    );
    for NarrationResult { input, recording, answer } in &results {
        ensure!(answer.is_some(), "the example {input} exceeds the recording limits");
        check_step_order(recording).with_context(|| format!("on the example {input}"))?;
    }
    let largest_example = results.iter().max_by_key(|example| example.recording.totals().calls);
    check_call_count(&client, largest_example.expect("an example"))?;

    let mut cases = client.describe_kata()?.cases;
    cases.retain(|(stage, _)| *stage != Stage::Speed);
    let stride = cases.len().div_ceil(MAX_CASES);
    let inputs = Some(cases.into_iter().step_by(stride).map(|(_, input)| input.json).collect());
    let limits = Limits { steps: MAX_STEPS_PER_CASE, ..Limits::default() };
    let case_results =
        narrator.send_request(&NarrationRequest { inputs, limits, answers_only: true })?;
    ensure!(
        case_results.iter().any(|case| case.answer.is_some()),
        "no case is short enough to record"
    );
    results.extend(case_results);
    check_answers(&client, results)
}

fn check_step_order(recording: &Recording) -> Result<()> {
    ensure!(!recording.title.is_empty(), "the narration never calls `begin`");
    ensure!(!recording.steps.is_empty(), "the recording has no steps");
    let mut is_attempt_open = false;
    for step in &recording.steps {
        match step.kind {
            StepKind::Try => is_attempt_open = true,
            StepKind::Valid | StepKind::Conflict | StepKind::Place => {
                ensure!(is_attempt_open, "{:?} \"{}\" follows no `attempt`", step.kind, step.text);
                is_attempt_open = step.kind == StepKind::Valid;
            }
            _ => {}
        }
    }
    Ok(())
}

/// A learner's call count is compared with the narration's, so tracing the teaching solution must
/// give the same count.
fn check_call_count(client: &JudgeClient, example: &NarrationResult) -> Result<()> {
    let source = client.target().open_solution()?.read_approach(TEACHING_APPROACH)?;
    let expected_calls = match trace_calls(client, &source, &to_input(&example.input))? {
        TraceOutcome::Recording(recording) => recording.totals().calls,
        TraceOutcome::NoRecursion => 0,
        TraceOutcome::CompileError(error) => return Err(error.into()),
    };
    let (input, calls) = (&example.input, example.recording.totals().calls);
    ensure!(
        calls == expected_calls,
        "on {input} the narration makes {calls} calls, and the teaching solution {expected_calls}"
    );
    Ok(())
}

fn to_input(json: &str) -> Input {
    Input { written: json.into(), label: json.into(), json: json.into() }
}

/// The judge compares them, so that the narration may give any of several correct answers.
fn check_answers(client: &JudgeClient, results: Vec<NarrationResult>) -> Result<()> {
    let with_answers =
        results.into_iter().filter_map(|NarrationResult { input, answer, .. }| {
            Some((TestInput { input: to_input(&input), expected: None }, answer?))
        });
    let mut answers: Vec<(TestInput, String)> = with_answers.collect();

    let source = client.target().open_solution()?.read_approach(TEACHING_APPROACH)?;
    let worker = client.compiler().compile_catalogue_variant(&source)??;
    let test_inputs = answers.iter().map(|(test_input, _)| test_input.clone()).collect();
    let limits = kata_core::Limits { cpu_time: Duration::from_secs(20), memory_megabytes: 512 };
    let reference = client.run_inputs(worker.command(0), &source, test_inputs, limits)?;
    for ((test_input, _), reference) in answers.iter_mut().zip(reference) {
        ensure!(
            reference.failure.is_none(),
            "the teaching solution fails on {}",
            test_input.input.json
        );
        test_input.expected = reference.expected;
    }

    let results = client.check_answers(answers)?;
    match results.into_iter().find_map(|result| result.failure) {
        Some(failure) => anyhow::bail!("wrong answer for {}:\n{}", failure.label, failure.symptom),
        None => Ok(()),
    }
}
