//! Tests the parent against shell scripts that break the worker protocol, and tests process groups.

use std::io::{self, BufRead, BufReader, Write};
use std::ops::ControlFlow;
use std::os::unix::process::ExitStatusExt;
use std::panic::{self, AssertUnwindSafe};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Instant;

use kata_core::{Limits, WorkerCommand};
use kata_platform::ContextSwitches;

use super::fake_workers::{GENEROUS_LIMITS, build_shell_worker};
use super::toy::build_input;
use super::worker::{describe_outcomes, run_calls};
use crate::call::Call;
use crate::executor::{Executor, break_if};

fn get_outcomes(script: &str) -> Vec<String> {
    let limits = Limits { memory_megabytes: 1, ..GENEROUS_LIMITS };
    describe_outcomes(&run_calls(&build_shell_worker(script), 2, limits).unwrap())
}

#[test]
fn a_malformed_or_incomplete_report_is_no_answer() {
    for script in ["echo ok", "echo answer soon []", "echo panic boom", "printf 'answer 1 1 [] '"] {
        let outcomes = get_outcomes(script);
        assert!(matches!(&outcomes[..], [outcome] if outcome.starts_with("exited")), "{script}");
    }
}

#[test]
fn a_worker_that_is_killed_from_outside_is_an_error() {
    // A sandbox reports the signal as an exit code.
    for script in ["kill -KILL $$", "printf 'answer 1 1 ['; kill -TERM $$", "exit 137"] {
        let error = run_calls(&build_shell_worker(script), 1, GENEROUS_LIMITS).err().unwrap();
        assert!(error.contains("was killed"), "{script}: {error}");
    }
    assert_eq!(get_outcomes("echo malformed; cat >/dev/null"), ["exited: None"]);
    assert_eq!(get_outcomes("echo out-of-time; kill -KILL $$"), ["cpu timeout"]);
}

#[test]
fn preemption_and_paging_are_starvation_and_blocking_is_not() {
    let earlier = ContextSwitches { voluntary: 5, involuntary: 9, major_faults: 2 };
    let is_starved = |(voluntary, involuntary, major_faults)| {
        ContextSwitches { voluntary, involuntary, major_faults }.shows_starvation_since(earlier)
    };
    let [deadlocked, polling, preempted, paging] = [(5, 9, 2), (900, 12, 2), (5, 12, 2), (8, 9, 5)];
    assert_eq!(
        [deadlocked, polling, preempted, paging].map(is_starved),
        [false, false, true, true]
    );
}

#[test]
fn no_report_is_accepted_after_a_fatal_one_or_after_the_last_call() {
    assert_eq!(get_outcomes("echo stalled; echo answer 1 1 []"), ["stalled"]);
    assert_eq!(get_outcomes("for n in 1 2 3; do echo answer 1 1 $n; done"), ["1", "2"]);
}

#[test]
fn no_answer_is_awaited_or_accepted_after_the_deadline() {
    let call = Call { input: &build_input(1), limits: GENEROUS_LIMITS };
    for script in ["cat >/dev/null", "echo answer 1 1 []; cat >/dev/null"] {
        let worker = build_shell_worker(script);
        let executor = Executor { deadline: Some(Instant::now()), ..Executor::new(&worker) };
        assert_eq!(
            describe_outcomes(&executor.run_all(&[call; 2]).unwrap()),
            ["deadline exceeded"]
        );
    }
}

#[test]
fn a_fatal_call_restarts_the_worker_up_to_max_workers_unless_the_callback_breaks() {
    let worker = build_shell_worker("echo answer 1 1 []; exit 3");
    let executor = Executor { max_workers: 2, ..Executor::new(&worker) };
    let input = build_input(1);
    let calls = [Call { input: &input, limits: GENEROUS_LIMITS }; 6];
    let mut indices = Vec::new();
    let results = executor.run(&calls, &mut |index, _| {
        indices.push(index);
        ControlFlow::Continue(())
    });
    assert_eq!(describe_outcomes(&results.unwrap()), ["[]", "exited: Some(3)"].repeat(2));
    assert_eq!(indices, [0, 1, 2, 3]);
    let results = executor.run(&calls, &mut |_, outcome| break_if(outcome.is_fatal()));
    assert_eq!(results.unwrap().len(), 2);
}

#[test]
fn an_answer_may_take_a_sixteenth_of_the_memory_limit() {
    let outcomes =
        get_outcomes("printf 'answer 1 1 %065000d\n' 0; printf 'answer 1 1 %066000d\n' 0");
    assert_eq!((outcomes[0].len(), &*outcomes[1]), (65_000, "too large"));
}

#[test]
fn an_abort_counts_as_a_stack_overflow_only_if_the_call_was_muted() {
    let excessive_output = r"printf '\377%040000d' 0 >&2";
    assert_eq!(get_outcomes(&format!("{excessive_output}; exit 134")), ["stack overflow"]);
    assert_eq!(get_outcomes(&format!("{excessive_output}; exit 3")), ["exited: Some(3)"]);
    assert_eq!(get_outcomes("exit 134"), ["exited: Some(134)"]);
}

#[test]
fn an_abort_is_detected_by_its_signal_or_by_the_exit_code_of_a_sandbox() {
    for (signal, is_abort) in [(libc::SIGABRT, true), (libc::SIGSEGV, true), (libc::SIGKILL, false)]
    {
        assert_eq!(kata_platform::is_abort(ExitStatus::from_raw(signal)), is_abort);
        assert_eq!(kata_platform::is_abort(ExitStatus::from_raw((128 + signal) << 8)), is_abort);
        assert!(!kata_platform::is_abort(ExitStatus::from_raw(signal << 8)));
    }
}

#[test]
fn the_error_for_a_worker_that_does_not_start_quotes_its_stderr() {
    let arguments = vec!["-c".into(), "echo no sandbox >&2; echo answer 1 1 []".into()];
    let worker = WorkerCommand { program: "sh".into(), arguments };
    let error = run_calls(&worker, 1, GENEROUS_LIMITS).err().unwrap();
    assert!(error.ends_with("did not start. no sandbox"), "{error}");
}

#[test]
fn a_worker_is_killed_even_if_the_judge_panics() {
    let (worker, mut process_id) =
        (build_shell_worker("echo answer 1 1 $$; exec sleep 9"), String::new());
    let calls = [Call { input: &build_input(1), limits: GENEROUS_LIMITS }];
    let _ = panic::catch_unwind(AssertUnwindSafe(|| {
        Executor::new(&worker).run(&calls, &mut |_, outcome| {
            process_id.extend(outcome.answer());
            panic::resume_unwind(Box::new(()))
        })
    }));
    let probe = Command::new("sh").args(["-c", &format!("kill -0 {process_id}")]).output().unwrap();
    assert!(!process_id.is_empty() && !probe.status.success());
}

#[test]
fn killing_a_process_group_kills_grandchildren() {
    let mut command = Command::new("sh");
    command.args(["-c", "(echo started; cat); :"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    kata_platform::start_own_group(&mut command);
    let mut child = command.spawn().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    stdout.read_line(&mut String::new()).unwrap();
    kata_platform::kill_group(&mut child);
    let _ = child.stdin.take().unwrap().write_all(b"still here");
    child.wait().unwrap();
    assert_eq!(io::read_to_string(stdout).unwrap(), "");
}
