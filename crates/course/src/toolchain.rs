//! Finds rustc, runs builds, and manages the course's build cache.

mod advice;
mod cargo;
mod clippy;

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Duration;
use std::{env, io, thread};

use anyhow::{Context, Result, anyhow, bail};
use tempfile::TempDir;

use self::advice::UNWRITABLE_CACHE_ADVICE;
pub(crate) use self::advice::{NOT_THE_CODE, describe_build_failure};
use crate::{CancellationToken, Course, Library, files, process};

/// The name of the crate root that [`Toolchain::prepare_program`] writes.
pub(crate) const MAIN_FILE: &str = "main.rs";
/// A scratch directory that is older than this was left by a killed process.
const MAX_SCRATCH_AGE: Duration = Duration::from_secs(24 * 60 * 60);
const LOCK_POLL_INTERVAL: Duration = Duration::from_millis(20);

/// The Rust compiler and the build cache of one course.
#[derive(Clone, Debug)]
pub struct Toolchain {
    course: Course,
    rustc: PathBuf,
    sysroot: PathBuf,
    /// The file names of the standard library, whose hashes differ between compilers.
    compiler_fingerprint: String,
    /// Stops every build and run that goes through this toolchain.
    pub cancellation: CancellationToken,
    /// Called with a description before each slow build.
    pub on_slow_step: fn(&str),
}

impl Toolchain {
    /// Finds the compiler that cargo would use in `course`.
    pub fn detect(course: &Course) -> Result<Self> {
        let configured_rustc = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let output = Command::new(&configured_rustc)
            .args(["--print=sysroot", "--print=target-libdir"])
            .current_dir(course.root())
            .output()
            .context("cannot start rustc. Is Rust installed? See https://rustup.rs")?;
        let message = "rustc does not work. To reinstall Rust, see https://rustup.rs. It failed";
        let stdout = String::from_utf8(require_success(output, message)?.stdout)?;
        let (sysroot, library_directory) =
            stdout.trim().split_once('\n').context("rustc printed no sysroot")?;
        let sysroot = PathBuf::from(sysroot.trim());
        // Bypassing rustup's proxy saves time on every call.
        let sysroot_rustc = get_program_path(&sysroot.join("bin"), "rustc");
        let rustc = if sysroot_rustc.is_file() { sysroot_rustc } else { configured_rustc };
        let library_files = files::list_recursively(Path::new(library_directory), &|_| false)?;
        let file_names = library_files.iter().filter_map(|file| file.file_name()?.to_str());
        Ok(Self {
            course: course.clone(),
            rustc,
            sysroot,
            compiler_fingerprint: file_names.collect(),
            cancellation: CancellationToken::default(),
            on_slow_step: |_| (),
        })
    }

    /// The course that this builds in.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The directory in which the compiler and the standard library are installed.
    pub(crate) fn sysroot(&self) -> &Path {
        &self.sysroot
    }

    /// The name by which rustup installs this compiler, such as `1.100.1`. For a pre-release it is
    /// the channel, `beta` or `nightly`.
    pub fn query_rustup_name(&self) -> Result<String> {
        let output =
            self.run_build(Command::new(&self.rustc).arg("--version"), "with this rustc")?;
        let version = String::from_utf8_lossy_owned(output.stdout);
        let release = version.split(' ').nth(1).context("`rustc --version` printed no version")?;
        let channel = ["beta", "nightly"].into_iter().find(|channel| release.contains(channel));
        Ok(channel.unwrap_or(release.trim()).to_owned())
    }

    /// A rustc command for the crate `crate_name`, which can use `libraries`. It has the settings
    /// of the course's `dev` profile, which a later `-C` flag overrides.
    pub fn rustc_command(&self, crate_name: &str, libraries: &[&Library]) -> Command {
        let mut rustc = Command::new(&self.rustc);
        rustc.current_dir(self.course.root()).args(["--edition=2024", "--crate-name", crate_name]);
        rustc.args(["-Copt-level=1", "-Clto=off", "-Cembed-bitcode=no", "-Cstrip=debuginfo"]);
        rustc.args(["-Cdebug-assertions=on", "-Coverflow-checks=on"]);
        for library in libraries {
            rustc.arg("--extern").arg(format!("{}={}", library.name, library.file.display()));
            for directory in &library.search_directories {
                rustc.arg("-L").arg(format!("dependency={}", directory.display()));
            }
        }
        rustc
    }

    /// Writes `main_source` to `directory`, and returns the rustc command that builds it there as
    /// the executable `name`, linked with `libraries`.
    pub fn prepare_program(
        &self,
        name: &str,
        main_source: &str,
        libraries: &[&Library],
        directory: &Path,
    ) -> Result<Command> {
        let main_file = directory.join(MAIN_FILE);
        fs::write(&main_file, main_source)?;
        let mut rustc = self.rustc_command(name, libraries);
        rustc.arg(main_file).arg("--out-dir").arg(directory);
        Ok(rustc)
    }

    /// Like [`prepare_program`](Self::prepare_program), for the library crate `name`.
    pub(crate) fn prepare_library(
        &self,
        name: &str,
        source: &str,
        libraries: &[&Library],
        directory: &Path,
    ) -> Result<Command> {
        let mut rustc = self.prepare_program(name, source, libraries, directory)?;
        rustc.arg("--crate-type=rlib");
        Ok(rustc)
    }

    /// Runs a build `command` that involves no learner code, and so must succeed. Otherwise the
    /// error is "cannot build `description`", with the command's stderr.
    pub fn run_build(&self, command: &mut Command, description: &str) -> Result<Output> {
        let output = process::run(command, String::new(), &self.cancellation, None)?;
        require_success(output, &format!("cannot build {description}"))
    }

    /// The cache directory named `key`. If it does not exist, `build` fills a temporary directory,
    /// which is then renamed to it atomically.
    pub fn get_or_build_cached(
        &self,
        key: &str,
        build: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let directory = self.course.cache_directory().join(key);
        if directory.is_dir() {
            return Ok(directory);
        }
        let staging_directory = self.create_scratch_directory()?;
        let _lock = self.lock_cache_entry(key)?;
        if !directory.is_dir() {
            build(staging_directory.path())?;
            fs::rename(staging_directory.path(), &directory)
                .with_context(|| format!("cannot write {}", directory.display()))?;
        }
        Ok(directory)
    }

    /// Waits for an exclusive lock on the cache entry `key`. Dropping the file releases it.
    pub(crate) fn lock_cache_entry(&self, key: &str) -> Result<File> {
        let path = self.course.cache_directory().join(format!("{key}.lock"));
        let lock = File::create(&path).map_err(|error| describe_write_error(&path, &error))?;
        while matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            if self.cancellation.is_cancelled() {
                bail!(process::Interrupted::Cancelled);
            }
            thread::sleep(LOCK_POLL_INTERVAL);
        }
        Ok(lock)
    }

    /// Creates a directory in the cache that is removed on drop, and removes abandoned ones.
    pub fn create_scratch_directory(&self) -> Result<TempDir> {
        let parent = self.course.cache_directory().join("scratch");
        let create = || -> io::Result<TempDir> {
            fs::create_dir_all(&parent)?;
            for entry in fs::read_dir(&parent)?.flatten() {
                let modified = entry.metadata().and_then(|metadata| metadata.modified());
                if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > MAX_SCRATCH_AGE))
                {
                    let _ = fs::remove_dir_all(entry.path());
                }
            }
            tempfile::Builder::new().prefix("build").tempdir_in(&parent)
        };
        create().map_err(|error| describe_write_error(&parent, &error))
    }
}

/// The error for a failed write at `path` in the cache, with the remedy.
pub(crate) fn describe_write_error(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!("cannot write in {}: {error}\n{UNWRITABLE_CACHE_ADVICE}", path.display())
}

/// The path of the executable `name` in `directory`, with the platform's suffix.
pub(crate) fn get_program_path(directory: &Path, name: &str) -> PathBuf {
    directory.join(format!("{name}{EXE_SUFFIX}"))
}

/// Returns `output` if its process succeeded, and otherwise fails with `message` and its stderr.
fn require_success(output: Output, message: &str) -> Result<Output> {
    if !output.status.success() {
        bail!("{message}{}", describe_build_failure(&output, ""));
    }
    Ok(output)
}
