//! The loop over calls, through which the suite and every server request run a solution.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use kata_core::WorkerCommand;

use crate::call::{Call, CallOutcome, CallResult, CapturedOutput, JsonFunction};
use crate::worker::{WorkerProcess, call_catching_panic};

/// The default wall-clock timeout as a multiple of the CPU time limits. It only stops a worker
/// that gets almost no CPU time.
const WALL_TIMEOUT_FACTOR: u32 = 20;
const MIN_WALL_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_WALL_TIMEOUT: Duration = Duration::from_secs(86_400);

/// Where the function under test runs.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    /// In a child process, under the limits of each call.
    Worker(&'a WorkerCommand),
    /// In this process and without limits, for a debugger.
    InProcess(JsonFunction<'a>),
}

/// Makes a sequence of calls on one solution.
#[derive(Clone, Copy)]
pub struct Executor<'a> {
    pub target: Target<'a>,
    /// `None` gives each worker a timeout in proportion to its calls' CPU time limits.
    pub deadline: Option<Instant>,
    /// How many workers may start. After a fatal call, the next one takes the remaining calls.
    pub max_workers: usize,
}

impl<'a> Executor<'a> {
    /// Runs `command` once, so that a fatal call ends the sequence.
    pub fn new(command: &'a WorkerCommand) -> Self {
        Self { target: Target::Worker(command), deadline: None, max_workers: 1 }
    }

    /// Makes `calls` in order, and returns the result of each call made. `on_outcome` gets each
    /// call's index and outcome, and may end the sequence. It is an error if a worker does not start,
    /// or is killed from outside.
    pub fn run(
        self,
        calls: &[Call],
        on_outcome: &mut dyn FnMut(usize, &CallOutcome) -> ControlFlow<()>,
    ) -> Result<Vec<CallResult>, String> {
        let mut results = Vec::new();
        let mut flow = ControlFlow::Continue(());
        for _ in 0..self.max_workers {
            let remaining = &calls[results.len()..];
            if remaining.is_empty() || flow.is_break() {
                break;
            }
            let mut session = self.start_session(remaining)?;
            let mut outcomes = Vec::new();
            for (index, call) in (results.len()..).zip(remaining) {
                let outcome = session.await_outcome(call)?;
                flow = on_outcome(index, &outcome);
                let is_last = flow.is_break() || outcome.is_fatal();
                outcomes.push(outcome);
                if is_last {
                    break;
                }
            }
            for (index, outcome) in outcomes.into_iter().enumerate() {
                results.push(CallResult { outcome, output: session.stop_and_get_output(index) });
            }
        }
        Ok(results)
    }

    /// [`run`](Self::run), with no early end.
    pub fn run_all(self, calls: &[Call]) -> Result<Vec<CallResult>, String> {
        self.run(calls, &mut |_, _| ControlFlow::Continue(()))
    }

    fn start_session(self, calls: &[Call]) -> Result<Session<'a>, String> {
        match self.target {
            Target::InProcess(function) => Ok(Session::InProcess(function)),
            Target::Worker(command) => {
                let deadline =
                    self.deadline.unwrap_or_else(|| Instant::now() + get_wall_timeout(calls));
                WorkerProcess::start(command, calls, deadline).map(Session::Worker)
            }
        }
    }
}

/// A started [`Target`].
enum Session<'a> {
    Worker(WorkerProcess),
    InProcess(JsonFunction<'a>),
}

impl Session<'_> {
    /// `call` must be the next of those that the session was started with.
    fn await_outcome(&mut self, call: &Call) -> Result<CallOutcome, String> {
        match self {
            Self::Worker(worker) => worker.await_outcome(),
            Self::InProcess(function) => Ok(call_catching_panic(*function, &call.input.json)),
        }
    }

    fn stop_and_get_output(&mut self, call_index: usize) -> CapturedOutput {
        match self {
            Self::Worker(worker) => worker.stop().output.get_call_output(call_index),
            Self::InProcess(_) => CapturedOutput::default(),
        }
    }
}

/// The value for an `on_outcome` callback that ends the sequence if `should_stop` is true.
pub fn break_if(should_stop: bool) -> ControlFlow<()> {
    if should_stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// Fails if `result` is that of a call which the wall-clock timeout ended within its CPU time limit.
pub fn require_no_wall_timeout(result: &CallResult) -> Result<(), String> {
    match result.outcome {
        CallOutcome::DeadlineExceeded => Err("the wall-clock timeout expired before any CPU time \
            limit: the machine is overloaded, or the solution sleeps or is slow on many cases"
            .to_owned()),
        _ => Ok(()),
    }
}

fn get_wall_timeout(calls: &[Call]) -> Duration {
    let max_cpu_time = calls.iter().map(|call| call.limits.cpu_time).max().unwrap_or_default();
    let total_cpu_time = max_cpu_time.saturating_mul(calls.len() as u32);
    total_cpu_time.saturating_mul(WALL_TIMEOUT_FACTOR).clamp(MIN_WALL_TIMEOUT, MAX_WALL_TIMEOUT)
}

#[cfg(test)]
mod tests {
    use kata_core::Limits;

    use super::*;
    use crate::tests::toy::build_input;

    #[test]
    fn the_wall_timeout_scales_with_the_calls_within_its_bounds() {
        let input = build_input(1);
        let get_seconds = |cpu_time| {
            let call = Call { input: &input, limits: Limits { cpu_time, memory_megabytes: 1 } };
            get_wall_timeout(&[call; 3]).as_secs()
        };
        let cpu_times = [Duration::ZERO, Duration::from_secs(2), Duration::MAX];
        assert_eq!(cpu_times.map(get_seconds), [10, 120, 86_400]);
    }
}
