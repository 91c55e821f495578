//! Runs a solution on one input with its recursive calls logged.

use std::slice;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use kata_core::{Failure, Input, Source, get_time_scale};
use kata_course::{CompileError, JudgeClient, Toolchain};
use kata_source::ast::Program;

use super::call_log::CallLog;
use super::harness::{Harness, Runtime};
use super::rewrite::{LogDetail, LoggedFunction, add_call_logging};

const LOGGER: Runtime =
    Runtime { crate_name: "kata_logger", code: include_str!("logger.rs"), depends_on_judge: false };
/// Filling the log takes about one second.
const CPU_TIME_LIMIT: Duration = Duration::from_secs(4);

/// What the log is needed for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LogPurpose {
    /// The run continues after the log is full, so that its outcome is known.
    Trace,
    /// The copy is compiled without optimization, and exits when the log is full.
    UndoCheck,
}

/// The output of one run with logging.
pub struct LoggedRun {
    /// The functions that the log refers to by index.
    pub functions: Vec<LoggedFunction>,
    /// The highest level at which the copy compiled.
    pub detail: LogDetail,
    /// How the run failed, if it did.
    pub failure: Option<Failure>,
    log: String,
}

impl LoggedRun {
    /// Splits the log into the events of each thread.
    pub fn parse_log(&self) -> CallLog<'_> {
        CallLog::parse(&self.log, self.functions.len())
    }
}

/// Runs `source`, whose syntax tree is `program`, on `input`.
///
/// The inner error means that `source` itself does not compile.
pub fn run_with_logging(
    client: &JudgeClient,
    source: &Source,
    program: &Program,
    input: &Input,
    purpose: LogPurpose,
) -> Result<Result<LoggedRun, CompileError>> {
    let harness = Harness::new(client, source, &LOGGER)?;
    let is_undo_check = purpose == LogPurpose::UndoCheck;
    let opt_level = if is_undo_check { "-Copt-level=0" } else { "-Copt-level=1" };
    let cpu_time = CPU_TIME_LIMIT.mul_f64(get_time_scale().map_err(|message| anyhow!(message))?);
    for detail in LogDetail::DESCENDING {
        let (text, functions) =
            add_call_logging(program, detail, harness.log_path(), is_undo_check);
        if let Some(output) = harness.run(text, &[opt_level], slice::from_ref(input), cpu_time)? {
            let failure = output.results.into_iter().next().and_then(|result| result.failure);
            return Ok(Ok(LoggedRun { functions, detail, failure, log: output.log }));
        }
        if detail == LogDetail::WithDerivedDebug
            && let Err(error) = client.compiler().compile(source)?
        {
            return Ok(Err(error));
        }
    }
    bail!("{} compiles, but its instrumented copy does not", source.name)
}

/// Compiles the logger into the cache, so that the first run need not wait for it.
pub fn build_logger(toolchain: &Toolchain) -> Result<()> {
    LOGGER.build(toolchain).map(drop)
}
