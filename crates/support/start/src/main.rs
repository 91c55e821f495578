//! The launcher behind `cargo kata`: builds the `kata` program if it is stale, then executes it.
//!
//! It has no dependencies, so a new learner sees the first statement within seconds, and reads it
//! during the first build.

mod fingerprint;
mod welcome;

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

/// The exit code that `kata` uses when it cannot reach a verdict.
const ERROR_EXIT_CODE: u8 = 2;

const PACKAGE: &str = "kata-cli";
const PROGRAM: &str = "kata";

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("error: cannot start kata: {error}");
        ExitCode::from(ERROR_EXIT_CODE)
    })
}

fn run() -> io::Result<ExitCode> {
    let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).unwrap_or_default();
    let root = package.ancestors().nth(3).ok_or(io::Error::other("run it as `cargo kata`"))?;
    let launcher = env::current_exe()?;
    let program_path = launcher.with_file_name(format!("{PROGRAM}{EXE_SUFFIX}"));

    if env::args_os().len() == 1 && !program_path.exists() {
        return run_first_watch_screen(root, &program_path);
    }

    // A second cargo invocation would add a tenth of a second to every command.
    let input_fingerprint = fingerprint::describe_files(&[
        &root.join("crates"),
        &root.join("Cargo.toml"),
        &root.join("Cargo.lock"),
        &launcher,
    ]);
    let (fingerprint_file, compute_fingerprint) = (program_path.with_extension("stamp"), || {
        input_fingerprint.clone() + &fingerprint::describe_files(&[&program_path])
    });
    if fs::read_to_string(&fingerprint_file).ok() != Some(compute_fingerprint()) {
        build_program(root, "--features=commands")?;
        // If this fails, the next run only invokes cargo again.
        let _ = fs::write(fingerprint_file, compute_fingerprint());
    }
    exec(Command::new(program_path).args(env::args_os().skip(1)))
}

/// Builds and executes the program without its commands, so that the watch screen opens sooner.
/// The screen then builds the commands, through `cargo kata`, while the learner reads.
fn run_first_watch_screen(root: &Path, program_path: &Path) -> io::Result<ExitCode> {
    let watch_path = program_path.with_file_name(format!("{PROGRAM}-watch{EXE_SUFFIX}"));
    if !watch_path.exists() && io::stdout().is_terminal() {
        print!("{}", welcome::read_first_statement(root).unwrap_or_default());
    }
    build_program(root, "--features=")?;
    // The build of the commands needs `program_path`, and Windows cannot replace a running executable.
    fs::rename(program_path, &watch_path)?;
    // A rename between two hard links to one file leaves both.
    let _ = fs::remove_file(program_path);
    exec(&mut Command::new(watch_path))
}

fn build_program(root: &Path, features_flag: &str) -> io::Result<()> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--quiet", "--no-default-features"]);
    cargo.args(["--package", PACKAGE, "--bin", PROGRAM, features_flag]);
    cargo.arg("--manifest-path").arg(root.join("Cargo.toml"));
    if io::stderr().is_terminal() {
        cargo.args(["--config=term.progress.when='always'", "--config=term.progress.width=60"]);
    }
    match cargo.status()?.success() {
        true => Ok(()),
        false => Err(io::Error::other(format!("{PACKAGE} was not built"))),
    }
}

#[cfg(unix)]
fn exec(program: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(program))
}

#[cfg(not(unix))]
fn exec(program: &mut Command) -> io::Result<ExitCode> {
    std::process::exit(program.status()?.code().unwrap_or(ERROR_EXIT_CODE.into()))
}
