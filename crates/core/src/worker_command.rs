//! The command line of a worker process.

use std::path::PathBuf;

/// The command that starts a worker.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
pub struct WorkerCommand {
    /// The worker's program, or a sandbox that runs it.
    pub program: PathBuf,
    /// The arguments of `program`.
    pub arguments: Vec<String>,
}

impl WorkerCommand {
    /// The environment variable that marks a process as a worker. A sandbox must pass it on.
    pub const ENV_VAR: &str = "KATA_INTERNAL_WORKER";
}
