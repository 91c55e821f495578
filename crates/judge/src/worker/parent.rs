//! The parent's handle on a worker: starts it, sends it calls, reads its reports and kills it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use kata_core::WorkerCommand;

use super::output::WorkerOutput;
use super::wire::{self, split_first_word};
use crate::call::{Call, CallOutcome, PanicInfo};

/// An answer's JSON may be as large as its call's memory limit divided by this.
const ANSWER_SIZE_DIVISOR: usize = 16;
const MIN_START_TIMEOUT: Duration = Duration::from_secs(2);
/// Only a process that escaped the worker's process group could keep stderr open this long.
const STDERR_CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
/// How much a test harness may print before the worker reports that it is ready.
const MAX_PREAMBLE_BYTES: u64 = 1 << 16;

/// A running worker with its calls queued. Dropping it kills the worker's process group.
pub struct WorkerProcess {
    child: Child,
    deadline: Instant,
    outcomes: Receiver<CallOutcome>,
    received_count: usize,
    output: Receiver<WorkerOutput>,
    /// `Some` once the worker is stopped.
    exit: Option<WorkerExit>,
    /// Keeps the worker's stdin open. The worker exits when it closes, even if the parent is killed.
    _commands: Sender<String>,
}

/// What is known about a worker only after it has ended.
pub struct WorkerExit {
    status: Option<ExitStatus>,
    pub output: WorkerOutput,
}

impl WorkerProcess {
    /// Starts `command`, queues `calls` and waits until the worker is ready. No answer is accepted
    /// after `deadline`.
    pub fn start(
        command: &WorkerCommand,
        calls: &[Call],
        deadline: Instant,
    ) -> Result<Self, String> {
        let mut process = Command::new(&command.program);
        process.args(&command.arguments).env(WorkerCommand::ENV_VAR, "1");
        process.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        kata_platform::start_own_group(&mut process);
        let mut child = process
            .spawn()
            .map_err(|error| format!("cannot start {}: {error}", command.program.display()))?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three streams are piped")
        };

        let (commands, command_receiver) = mpsc::channel::<String>();
        let _ = commands.send(calls.iter().map(format_call_command).collect());
        thread::spawn(move || {
            command_receiver.iter().try_for_each(|lines| stdin.write_all(lines.as_bytes()))
        });

        let (ready_sender, ready) = mpsc::channel();
        let (outcome_sender, outcomes) = mpsc::sync_channel(8);
        let size_limits = calls
            .iter()
            .map(|call| call.limits.memory_megabytes.saturating_mul(1 << 20) / ANSWER_SIZE_DIVISOR)
            .collect();
        thread::spawn(move || read_reports(stdout, size_limits, &ready_sender, &outcome_sender));

        let (output_sender, output) = mpsc::channel();
        let (mute_commands, call_count) = (commands.clone(), calls.len());
        thread::spawn(move || {
            drop(output_sender.send(WorkerOutput::read(stderr, call_count, &mute_commands)))
        });

        let mut worker = Self {
            child,
            deadline,
            outcomes,
            received_count: 0,
            output,
            exit: None,
            _commands: commands,
        };
        if ready.recv_timeout(worker.get_time_left().max(MIN_START_TIMEOUT)).is_err() {
            let stderr = worker.stop().output.get_startup_output();
            return Err(format!("the process for your code did not start. {stderr}"));
        }
        Ok(worker)
    }

    /// Waits for the outcome of the next call. It must not be called after a fatal outcome.
    /// It is an error if another process or the kernel has killed the worker.
    pub fn await_outcome(&mut self) -> Result<CallOutcome, String> {
        let call_index = self.received_count;
        self.received_count += 1;
        match self.outcomes.recv_timeout(self.get_time_left()) {
            Err(RecvTimeoutError::Timeout) => Ok(CallOutcome::DeadlineExceeded),
            _ if self.get_time_left().is_zero() => Ok(CallOutcome::DeadlineExceeded),
            Ok(outcome) => Ok(outcome),
            Err(RecvTimeoutError::Disconnected) => self.stop().classify(call_index),
        }
    }

    /// Kills the worker, unless it is already stopped, and collects its exit status and output.
    pub fn stop(&mut self) -> &WorkerExit {
        self.exit.get_or_insert_with(|| WorkerExit {
            status: kill_and_wait(&mut self.child),
            output: self.output.recv_timeout(STDERR_CLOSE_TIMEOUT).unwrap_or_default(),
        })
    }

    fn get_time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }
}

impl Drop for WorkerProcess {
    fn drop(&mut self) {
        if self.exit.is_none() {
            kill_and_wait(&mut self.child);
        }
    }
}

impl WorkerExit {
    /// The outcome of the call at `call_index`, during which the worker ended without a report.
    fn classify(&self, call_index: usize) -> Result<CallOutcome, String> {
        if let Some(status) = self.status
            && kata_platform::is_killed_externally(status)
        {
            return Err(format!(
                "the solution's process was killed ({status}), perhaps because the machine is out \
                 of memory. Close other programs, and try again"
            ));
        }
        // A muted call's stack overflow message is discarded, so only the abort shows it.
        let is_muted_abort = self.output.get_call_output(call_index).is_muted
            && self.status.is_some_and(kata_platform::is_abort);
        if is_muted_abort || self.output.has_stack_overflow_message() {
            Ok(CallOutcome::StackOverflow)
        } else {
            Ok(CallOutcome::Exited(self.status.and_then(|status| status.code())))
        }
    }
}

fn kill_and_wait(child: &mut Child) -> Option<ExitStatus> {
    kata_platform::kill_group(child);
    child.wait().ok()
}

fn format_call_command(Call { input, limits }: &Call) -> String {
    let milliseconds = limits.cpu_time.as_millis();
    format!("{} {milliseconds} {} {}\n", wire::CALL, limits.memory_megabytes, input.json)
}

/// Signals `ready`, and then sends an outcome for each of `size_limits`, which bound the reports'
/// lengths in bytes. It returns when `stdout` closes. A malformed report is a fatal outcome.
fn read_reports(
    stdout: ChildStdout,
    size_limits: Vec<usize>,
    ready: &Sender<()>,
    outcomes: &SyncSender<CallOutcome>,
) -> Option<()> {
    let mut stdout = BufReader::new(stdout);
    let preamble = (&mut stdout).take(MAX_PREAMBLE_BYTES);
    preamble.lines().map_while(Result::ok).find(|line| line == wire::READY)?;
    ready.send(()).ok()?;
    for size_limit in size_limits {
        let mut line = Vec::new();
        let length = (&mut stdout).take(size_limit as u64).read_until(b'\n', &mut line).ok()?;
        let outcome = match line.pop() {
            Some(b'\n') => {
                parse_report(&String::from_utf8_lossy(&line)).unwrap_or(CallOutcome::Exited(None))
            }
            _ if length == size_limit => CallOutcome::AnswerTooLarge,
            _ => return None,
        };
        outcomes.send(outcome).ok()?;
    }
    None
}

fn parse_report(line: &str) -> Option<CallOutcome> {
    Some(match split_first_word(line) {
        (wire::ANSWER, rest) => {
            let (elapsed, rest) = split_first_word(rest);
            let (cpu_time, json) = split_first_word(rest);
            CallOutcome::Returned {
                json: json.to_owned(),
                elapsed: Duration::from_nanos(elapsed.parse().ok()?),
                cpu_time: Duration::from_nanos(cpu_time.parse().ok()?),
            }
        }
        (wire::PANIC, json) => {
            let (message, file, line) = serde_json::from_str(json).ok()?;
            CallOutcome::Panicked(PanicInfo { message, file, line })
        }
        (wire::CPU_TIMEOUT, _) => CallOutcome::CpuTimeout,
        (wire::STALLED, _) => CallOutcome::Stalled,
        (wire::OUT_OF_MEMORY, _) => CallOutcome::OutOfMemory,
        _ => return None,
    })
}
