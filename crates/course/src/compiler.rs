//! Compiles solutions into worker programs.
//!
//! Solutions go directly to rustc, each in its own directory. Cargo decides what is fresh by
//! modification time, and so could give one file the binary of another.

pub(crate) mod batch;
mod failure_cause;
mod learner_errors;
mod own_tests;
pub(crate) mod profile;
mod reference;
mod resource_limits;
mod toolchain_faults;

use std::path::Path;
use std::process::{Command, Output};
use std::sync::Arc;
use std::{env, fs};

use anyhow::Result;
use kata_core::text::clip;
use kata_core::{FORBIDDEN_INCLUDE_MESSAGE, Source};
use kata_source::rustc::{self, Diagnostic, Level};

use self::profile::BuildProfile;
use self::resource_limits::{CompilerLimits, LimitExceeded};
use crate::isolation::{Isolation, IsolationPolicy};
use crate::rules::CompiledRules;
use crate::toolchain::describe_write_error;
use crate::{CompileError, Library, Target, Toolchain, Worker};

const LIBRARY_FILE: &str = "lib.rs";
const SOLUTION_CRATE: &str = "solution";
/// rustc's codes for a function that is missing, private or of another type.
const SIGNATURE_ERROR_CODES: [&str; 4] = ["E0425", "E0603", "E0308", "E0423"];
const ENDLESS_COMPILATION_HINT: &str = "Look for a macro whose expansion never ends, or a `const` \
    or `static` whose evaluation never ends or is huge";
/// What rustc needs in order to start. Untrusted code cannot read any other variable with `env!`.
const RUSTC_ENV_VARS: [&str; 3] = ["PATH", "SYSTEMROOT", "LD_LIBRARY_PATH"];

/// Builds workers for one [`Target`]. It comes from [`JudgeClient::compiler`](crate::JudgeClient::compiler).
///
/// In a nested `Result`, the inner error is a fault in the compiled code, and the outer one is a
/// failure of the tools.
#[derive(Clone, Debug)]
pub struct WorkerCompiler {
    pub(crate) toolchain: Toolchain,
    pub(crate) target: Arc<dyn Target>,
    pub(crate) rules: CompiledRules,
    pub(crate) policy: IsolationPolicy,
}

impl WorkerCompiler {
    /// Compiles the rules of `target`, unless the cache has them.
    pub(crate) fn new(toolchain: &Toolchain, target: Arc<dyn Target>) -> Result<Self> {
        let rules = CompiledRules::build(toolchain, &*target)?;
        Ok(Self { toolchain: toolchain.clone(), target, rules, policy: IsolationPolicy::default() })
    }

    /// This compiler, for code that the tools have modified: repair candidates, instrumented copies
    /// and mutants. Building one that needs a sandbox where there is none is an
    /// [`IsolationError`](crate::IsolationError).
    pub fn for_modified_copies(&self) -> Self {
        let mut compiler = self.clone();
        compiler.policy.set_modified_copy();
        compiler
    }

    /// The target's rules, compiled as the crate `kata_rules`.
    pub fn rules(&self) -> &Library {
        &self.rules.library
    }

    /// Builds a worker whose only solution is `source`.
    pub fn compile(&self, source: &Source) -> Result<Result<Worker, CompileError>> {
        self.compile_with(source, &[], &[])
    }

    /// Like [`compile`](Self::compile), with `libraries` that `source` may use and extra `flags`
    /// for rustc.
    pub fn compile_with(
        &self,
        source: &Source,
        libraries: &[&Library],
        flags: &[&str],
    ) -> Result<Result<Worker, CompileError>> {
        let directory = self.toolchain.create_scratch_directory()?;
        self.compile_in(directory.path(), source, libraries, flags)
    }

    /// Like [`compile`](Self::compile), with [`BuildProfile::Benchmark`].
    pub fn compile_for_benchmark(&self, source: &Source) -> Result<Result<Worker, CompileError>> {
        let flags = BuildProfile::Benchmark.rustc_flags();
        self.compile_with(source, &[], &Vec::from_iter(flags.iter().map(String::as_str)))
    }

    /// Like [`compile`](Self::compile), for a file that changes little between builds. rustc keeps
    /// its incremental state in the cache, and validates it by content.
    pub(crate) fn compile_incrementally(
        &self,
        source: &Source,
    ) -> Result<Result<Worker, CompileError>> {
        let cache_key = format!("{}-last-save", self.target.name());
        let directory = self.toolchain.get_or_build_cached(&cache_key, |_| Ok(()))?;
        let _lock = self.toolchain.lock_cache_entry(&cache_key)?;
        let incremental_flag = format!("-Cincremental={}", directory.display());
        self.compile_in(&directory, source, &[], &[&incremental_flag])
    }

    /// Builds a worker with one solution for each of `module_paths`. Each is the path of a module
    /// of `library` that has the stub's functions.
    pub fn link(
        &self,
        library: &Library,
        module_paths: &[String],
    ) -> Result<Result<Worker, CompileError>> {
        self.link_library(library, module_paths, "")
    }

    /// Compiles `source` as a library in `directory`, and links it into a worker.
    fn compile_in(
        &self,
        directory: &Path,
        source: &Source,
        libraries: &[&Library],
        flags: &[&str],
    ) -> Result<Result<Worker, CompileError>> {
        let adapted = self.target.adapt_source(&source.text)?;
        let flags = [&["-Awarnings", "--emit=link"], flags].concat();
        let mut errors =
            match self.compile_library(directory, &source.name, &adapted, libraries, &flags)? {
                Ok(errors) => errors,
                Err(error) => return Ok(Err(error)),
            };
        errors.retain(|diagnostic| diagnostic.level == Level::Error);
        if !errors.is_empty() {
            return Ok(Err(self.explain_errors(source, &adapted, errors, libraries)?));
        }
        let library = Library::in_directory(SOLUTION_CRATE, directory, libraries);
        self.link_library(&library, &[SOLUTION_CRATE.to_owned()], &source.text)
    }

    /// Compiles `text` as a library in `directory`, and returns rustc's diagnostics, which refer to
    /// it as `file_name`.
    fn compile_library(
        &self,
        directory: &Path,
        file_name: &str,
        text: &str,
        libraries: &[&Library],
        flags: &[&str],
    ) -> Result<Result<Vec<Diagnostic>, CompileError>> {
        let file = directory.join(LIBRARY_FILE);
        fs::write(&file, text).map_err(|error| describe_write_error(directory, &error))?;
        let mut rustc = self.toolchain.rustc_command(SOLUTION_CRATE, libraries);
        rustc.arg("--crate-type=rlib").args(flags).arg(&file).arg("--out-dir").arg(directory);
        // rustc splits this flag at its last `=`.
        let remapped_name = file_name.replace('=', "_");
        rustc.arg(format!("--remap-path-prefix={}={remapped_name}", file.display()));
        if self.policy.is_untrusted() {
            let variables =
                RUSTC_ENV_VARS.iter().filter_map(|name| Some((name, env::var_os(name)?)));
            rustc.arg("--emit=dep-info").env_clear().envs(variables);
        }
        let diagnostics = self.run_rustc_for_diagnostics(&mut rustc, directory, libraries)?;
        // This takes precedence, since a diagnostic can quote the included file.
        let dep_info_file = directory.join(format!("{SOLUTION_CRATE}.d"));
        // After a lexical error, rustc stops before it writes that file.
        let mut spans = diagnostics.iter().flatten().flat_map(|diagnostic| &diagnostic.spans);
        let has_error_in_other_file = self.policy.is_untrusted()
            && !dep_info_file.exists()
            && spans.any(|span| span.file != remapped_name);
        if has_error_in_other_file || lists_several_sources(&dep_info_file) {
            return Ok(Err(CompileError::from_reason(FORBIDDEN_INCLUDE_MESSAGE)));
        }
        Ok(diagnostics)
    }

    /// Like [`link`](Self::link). `text` is the source of `library`, which determines the worker's
    /// isolation and the message for a wrong signature.
    fn link_library(
        &self,
        library: &Library,
        module_paths: &[String],
        text: &str,
    ) -> Result<Result<Worker, CompileError>> {
        let directory = self.toolchain.create_scratch_directory()?;
        let libraries = [self.rules(), library];
        let mut rustc = self.prepare_worker(directory.path(), module_paths, false, &libraries)?;
        Ok(match self.run_rustc_for_diagnostics(&mut rustc, directory.path(), &libraries)? {
            Err(error) => Err(error),
            Ok(errors) if errors.is_empty() => {
                Ok(Worker::from_scratch_directory(directory, self.select_isolation(&[text])?))
            }
            Ok(errors) if errors.iter().any(|error| error.has_code(&SIGNATURE_ERROR_CODES)) => {
                Err(CompileError::for_wrong_signature(&*self.target, text)?)
            }
            // Any other error at a line of the worker's root is about the path of a function too.
            Ok(errors) if errors.iter().any(|error| error.primary_span().is_some()) => {
                self.link_empty_worker()?;
                Err(CompileError::for_wrong_signature(&*self.target, text)?)
            }
            Ok(errors) => Err(CompileError::from_diagnostics(&Source::default(), errors, &[])),
        })
    }

    /// Writes a worker's crate root to `directory`, and returns the command that builds it there.
    ///
    /// Line N of the root refers to the Nth of `module_paths` alone, so an error on that line
    /// identifies the solution with a wrong signature. With `declares_modules`, the line also has
    /// the module's `mod` item.
    fn prepare_worker(
        &self,
        directory: &Path,
        module_paths: &[String],
        declares_modules: bool,
        libraries: &[&Library],
    ) -> Result<Command> {
        let function_names = self.target.read_function_names()?;
        let (mut main_source, mut constants) = (String::new(), String::new());
        for (index, module) in module_paths.iter().enumerate() {
            if declares_modules {
                main_source += &format!("mod {module}; ");
            }
            let paths =
                Vec::from_iter(function_names.iter().map(|name| format!("{module}::{name}")));
            main_source +=
                &format!("const F{index}: kata_rules::Function = ({});\n", paths.join(", "));
            constants += &format!("F{index},");
        }
        main_source += &format!("fn main() {{ kata_rules::run_worker(&[{constants}]) }}\n");
        let mut rustc = self.toolchain.prepare_program(
            Worker::PROGRAM_NAME,
            &main_source,
            libraries,
            directory,
        )?;
        rustc.arg("-Awarnings");
        Ok(rustc)
    }

    /// The isolation of a worker that is built from `texts`.
    fn select_isolation(&self, texts: &[&str]) -> Result<Isolation> {
        self.policy.select_isolation(&self.toolchain, texts, &self.target.harness_source())
    }

    /// Runs `rustc` on a solution's code, in the sandbox if that is untrusted. Its input and output
    /// files must be in `directory`.
    fn run_rustc(
        &self,
        rustc: &mut Command,
        directory: &Path,
        libraries: &[&Library],
    ) -> Result<Output> {
        // A worker enforces its own limits. Only the user's standalone program is exempt.
        if self.target.as_kata().is_some() || self.policy.is_untrusted() {
            rustc.arg("--forbid=unsafe_code");
        }
        let sandbox = self.policy.compiler_sandbox();
        let mut sandboxed =
            sandbox.map(|sandbox| sandbox.wrap_compiler(rustc, directory, libraries));
        let command = sandboxed.as_mut().unwrap_or(rustc);
        let limits = CompilerLimits::for_directory(directory, sandbox.is_some())?;
        // A class and a search for a repair report their own progress.
        let is_quiet = self.policy.is_untrusted() || self.policy.is_modified_copy();
        let on_slow_step = if is_quiet || !directory.join(LIBRARY_FILE).exists() {
            |_: &str| ()
        } else {
            self.toolchain.on_slow_step
        };
        limits.run(command, &self.toolchain.cancellation, on_slow_step)
    }

    /// Like [`run_rustc`](Self::run_rustc), and returns the diagnostics with `directory` removed
    /// from their paths. If rustc fails, they include an error.
    fn run_rustc_for_diagnostics(
        &self,
        rustc: &mut Command,
        directory: &Path,
        libraries: &[&Library],
    ) -> Result<Result<Vec<Diagnostic>, CompileError>> {
        let report_abort = |reason: &str| {
            Ok(Err(CompileError::from_reason(format!("The compiler was stopped: {reason}."))))
        };
        let output = match self.run_rustc(rustc.arg("--error-format=json"), directory, libraries) {
            Err(error) if error.is::<LimitExceeded>() => {
                return report_abort(&format!("{error}. {ENDLESS_COMPILATION_HINT}"));
            }
            output => output?,
        };
        let escaped_prefix = serde_json::to_string(&directory.join("").to_string_lossy())?;
        let stderr =
            String::from_utf8_lossy(&output.stderr).replace(escaped_prefix.trim_matches('"'), "");
        let diagnostics = rustc::parse_diagnostics(stderr.as_bytes());
        if !output.status.success() {
            self.require_fault_in_code(&output)?;
        }
        let has_error = diagnostics.iter().any(|diagnostic| diagnostic.level == Level::Error);
        if output.status.success() || has_error {
            return Ok(Ok(diagnostics));
        }
        match stderr.lines().find(|line| !line.trim().is_empty() && !line.starts_with('{')) {
            Some(crash_message) => report_abort(&clip(crash_message.trim_end_matches('.'), 200)),
            None => report_abort("it needed too much time or space"),
        }
    }
}

/// Whether rustc's `dep_info_file` lists more than one source file. Each has a line that ends in
/// a colon.
fn lists_several_sources(dep_info_file: &Path) -> bool {
    let bytes = fs::read(dep_info_file).unwrap_or_default();
    String::from_utf8_lossy(&bytes).lines().filter(|line| line.ends_with(':')).count() > 1
}
