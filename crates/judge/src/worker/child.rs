//! The worker process. Three threads read commands, call the function and enforce the time limit.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use kata_core::WorkerCommand;
use kata_platform::ContextSwitches;

use super::wire::{self, split_first_word};
use crate::call::{CallOutcome, JsonFunction, PanicInfo};
use crate::json::to_json;

const STACK_BYTES: usize = 32 << 20;
const WATCHDOG_INTERVAL: Duration = Duration::from_millis(10);
/// The factor on a muted call's CPU time limit, so that a correct solution with debug output passes.
const MUTED_TIME_FACTOR: u32 = 2;
const MAX_PANIC_MESSAGE_LENGTH: usize = 300;

static STREAMS: OnceLock<Streams> = OnceLock::new();
static ACTIVE_CALL: Mutex<Option<ActiveCall>> = Mutex::new(None);
static FIRST_PANIC: Mutex<Option<PanicInfo>> = Mutex::new(None);

struct Streams {
    /// The original stdout.
    reports: File,
    /// The original stderr, which receives all that the function prints.
    output: File,
    null: File,
}

struct ActiveCall {
    index: usize,
    cpu_time_at_start: Duration,
    cpu_time_limit: Duration,
    /// Idle time is counted in watchdog intervals, so that a suspended machine is not a stall.
    idle_intervals: u32,
    cpu_time_when_last_busy: Duration,
    /// The counts at the first of the `idle_intervals`.
    switches_when_idle: ContextSwitches,
}

/// Whether this process was started as a worker.
pub fn is_worker() -> bool {
    std::env::var_os(WorkerCommand::ENV_VAR).is_some()
}

/// Calls `function` for each command, until stdin closes.
pub fn serve_calls(function: JsonFunction) -> ! {
    let _ = io::stdout().flush();
    let [commands, reports, output, null] =
        kata_platform::take_standard_streams().expect("the standard streams can be duplicated");
    let streams = STREAMS.get_or_init(|| Streams { reports, output, null });

    let (call_sender, call_receiver) = mpsc::channel();
    thread::spawn(move || read_commands(commands, &call_sender, streams));
    thread::spawn(run_watchdog);
    thread::scope(|scope| {
        let execute_calls = move || {
            // All threads have started by now, so a failure to start one is not the solution's.
            write_report(&format!("\n{}", wire::READY));
            for (index, arguments) in call_receiver.iter().enumerate() {
                execute_call(index, &arguments, function, streams);
            }
        };
        let builder = thread::Builder::new().name("solution".into()).stack_size(STACK_BYTES);
        builder.spawn_scoped(scope, execute_calls).expect("the solution's thread starts");
    });
    kata_platform::kill_own_group()
}

fn read_commands(commands: File, call_sender: &mpsc::Sender<String>, streams: &Streams) {
    for line in BufReader::new(commands).lines().map_while(Result::ok) {
        match split_first_word(&line) {
            (wire::CALL, arguments) => drop(call_sender.send(arguments.to_owned())),
            (wire::MUTE, index) => {
                if let Some(call) = lock(&ACTIVE_CALL).as_mut()
                    && index.parse() == Ok(call.index)
                {
                    call.cpu_time_limit *= MUTED_TIME_FACTOR;
                    kata_platform::redirect_prints(&streams.null);
                }
            }
            _ => break,
        }
    }
    kata_platform::kill_own_group()
}

/// Executes the [`wire::CALL`] command with these `arguments`, and reports its outcome.
fn execute_call(index: usize, arguments: &str, function: JsonFunction, streams: &Streams) {
    let (milliseconds, rest) = split_first_word(arguments);
    let (megabytes, input) = split_first_word(rest);
    kata_platform::redirect_prints(&streams.output);
    let _ = (&streams.output).write_all(&[wire::CALL_SEPARATOR]);
    set_memory_limit(megabytes.parse().expect("the memory limit is an integer"));
    let cpu_time = kata_platform::get_process_cpu_time();
    let milliseconds = milliseconds.parse().expect("the time limit is an integer");
    *lock(&ACTIVE_CALL) = Some(ActiveCall {
        index,
        cpu_time_at_start: cpu_time,
        cpu_time_limit: Duration::from_millis(milliseconds),
        idle_intervals: 0,
        cpu_time_when_last_busy: cpu_time,
        switches_when_idle: ContextSwitches::default(),
    });

    let outcome = call_catching_panic(function, input);
    let _ = io::stdout().flush();
    *lock(&ACTIVE_CALL) = None;
    set_memory_limit(usize::MAX);
    write_report(&match outcome {
        CallOutcome::Returned { json, elapsed, cpu_time } => {
            format!("{} {} {} {json}", wire::ANSWER, elapsed.as_nanos(), cpu_time.as_nanos())
        }
        CallOutcome::Panicked(PanicInfo { message, file, line }) => {
            format!("{} {}", wire::PANIC, to_json(&(message, file, line)))
        }
        _ => unreachable!("a call returns or panics"),
    });
}

/// The first megabyte that `function` writes to stdout. If `function` panics, those bytes become
/// the call's ordinary output instead.
#[cfg(feature = "server")]
pub fn capture_stdout(function: &dyn Fn()) -> String {
    use std::io::Read;
    const MAX_BYTES: u64 = 1 << 20;

    let mut output = &STREAMS.get().expect("this process is a worker").output;
    let (mut reader, writer) = io::pipe().expect("a pipe can be created");
    let collector = thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = (&mut reader).take(MAX_BYTES).read_to_end(&mut bytes);
        let _ = io::copy(&mut reader, &mut io::sink());
        bytes
    });
    kata_platform::redirect_stdout(&writer);
    let result = panic::catch_unwind(AssertUnwindSafe(function));
    let _ = io::stdout().flush();
    kata_platform::redirect_stdout(output);
    drop(writer);
    let bytes = collector.join().unwrap_or_default();
    if let Err(payload) = result {
        let _ = output.write_all(&bytes);
        panic::resume_unwind(payload);
    }
    String::from_utf8_lossy_owned(bytes)
}

fn set_memory_limit(megabytes: usize) {
    kata_heap::set_limit(megabytes, || report_and_exit(wire::OUT_OF_MEMORY));
}

/// Calls `function` on the JSON `input`. Only the first panic is recorded, because joining a
/// thread that panicked causes a second one.
pub fn call_catching_panic(function: JsonFunction, input: &str) -> CallOutcome {
    *lock(&FIRST_PANIC) = None;
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(|info| {
        let message = info.payload_as_str().unwrap_or("a panic with no message");
        let (file, line) =
            info.location().map_or(("", 0), |location| (location.file(), location.line()));
        let message = message.chars().take(MAX_PANIC_MESSAGE_LENGTH).collect();
        lock(&FIRST_PANIC).get_or_insert(PanicInfo {
            message,
            file: file.replace('\\', "/"),
            line: line as usize,
        });
    }));
    let start_cpu_time = kata_platform::get_process_cpu_time();
    let result = panic::catch_unwind(AssertUnwindSafe(|| function(input)));
    let cpu_time = kata_platform::get_process_cpu_time().saturating_sub(start_cpu_time);
    panic::set_hook(previous_hook);
    match result {
        Ok((json, elapsed)) => CallOutcome::Returned { json, elapsed, cpu_time },
        Err(_) => CallOutcome::Panicked(lock(&FIRST_PANIC).take().unwrap_or_default()),
    }
}

/// Enforces the limit in CPU time, so that a busy machine changes no verdict. A blocked call uses
/// no CPU time, so it is stopped once it has been idle for twice its limit. A call that the
/// machine starves of CPU time or memory is not idle.
fn run_watchdog() {
    loop {
        thread::sleep(WATCHDOG_INTERVAL);
        let mut active_call = lock(&ACTIVE_CALL);
        let Some(call) = active_call.as_mut() else { continue };
        let cpu_time = kata_platform::get_process_cpu_time();
        if cpu_time.saturating_sub(call.cpu_time_at_start) > call.cpu_time_limit {
            report_and_exit(wire::CPU_TIMEOUT);
        }
        if call.idle_intervals == 0 {
            call.switches_when_idle = kata_platform::count_context_switches();
        }
        call.idle_intervals += 1;
        let idle_timeout = (call.cpu_time_limit * 2).max(Duration::from_secs(1));
        if cpu_time.saturating_sub(call.cpu_time_when_last_busy) > idle_timeout / 50 {
            (call.idle_intervals, call.cpu_time_when_last_busy) = (0, cpu_time);
        } else if WATCHDOG_INTERVAL * call.idle_intervals > idle_timeout {
            let switches = kata_platform::count_context_switches();
            if !switches.shows_starvation_since(call.switches_when_idle) {
                report_and_exit(wire::STALLED);
            }
            call.idle_intervals = 0;
        }
    }
}

/// Reports an exceeded limit and ends the process. The allocator calls it, so it must not allocate.
fn report_and_exit(report: &str) -> ! {
    write_report(report);
    kata_platform::kill_own_group()
}

fn write_report(report: &str) {
    static WRITE_LOCK: Mutex<()> = Mutex::new(());
    let _guard = lock(&WRITE_LOCK);
    if let Some(mut reports) = STREAMS.get().map(|streams| &streams.reports) {
        let _ = reports.write_all(report.as_bytes()).and_then(|()| reports.write_all(b"\n"));
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
