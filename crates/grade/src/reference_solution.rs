//! The teaching solution, compiled and run exactly as a student's file is. It supplies the expected
//! answers of the hidden tests, and shows whether this machine can grade at all.

use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use kata_core::protocol::{InputResult, TestInput};
use kata_core::text::{WIDTH, indent, wrap};
use kata_core::{Input, Limits, Source, get_machine_scale};
use kata_course::{CompileError, JudgeClient, Sandbox, TEACHING_APPROACH, Worker};

/// Far above what the teaching solution needs, so that no answer depends on timing.
const LIMITS: Limits = Limits { cpu_time: Duration::from_secs(30), memory_megabytes: 1024 };
const MACHINE_CHECK_ADVICE: &str = "A correct submission would fail in the same way. Fix the cause \
    and run the command again. After a timeout, close other programs, or set KATA_TIME_SCALE=2 to \
    double the time limits. If you changed the kata, check it with `kata verify`.";

/// A compiled teaching solution. No error quotes its code, because an autograder prints them.
pub struct ReferenceSolution {
    client: JudgeClient,
    pub source: Source,
    pub worker: Worker,
}

impl ReferenceSolution {
    /// The code of the teaching solution for the kata of `client`.
    pub fn read_code(client: &JudgeClient) -> Result<String> {
        Ok(client.target().open_solution()?.read_approach(TEACHING_APPROACH)?.text)
    }

    /// Compiles `code` with the compiler and the sandbox of `client`.
    pub fn compile(client: &JudgeClient, code: String) -> Result<Self> {
        let source = Source { name: client.target().learner_file_name(), text: code };
        let worker = (client.compiler().compile(&source))
            .and_then(|result| result.map_err(|error| summarize_compile_error(&error)))
            .map_err(|cause| describe_failed_check(client, &cause))?;
        Ok(Self { client: client.clone(), source, worker })
    }

    /// Pairs each of `inputs` with its answer. A failure on any of them is an error.
    pub fn solve_inputs(&self, inputs: Vec<Input>) -> Result<Vec<(Input, String)>> {
        let Self { client, source, worker } = self;
        if inputs.is_empty() {
            return Ok(Vec::new());
        }
        let to_case = |(input, result): (Input, InputResult)| match result.failure {
            Some(failure) => Err(anyhow!(failure.headline())),
            None => Ok((input, result.expected.unwrap_or_default())),
        };
        let tests = inputs.iter().map(|input| TestInput { input: input.clone(), expected: None });
        let limits = Limits { cpu_time: LIMITS.cpu_time.mul_f64(get_machine_scale()), ..LIMITS };
        (client.run_inputs(worker.command(0), source, tests.collect(), limits))
            .and_then(|results| inputs.into_iter().zip(results).map(to_case).collect())
            .map_err(|cause| describe_failed_check(client, &cause))
    }
}

/// The error that ends a run in which `cause` made the teaching solution fail under `client`.
pub fn describe_failed_check(client: &JudgeClient, cause: &Error) -> Error {
    anyhow!(
        "the machine check failed, so nothing was graded.\nThe teaching solution of {} does not \
         pass here (sandbox: {}):\n\n{}\n\n{}",
        client.target().name(),
        client.sandbox().map_or("none", Sandbox::name),
        indent(&format!("{cause:#}"), 2),
        wrap(MACHINE_CHECK_ADVICE, WIDTH)
    )
}

fn summarize_compile_error(error: &CompileError) -> Error {
    match error.diagnostics.first() {
        Some(first) => anyhow!("it does not compile: {}", first.message),
        None => anyhow!("it does not compile: {error}"),
    }
}
