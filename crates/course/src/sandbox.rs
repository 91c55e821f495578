//! Runs the compiler and workers in a sandbox, for untrusted code and for modified copies of any code.
//!
//! A job lists the paths that it needs. Bubblewrap mounts only those, or else Landlock denies all
//! others. Either way the job starts through `kata-confine`, which sets its resource limits.

mod job;
pub(crate) mod mirror;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use kata_core::WorkerCommand;

use self::job::Job;
use self::mirror::Mirror;
use crate::process::Interrupted;
use crate::{Library, Toolchain, files};

/// The user ID of `nobody`, who owns no file.
const UNPRIVILEGED_USER_ID: u32 = 65_534;
/// Parts of bubblewrap's errors when it gets a user namespace without capabilities.
const APPARMOR_ERROR_MARKERS: [&str; 2] = ["setting up uid map", "RTM_NEWADDR"];
const APPARMOR_HINT: &str = "On Ubuntu 24.04 and later, AppArmor does this to ordinary users. \
    Give bwrap a profile that allows `userns`: docs/sandbox.md has it.";

const CONFINE_PROGRAM: &str = "confine";
const RENAME_FALLBACK_CRATE: &str = "kata_rename_fallback";
const RENAME_FALLBACK_SOURCE: &str = r#"
use std::ffi::{c_char, c_int};
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rename(source: *const c_char, destination: *const c_char) -> c_int {
    unsafe { kata_confine::rename_or_copy(source, destination) }
}
"#;

/// The mechanism that restricts access to files.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Backend {
    /// With the path of `bwrap`.
    Bubblewrap(PathBuf),
    Landlock,
    /// Only file permissions, which apply because workers run as another user.
    Permissions,
}

/// A sandbox that has been tested on this machine.
#[derive(Clone, Debug)]
pub struct Sandbox {
    backend: Backend,
    /// The user that workers run as, if it is not the current one.
    worker_user_id: Option<u32>,
    confine_program: PathBuf,
    /// The library to preload into rustc, if Landlock denies it renames between directories.
    rename_fallback: Option<PathBuf>,
    sysroot: PathBuf,
    bubblewrap_error: Option<String>,
}

impl Sandbox {
    /// The advice for a user who has no sandbox.
    pub const INSTALL_HINT: &str = "To get a sandbox on Linux, install bubblewrap \
        (`apt install bubblewrap`). On Windows and macOS, use the course's dev container: see \
        docs/sandbox.md.";

    /// Bubblewrap if it works, or else Landlock. The error says why neither works.
    pub fn detect(toolchain: &Toolchain) -> Result<Self> {
        Self::with_bubblewrap(toolchain).or_else(|bubblewrap_error| {
            match Self::with_landlock(toolchain) {
                Ok(sandbox) => {
                    let bubblewrap_error =
                        find_bubblewrap().map(|_| format!("{bubblewrap_error:#}"));
                    Ok(Self { bubblewrap_error, ..sandbox })
                }
                Err(error) if error.is::<Interrupted>() => Err(error),
                Err(error) if error.to_string() == bubblewrap_error.to_string() => {
                    Err(bubblewrap_error)
                }
                Err(landlock_error) => Err(anyhow!("{bubblewrap_error:#}\n{landlock_error:#}")),
            }
        })
    }

    /// Bubblewrap, with no fallback.
    pub fn with_bubblewrap(toolchain: &Toolchain) -> Result<Self> {
        require_linux()?;
        let program = find_bubblewrap().context("bubblewrap (bwrap) is not installed")?;
        let sandbox = Self::new(toolchain, Backend::Bubblewrap(program), None)?;
        sandbox.run_self_test(toolchain).map_err(|error| {
            let mut message = format!("bubblewrap is installed but does not work here: {error:#}");
            if APPARMOR_ERROR_MARKERS.iter().any(|marker| message.contains(marker)) {
                message = format!("{message}\n{APPARMOR_HINT}");
            }
            anyhow!(message)
        })
    }

    /// Landlock, with no fallback.
    pub fn with_landlock(toolchain: &Toolchain) -> Result<Self> {
        let sandbox = Self::new(toolchain, Backend::Landlock, None)?;
        sandbox.run_self_test(toolchain).context("Landlock does not work here")
    }

    /// For root in a container: workers run as an unprivileged user, and under Landlock if the
    /// kernel has it. The caller must make its secrets unreadable to other users.
    pub fn with_unprivileged_user(toolchain: &Toolchain) -> Result<Self> {
        let try_backend = |backend| {
            Self::new(toolchain, backend, Some(UNPRIVILEGED_USER_ID))?.run_self_test(toolchain)
        };
        try_backend(Backend::Landlock).or_else(|_| try_backend(Backend::Permissions))
    }

    /// The name of its mechanism, for messages.
    pub fn name(&self) -> &'static str {
        match self.backend {
            Backend::Bubblewrap(_) => "bubblewrap",
            Backend::Landlock => "Landlock",
            Backend::Permissions => "another user's rights",
        }
    }

    /// Why bubblewrap is not used although it is installed.
    pub fn bubblewrap_error(&self) -> Option<&str> {
        self.bubblewrap_error.as_deref()
    }

    fn new(toolchain: &Toolchain, backend: Backend, worker_user_id: Option<u32>) -> Result<Self> {
        require_linux()?;
        Ok(Self {
            backend,
            worker_user_id,
            confine_program: build_confine_programs(toolchain)?.join(CONFINE_PROGRAM),
            rename_fallback: None,
            sysroot: toolchain.sysroot().to_owned(),
            bubblewrap_error: None,
        })
    }

    /// Returns the sandbox if it can do what grading does: build a library, link a program with it,
    /// and run that.
    fn run_self_test(mut self, toolchain: &Toolchain) -> Result<Self> {
        let (library_directory, program_directory) =
            (toolchain.create_scratch_directory()?, toolchain.create_scratch_directory()?);
        let library = match self.build_test_library(toolchain, library_directory.path()) {
            Err(error) if self.backend == Backend::Landlock && !error.is::<Interrupted>() => {
                let file_name = format!("lib{RENAME_FALLBACK_CRATE}.so");
                self.rename_fallback = Some(self.confine_program.with_file_name(file_name));
                self.build_test_library(toolchain, library_directory.path())?
            }
            library => library?,
        };
        let (directory, main_source) = (program_directory.path(), "fn main() { empty::run() }");
        let rustc = toolchain.prepare_program("probe", main_source, &[&library], directory)?;
        let mut sandboxed_rustc = self.wrap_compiler(&rustc, directory, &[&library]);
        toolchain.run_build(&mut sandboxed_rustc, "an empty program in it")?;
        let worker = WorkerCommand { program: directory.join("probe"), arguments: Vec::new() };
        let WorkerCommand { program, arguments } = self.wrap_worker(worker, None, None);
        toolchain.run_build(Command::new(program).args(arguments), "and run a program in it")?;
        Ok(self)
    }

    fn build_test_library(&self, toolchain: &Toolchain, directory: &Path) -> Result<Library> {
        let rustc = toolchain.prepare_library("empty", "pub fn run() {}", &[], directory)?;
        let mut sandboxed_rustc = self.wrap_compiler(&rustc, directory, &[]);
        toolchain.run_build(&mut sandboxed_rustc, "an empty library in it")?;
        Ok(Library::in_directory("empty", directory, &[]))
    }

    /// The command that runs `rustc` with write access to `directory` and read access to `libraries`.
    pub(crate) fn wrap_compiler(
        &self,
        rustc: &Command,
        directory: &Path,
        libraries: &[&Library],
    ) -> Command {
        let mut job = Job::for_compiler(rustc, directory, &self.sysroot, libraries);
        if let Some(library) = &self.rename_fallback {
            job.preload_library(library);
        }
        let (program, arguments) = self.build_command_line(&job, None);
        let mut command = Command::new(program);
        // Sandboxed code can read bubblewrap's own environment in /proc.
        command.env_clear().current_dir(directory).args(arguments);
        command
    }

    /// The command that runs `worker` with write access only to `log_file` and `mirror`.
    pub(crate) fn wrap_worker(
        &self,
        worker: WorkerCommand,
        log_file: Option<&Path>,
        mirror: Option<&Mirror>,
    ) -> WorkerCommand {
        let job = Job::for_worker(worker, log_file, mirror);
        let (program, arguments) = self.build_command_line(&job, self.worker_user_id);
        let arguments = arguments.iter().map(|argument| argument.to_string_lossy().into_owned());
        WorkerCommand { program, arguments: arguments.collect() }
    }

    /// The program and the arguments that run `job`, as `user_id` if that is given.
    fn build_command_line(&self, job: &Job, user_id: Option<u32>) -> (PathBuf, Vec<OsString>) {
        let confine_arguments = job.confine_arguments(self.backend == Backend::Landlock, user_id);
        match &self.backend {
            Backend::Bubblewrap(program) => {
                let bubblewrap_arguments = job.bubblewrap_arguments(&self.confine_program);
                (program.clone(), [bubblewrap_arguments, confine_arguments].concat())
            }
            Backend::Landlock | Backend::Permissions => {
                (self.confine_program.clone(), confine_arguments)
            }
        }
    }
}

fn require_linux() -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "bubblewrap and Landlock exist for Linux only");
    Ok(())
}

/// The path of `bwrap` in an absolute directory of `PATH`.
fn find_bubblewrap() -> Option<PathBuf> {
    let search_path = env::var_os("PATH").unwrap_or_default();
    let mut candidates = env::split_paths(&search_path).map(|directory| directory.join("bwrap"));
    candidates.find(|program| program.is_absolute() && program.is_file())
}

/// Builds the `kata-confine` executable and the rename fallback, unless the cache has them, and
/// returns their directory.
fn build_confine_programs(toolchain: &Toolchain) -> Result<PathBuf> {
    let source_directory = toolchain.course().root().join("crates/support/confine/src");
    let cache_key = format!("confine-{}", files::digest_rust_files(&source_directory)?);
    toolchain.get_or_build_cached(&cache_key, |directory| {
        (toolchain.on_slow_step)("building the sandbox (only the first time)");
        let library = toolchain.build_library("kata-confine", &[])?;
        let build = |name, source, crate_type| {
            let mut rustc = toolchain.prepare_program(name, source, &[&library], directory)?;
            toolchain.run_build(rustc.args(["--crate-type", crate_type]), "the sandbox").map(drop)
        };
        build(CONFINE_PROGRAM, "fn main() { kata_confine::main() }", "bin")?;
        build(RENAME_FALLBACK_CRATE, RENAME_FALLBACK_SOURCE, "cdylib")
    })
}
