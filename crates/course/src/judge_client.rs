//! The client of the judge server, which holds a target's rules and runs workers against them.

mod challenges;
mod counterexamples;
mod leetcode_limits;
pub(crate) mod own_tests;
mod requests;
mod search_limit;

use std::process::Command;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use kata_core::protocol::CheckRequest;
use kata_core::{Source, Verdict, WorkerCommand, get_time_scale};

use crate::{CancellationToken, CheckResult, Kata, Sandbox, Target, Toolchain, WorkerCompiler};

/// Sends requests to the judge server of one [`Target`]. The workers that the requests name come
/// from its [`compiler`](Self::compiler).
#[derive(Clone, Debug)]
pub struct JudgeClient {
    compiler: WorkerCompiler,
}

impl JudgeClient {
    /// Builds the judge server for `kata`, unless the cache has it.
    pub fn build(toolchain: &Toolchain, kata: &Kata) -> Result<Self> {
        Self::build_for_target(toolchain, Arc::new(kata.clone()))
    }

    /// Like [`build`](Self::build), for any `target`.
    pub(crate) fn build_for_target(toolchain: &Toolchain, target: Arc<dyn Target>) -> Result<Self> {
        Ok(Self { compiler: WorkerCompiler::new(toolchain, target)? })
    }

    /// This client, for code that is not the user's own. Such code may not include other files,
    /// and is compiled and run in `sandbox`. The judge server stays outside it.
    pub fn for_untrusted_code(mut self, sandbox: Option<Sandbox>) -> Self {
        self.compiler.policy.set_untrusted(sandbox);
        self
    }

    /// This client, with a compiler [for modified copies](WorkerCompiler::for_modified_copies).
    pub fn for_modified_copies(&self) -> Self {
        Self { compiler: self.compiler.for_modified_copies() }
    }

    /// Makes `cancellation` the token that stops this client's builds and requests.
    pub fn set_cancellation(&mut self, cancellation: CancellationToken) {
        self.compiler.toolchain.cancellation = cancellation;
    }

    /// The compiler of workers for this client's target.
    pub fn compiler(&self) -> &WorkerCompiler {
        &self.compiler
    }

    /// The sandbox of [untrusted code](Self::for_untrusted_code), if there is one.
    pub fn sandbox(&self) -> Option<&Sandbox> {
        self.compiler.policy.compiler_sandbox()
    }

    /// The toolchain that this client builds with.
    pub fn toolchain(&self) -> &Toolchain {
        &self.compiler.toolchain
    }

    /// The kata or standalone program that code is checked against.
    pub fn target(&self) -> &dyn Target {
        &*self.compiler.target
    }

    /// A digest that changes whenever the rules, the judge or the compiler do.
    pub fn fingerprint(&self) -> &str {
        &self.compiler.rules.fingerprint
    }

    /// Compiles `source`, and runs the suite and then the challenge cases on it.
    pub fn check_source(&self, source: &Source) -> Result<CheckResult> {
        self.check_source_in_steps(source, &mut |_| ())
    }

    /// Like [`check_source`](Self::check_source). If the suite passes, `on_suite_pass` gets that
    /// verdict before the challenge cases run.
    pub fn check_source_in_steps(
        &self,
        source: &Source,
        on_suite_pass: &mut dyn FnMut(&Verdict),
    ) -> Result<CheckResult> {
        let compiler = &self.compiler;
        let compiled = match self.target().as_kata() {
            Some(kata) if kata.is_stub(&source.text)? => return Ok(CheckResult::NotStarted),
            _ if self.is_learner_file(source) => compiler.compile_incrementally(source)?,
            _ => compiler.compile(source)?,
        };
        let worker = match compiled {
            Ok(worker) => worker,
            Err(error) => return Ok(CheckResult::CompileError(error)),
        };
        let request = self.default_check_request(worker.command(0), source)?;
        let mut verdict = self.run_suite(request.clone())?;
        if self.is_learner_file(source) {
            verdict = self.run_stored_counterexamples(&request, verdict)?;
        }
        if verdict.failure.is_none() {
            on_suite_pass(&verdict);
            verdict = self.run_challenges(&request, verdict)?;
            if self.is_learner_file(source) {
                self.update_counterexamples(&mut verdict);
            }
        }
        worker.ensure_no_sandbox_denial(verdict.failure.as_ref())?;
        Ok(CheckResult::Judged(verdict))
    }

    /// The request that runs the suite as `cargo test` does, on the `worker` built from `source`.
    pub fn default_check_request(
        &self,
        worker: WorkerCommand,
        source: &Source,
    ) -> Result<CheckRequest> {
        Ok(CheckRequest {
            worker,
            source: source.clone(),
            key_file: self.target().key_file(),
            cues: None,
            stage: None,
            skipped_cases: Vec::new(),
            extra_cases: Vec::new(),
            time_scale: get_time_scale().map_err(|message| anyhow!(message))?,
            wall_timeout: None,
            diagnose: true,
        })
    }

    /// Whether `source` is the user's own solution of a kata, as they saved it.
    fn is_learner_file(&self, source: &Source) -> bool {
        self.target().as_kata().is_some_and(|kata| source.name == kata.learner_file_name())
            && self.compiler.policy.is_own_code()
    }

    /// The command that starts the judge server, which answers one request.
    fn server_command(&self) -> Command {
        let mut command = Command::new(&self.compiler.rules.server_program);
        command.envs(self.target().server_env_var());
        command
    }
}
