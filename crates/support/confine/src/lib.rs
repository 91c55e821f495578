//! Drops privileges, then executes an untrusted program.
//!
//! ```text
//! confine compiler|worker [--read PATH] [--write PATH] [--user ID] [--chown PATH]
//!         [--env NAME VALUE] [--mirror SCRATCH] [--named-path PATH] -- PROGRAM ...
//! ```
//!
//! With any `--read` or `--write`, Landlock denies every other path. With `--mirror`, the program
//! keeps its environment and runs in a copy of the working directory below `SCRATCH`. The tools build
//! this program when they first need a sandbox.
#![cfg(target_os = "linux")]

mod mirror;
mod rename_fallback;
mod system_calls;

use std::convert::Infallible;
use std::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::fs::chown;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{self, Command};
use std::{env, io, ptr};

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    Scope, path_beneath_rules,
};

use self::mirror::Mirror;
pub use self::rename_fallback::rename_or_copy;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const MAX_COMPILER_CPU_SECONDS: u64 = 60;
const MAX_COMPILER_MEGABYTES: u64 = 2 << 10;
/// The worker limits its own time and heap. This is for statics and stacks, and is large because
/// correct code may start thousands of threads.
const MAX_WORKER_MEGABYTES: u64 = 8 << 10;
const MAX_FILE_MEGABYTES: u64 = 256;
/// Outside a user namespace, the user's other programs count towards this too.
const MAX_THREAD_COUNT: u64 = 16_384;
/// Linux ignores a limit of 0 where it pipes crashes to a handler, and starts none for a limit of 1.
const NO_CORE_DUMP: u64 = 1;

/// The command-line arguments.
#[derive(Default)]
struct Config {
    is_worker: bool,
    readable: Vec<OsString>,
    writable: Vec<OsString>,
    user: Option<u32>,
    /// Files to give to `user`.
    chown_paths: Vec<PathBuf>,
    environment: Vec<(OsString, OsString)>,
    mirror_scratch: Option<PathBuf>,
    named_paths: Vec<PathBuf>,
    program: OsString,
    arguments: Vec<OsString>,
}

/// The program's `main`.
pub fn main() -> ! {
    let Err(error) = parse_arguments().and_then(confine);
    eprintln!("{error}");
    process::exit(1)
}

fn parse_arguments() -> Result<Config> {
    let mut arguments = env::args_os().skip(1);
    let mut next = || arguments.next().ok_or("an argument is missing");
    let mut config = Config { is_worker: next()? == "worker", ..Config::default() };
    loop {
        match next()?.to_str() {
            Some("--read") => config.readable.push(next()?),
            Some("--write") => config.writable.push(next()?),
            Some("--user") => config.user = Some(next()?.to_string_lossy().parse()?),
            Some("--chown") => config.chown_paths.push(next()?.into()),
            Some("--env") => config.environment.push((next()?, next()?)),
            Some("--mirror") => config.mirror_scratch = Some(next()?.into()),
            Some("--named-path") => config.named_paths.push(next()?.into()),
            Some("--") => {
                return Ok(Config { program: next()?, arguments: arguments.collect(), ..config });
            }
            other => return Err(format!("unknown option {other:?}").into()),
        }
    }
}

fn confine(mut config: Config) -> Result<Infallible> {
    set_limits(config.is_worker);
    let mirror =
        config.mirror_scratch.as_ref().map(|scratch| Mirror::create(scratch, &config.named_paths));
    let mirror = mirror
        .transpose()
        .map_err(|error| format!("cannot copy the working directory: {error}"))?;
    let program = config.user.map(|_| File::open(&config.program)).transpose()?;
    if let Some(user) = config.user {
        config.chown_paths.iter().try_for_each(|path| chown(path, Some(user), None))?;
    }
    if !(config.readable.is_empty() && config.writable.is_empty()) {
        restrict_paths(&config)?;
    }
    if let Some((user, program)) = config.user.zip(program.as_ref()) {
        // The new user may lack access to the program's directory.
        config.program = format!("/proc/self/fd/{}", program.as_raw_fd()).into();
        switch_user(user).map_err(|error| format!("cannot become user {user}: {error}"))?;
    }
    let mut command = Command::new(&config.program);
    match &mirror {
        Some(Mirror { working_directory, temporary_directory, lock }) => {
            // SAFETY: takes no pointers. Clearing `FD_CLOEXEC` leaves the lock with the program.
            unsafe { libc::fcntl(lock.as_raw_fd(), libc::F_SETFD, 0) };
            command.current_dir(working_directory);
            command.env("PWD", working_directory).env("TMPDIR", temporary_directory)
        }
        None => command.env_clear(),
    };
    if config.is_worker {
        system_calls::restrict_system_calls(mirror.is_some())?;
    }
    let error = command.args(config.arguments).envs(config.environment).exec();
    Err(format!("cannot start {}: {error}", config.program.display()).into())
}

fn set_limits(is_worker: bool) {
    let limit = |resource, maximum: u64| {
        let limit = libc::rlimit { rlim_cur: maximum as _, rlim_max: maximum as _ };
        // SAFETY: the pointer is valid for the call. It fails only where a lower limit is in force.
        unsafe { libc::setrlimit(resource, &raw const limit) };
    };
    limit(libc::RLIMIT_CORE, NO_CORE_DUMP);
    limit(libc::RLIMIT_FSIZE, MAX_FILE_MEGABYTES << 20);
    limit(libc::RLIMIT_NPROC, MAX_THREAD_COUNT);
    if is_worker {
        limit(libc::RLIMIT_DATA, MAX_WORKER_MEGABYTES << 20);
    } else {
        limit(libc::RLIMIT_DATA, MAX_COMPILER_MEGABYTES << 20);
        limit(libc::RLIMIT_CPU, MAX_COMPILER_CPU_SECONDS);
    }
}

/// An older kernel enforces the rules that it supports, which always include file reads and writes.
fn restrict_paths(config: &Config) -> Result<()> {
    let abi = ABI::V6;
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .handle_access(AccessNet::from_all(abi))?
        .scope(Scope::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(&config.readable, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules(&config.writable, AccessFs::from_all(abi)))?
        .restrict_self()?;
    match status.ruleset {
        RulesetStatus::NotEnforced => {
            Err("the kernel has no Landlock, or has it turned off".into())
        }
        _ => Ok(()),
    }
}

fn switch_user(id: u32) -> io::Result<()> {
    // SAFETY: a list of no groups is not read, and the other calls take no pointers.
    let has_failed = unsafe {
        libc::setgroups(0, ptr::null()) != 0 || libc::setgid(id) != 0 || libc::setuid(id) != 0
    };
    if has_failed { Err(io::Error::last_os_error()) } else { Ok(()) }
}
