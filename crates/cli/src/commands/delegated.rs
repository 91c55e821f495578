//! Stands in for each instructor or author command in a build without the feature `full`.
//!
//! Learners then never wait for those commands to compile. Running one makes cargo build and run
//! the full program.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use crate::output::{self, ERROR_EXIT_CODE};

const MANIFEST_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
const CARGO_RUN_ARGUMENTS: [&str; 7] =
    ["run", "--quiet", "--manifest-path", MANIFEST_PATH, "--bin", "kata", "--"];

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Arguments {
    #[arg(allow_hyphen_values = true, trailing_var_arg = true, hide = true)]
    arguments: Vec<OsString>,
}

pub fn run(_: &Arguments) -> Result<ExitCode> {
    run_full_program()
}

/// Handles `kata help COMMAND` for a delegated command, whose options only the full program knows.
/// Returns `None` for any other command line. `command` is the definition of the whole command
/// line.
pub fn run_help_if_delegated(command: &clap::Command) -> Option<Result<ExitCode>> {
    let name = env::args_os().nth(2).filter(|_| env::args_os().nth(1) == Some("help".into()))?;
    let is_delegated = command.find_subcommand(name)?.is_disable_help_flag_set();
    is_delegated.then(run_full_program)
}

/// Runs the full program through cargo, with the arguments of this process.
fn run_full_program() -> Result<ExitCode> {
    ensure!(Path::new(MANIFEST_PATH).is_file(), "this kata was built without the feature `full`");
    // Cargo replaces this executable, and Windows can only rename a running one.
    if cfg!(windows) {
        let program = env::current_exe()?;
        let _ = std::fs::rename(&program, program.with_extension("old"));
    }
    let mut cargo = kata_course::process::cargo_command();
    cargo.args(CARGO_RUN_ARGUMENTS).args(env::args_os().skip(1));
    output::announce_slow_step("starting that command, which is built the first time");
    Ok(match cargo.status().context("cannot start cargo")?.code() {
        Some(0) => ExitCode::SUCCESS,
        Some(1) => ExitCode::FAILURE,
        _ => ExitCode::from(ERROR_EXIT_CODE),
    })
}
