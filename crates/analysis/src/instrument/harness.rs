//! Builds and runs an instrumented copy of a solution, linked with the runtime that writes its log.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use kata_core::protocol::{InputResult, TestInput};
use kata_core::text::digest;
use kata_core::{Input, Limits, Source};
use kata_course::{JudgeClient, Library, Toolchain};
use tempfile::TempDir;

const MEMORY_LIMIT_MEGABYTES: usize = 512;
/// The solution can write to the log too, so no more than this is read.
const MAX_LOG_BYTES: u64 = 2 * kata_trace::Limits::MAX_BYTES as u64;

/// A single-file library that instrumented code calls.
pub struct Runtime {
    /// The crate name under which the instrumented code refers to it.
    pub crate_name: &'static str,
    /// The text of its root module.
    pub code: &'static str,
    /// Whether `code` uses `kata_judge`.
    pub depends_on_judge: bool,
}

impl Runtime {
    /// Compiles the runtime, unless it is in the cache.
    pub fn build(&self, toolchain: &Toolchain) -> Result<Library> {
        let Self { crate_name, code, depends_on_judge } = *self;
        // The judge's cache path identifies the compiler version.
        let judge = toolchain.build_judge()?;
        let cache_key = format!("{crate_name}-{}", digest(&format!("{code}{judge:?}")));
        let dependencies = if depends_on_judge { vec![&judge] } else { Vec::new() };
        let directory = toolchain.get_or_build_cached(&cache_key, |directory| {
            let root_file = directory.join(format!("{crate_name}.rs"));
            fs::write(&root_file, code)?;
            let mut rustc = toolchain.rustc_command(crate_name, &dependencies);
            rustc.arg("--crate-type=rlib").arg(root_file).arg("--out-dir").arg(directory);
            toolchain.run_build(&mut rustc, crate_name).map(drop)
        })?;
        Ok(Library {
            name: crate_name.into(),
            file: directory.join(format!("lib{crate_name}.rlib")),
            search_directories: match depends_on_judge {
                true => judge.search_directories,
                false => Vec::new(),
            },
        })
    }
}

/// Runs instrumented copies of one solution, which log to a temporary file.
pub struct Harness<'a> {
    client: &'a JudgeClient,
    source: &'a Source,
    runtime: Library,
    log_path: PathBuf,
    /// Dropping it deletes the log.
    _log_directory: TempDir,
}

/// What an instrumented copy produced.
pub struct HarnessOutput {
    /// One result for each input.
    pub results: Vec<InputResult>,
    /// The text that the runtime wrote.
    pub log: String,
}

impl<'a> Harness<'a> {
    /// Builds `runtime` and creates an empty log for copies of `source`.
    pub fn new(client: &'a JudgeClient, source: &'a Source, runtime: &Runtime) -> Result<Self> {
        let runtime = runtime.build(client.toolchain())?;
        let log_directory = client.toolchain().create_scratch_directory()?;
        let log_path = log_directory.path().join("instrument.log");
        File::create(&log_path)?;
        Ok(Self { client, source, runtime, log_path, _log_directory: log_directory })
    }

    /// The file that the instrumented code must tell its runtime to append to.
    pub fn log_path(&self) -> &Path {
        &self.log_path
    }

    /// Compiles `instrumented_text` with `rustc_flags`, and runs it on `inputs` with `cpu_time` as
    /// the limit. Returns `None` if it does not compile.
    pub fn run(
        &self,
        instrumented_text: String,
        rustc_flags: &[&str],
        inputs: &[Input],
        cpu_time: Duration,
    ) -> Result<Option<HarnessOutput>> {
        let copy = Source { name: self.source.name.clone(), text: instrumented_text };
        let flags = [&["--cap-lints=allow"], rustc_flags].concat();
        let Ok(worker) = self.client.compiler().for_modified_copies().compile_with(
            &copy,
            &[&self.runtime],
            &flags,
        )?
        else {
            return Ok(None);
        };
        let results = self.client.run_inputs(
            worker.command_with_log(0, Some(&self.log_path)),
            self.source,
            inputs.iter().map(|input| TestInput { input: input.clone(), expected: None }).collect(),
            Limits { cpu_time, memory_megabytes: MEMORY_LIMIT_MEGABYTES },
        )?;
        for result in &results {
            worker.ensure_no_sandbox_denial(result.failure.as_ref())?;
        }
        let mut log = Vec::new();
        File::open(&self.log_path)
            .and_then(|file| file.take(MAX_LOG_BYTES).read_to_end(&mut log))
            .with_context(|| format!("cannot read {}", self.log_path.display()))?;
        Ok(Some(HarnessOutput { results, log: String::from_utf8_lossy_owned(log) }))
    }
}
