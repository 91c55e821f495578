//! A compiled worker program, and the command that starts it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kata_core::{Failure, WorkerCommand};
use tempfile::TempDir;

use crate::isolation::Isolation;
use crate::toolchain::get_program_path;

/// A program that runs one or more solutions for the judge server.
#[derive(Debug)]
pub struct Worker {
    program: PathBuf,
    /// Added to a solution's index to get its position in the program.
    index_offset: usize,
    isolation: Isolation,
    /// Deletes the program on drop. It is `None` for a program in the cache.
    _scratch_directory: Option<TempDir>,
}

impl Worker {
    /// The name of every worker's crate and executable.
    pub(crate) const PROGRAM_NAME: &str = "worker";

    /// The worker in `directory`, which outlives it.
    pub(crate) fn from_cache(directory: &Path, isolation: Isolation) -> Self {
        let program = get_program_path(directory, Self::PROGRAM_NAME);
        Self { program, index_offset: 0, isolation, _scratch_directory: None }
    }

    /// The worker in `directory`, which is deleted when the worker is dropped.
    pub(crate) fn from_scratch_directory(directory: TempDir, isolation: Isolation) -> Self {
        let worker = Self::from_cache(directory.path(), isolation);
        Self { _scratch_directory: Some(directory), ..worker }
    }

    /// The same program, with the solution at `index` as solution 0.
    pub(crate) fn with_first_solution(self, index: usize) -> Self {
        Self { index_offset: self.index_offset + index, ..self }
    }

    /// The command that runs the solution at `index`, counting in link order.
    pub fn command(&self, index: usize) -> WorkerCommand {
        self.command_with_log(index, None)
    }

    /// Like [`command`](Self::command). `log_file` is an existing file that the worker can write
    /// to even in a sandbox.
    pub fn command_with_log(&self, index: usize, log_file: Option<&Path>) -> WorkerCommand {
        let arguments = vec![(self.index_offset + index).to_string()];
        let command = WorkerCommand { program: self.program.clone(), arguments };
        self.isolation.wrap_command(command, log_file)
    }

    /// Fails with an [`IsolationError`](crate::IsolationError) if this is a modified copy, and
    /// `failure` shows an error that the sandbox causes.
    pub fn ensure_no_sandbox_denial(&self, failure: Option<&Failure>) -> Result<()> {
        failure.map_or(Ok(()), |failure| self.isolation.ensure_no_denial(failure))
    }
}
