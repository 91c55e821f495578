//! Tests a real worker under its limits.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use kata_core::{Limits, WorkerCommand};

use super::fake_workers::{GENEROUS_LIMITS, build_test_command, build_worker};
use super::toy::build_input;
use crate::call::{Call, CallOutcome, CallResult};
use crate::executor::Executor;

fn limit_milliseconds(milliseconds: u64) -> Limits {
    Limits { cpu_time: Duration::from_millis(milliseconds), ..GENEROUS_LIMITS }
}

/// Calls `worker` with n = 1 to `call_count`.
pub fn run_calls(
    worker: &WorkerCommand,
    call_count: usize,
    limits: Limits,
) -> Result<Vec<CallResult>, String> {
    let inputs: Vec<_> = (1..=call_count).map(build_input).collect();
    let calls: Vec<Call> = inputs.iter().map(|input| Call { input, limits }).collect();
    Executor::new(worker).run_all(&calls)
}

pub fn describe_outcomes(results: &[CallResult]) -> Vec<String> {
    let describe = |result: &CallResult| match &result.outcome {
        CallOutcome::Returned { json, .. } => json.clone(),
        CallOutcome::Panicked(panic) => format!("panic: {}", panic.message),
        CallOutcome::CpuTimeout => "cpu timeout".into(),
        CallOutcome::Stalled => "stalled".into(),
        CallOutcome::DeadlineExceeded => "deadline exceeded".into(),
        CallOutcome::OutOfMemory => "out of memory".into(),
        CallOutcome::AnswerTooLarge => "too large".into(),
        CallOutcome::StackOverflow => "stack overflow".into(),
        CallOutcome::Exited(code) => format!("exited: {code:?}"),
    };
    results.iter().map(describe).collect()
}

fn get_outcomes(faults: &str, call_count: usize, limits: Limits) -> Vec<String> {
    describe_outcomes(&run_calls(&build_worker(faults), call_count, limits).unwrap())
}

#[cfg(target_os = "linux")]
#[test]
fn a_worker_is_not_dumpable() {
    let results = run_calls(&build_worker("1:print-dumpable"), 1, GENEROUS_LIMITS).unwrap();
    assert_eq!(results[0].output.text, "0");
}

#[test]
fn each_call_has_its_own_answer_and_output_and_an_empty_stdin() {
    let worker = build_worker("1:read 1:print 3:eprint 3:print 3:sleep=2 3:omit");
    let results = run_calls(&worker, 3, GENEROUS_LIMITS).unwrap();
    assert_eq!(describe_outcomes(&results), ["[]", "[[0,1]]", "[[0,1],[0,2]]"]);
    let outputs: Vec<&str> = results.iter().map(|result| &*result.output.text).collect();
    assert_eq!(outputs, ["at 1", "", "oh\nat 3"]);
    assert!(results[2].outcome.elapsed() >= Some(Duration::from_millis(2)));
}

#[test]
fn a_panic_ends_only_its_call_and_the_first_of_several_is_reported() {
    let results =
        run_calls(&build_worker("1:panic 2:panic-in-a-thread"), 3, GENEROUS_LIMITS).unwrap();
    assert_eq!(describe_outcomes(&results), ["panic: boom", "panic: first", "[[0,1],[0,2],[1,2]]"]);
    let CallOutcome::Panicked(panic) = &results[0].outcome else { unreachable!() };
    assert!(panic.file.ends_with("tests/fake_workers.rs"));
    assert!(include_str!("fake_workers.rs").lines().nth(panic.line - 1).unwrap().contains("boom"));
}

#[test]
fn an_exit_is_no_answer_even_with_code_zero() {
    assert_eq!(get_outcomes("2:exit=0", 3, GENEROUS_LIMITS), ["[]", "exited: Some(0)"]);
}

#[test]
fn the_memory_limit_applies_to_peak_heap_usage() {
    let outcomes = get_outcomes("1:heap=60 1:heap=60 2:heap=65", 3, GENEROUS_LIMITS);
    assert_eq!(outcomes, ["[]", "out of memory"]);
}

#[test]
fn deep_recursion_is_allowed_and_a_stack_overflow_is_detected() {
    assert_eq!(get_outcomes("1:stack=9 2:stack=999", 3, GENEROUS_LIMITS), ["[]", "stack overflow"]);
}

#[test]
fn a_program_that_is_not_a_worker_is_an_error() {
    let get_error = |worker| run_calls(&worker, 1, GENEROUS_LIMITS).err().unwrap();
    assert!(get_error(build_test_command("no such test")).contains("did not start"));
    let missing = WorkerCommand { program: "no-such-program".into(), arguments: Vec::new() };
    assert!(get_error(missing).starts_with("cannot start no-such-program"));
}

#[test]
fn a_worker_exits_during_a_call_when_its_stdin_closes() {
    let worker = build_worker("1:sleep=20000");
    let mut command = Command::new(worker.program);
    command.args(worker.arguments).env(WorkerCommand::ENV_VAR, "1");
    kata_platform::start_own_group(&mut command);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line == "kata-worker-ready"));
    child.stdin.take().unwrap().write_all(b"call 60000 64 1\n").unwrap();
    assert_eq!(lines.next(), None);
    child.wait().unwrap();
}

#[test]
fn the_cpu_time_limit_applies_to_each_call_separately() {
    let outcomes =
        get_outcomes("1:spin=30 2:spin=30 3:spin=30 4:spin=1000", 5, limit_milliseconds(70));
    assert!(outcomes[..3].iter().all(|outcome| outcome.starts_with('[')), "{outcomes:?}");
    assert_eq!(outcomes[3..], ["cpu timeout"]);
}

#[cfg(unix)]
#[test]
fn a_call_with_excessive_output_is_muted_and_gets_more_time() {
    let worker = build_worker("2:print-until-muted 2:spin=100 3:print");
    let results = run_calls(&worker, 3, limit_milliseconds(80)).unwrap();
    assert_eq!(describe_outcomes(&results)[1], "[[0,1]]");
    assert!(results[1].output.is_muted);
    assert_eq!(results[2].output.text, "at 3");
}

/// Each row takes over a second, so they run in parallel.
#[test]
fn a_call_is_stalled_only_after_idling_for_twice_its_limit() {
    let intermittent = "1:sleep=300 1:spin=25 ".repeat(4);
    let rows = [
        ("1:sleep=20000", 503, "stalled"),
        ("1:sleep=1250", 1000, "[]"),
        (&intermittent, 400, "[]"),
    ];
    std::thread::scope(|scope| {
        for (faults, limit, expected) in rows {
            scope.spawn(move || {
                assert_eq!(get_outcomes(faults, 1, limit_milliseconds(limit)), [expected])
            });
        }
    });
}
