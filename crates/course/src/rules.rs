//! Compiles a target's rules into a library for workers, and into the judge server.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use kata_core::text::digest;

use crate::toolchain::get_program_path;
use crate::{Library, Target, Toolchain, files};

const CRATE_NAME: &str = "kata_rules";
const SERVER_NAME: &str = "judge_server";
/// Instantiates the judge's generic code once, so that a solution costs only its own compilation
/// and a link.
const CRATE_SOURCE: &str = "
pub type Function = <rules::Problem as kata_judge::Kata>::Function;
#[inline(never)]
pub fn run_worker(functions: &[Function]) { kata_judge::server::run_worker::<rules::Problem>(functions) }
#[inline(never)]
pub fn serve() { kata_judge::server::run_server::<rules::Problem>() }
";

/// The cached build of a target's rules.
#[derive(Clone, Debug)]
pub struct CompiledRules {
    /// The crate `kata_rules`, which every worker is linked with.
    pub library: Library,
    /// The path of the judge server's executable.
    pub server_program: PathBuf,
    /// A digest that changes whenever the rules, the judge or the compiler do.
    pub fingerprint: String,
}

impl CompiledRules {
    /// Builds the rules of `target`, unless the cache has them.
    pub fn build(toolchain: &Toolchain, target: &dyn Target) -> Result<Self> {
        let judge = toolchain.build_judge()?;
        let rules_digest = files::digest_rust_files(&target.rules_directory())?;
        let fingerprint = digest(&format!("{rules_digest}{CRATE_SOURCE}{judge:?}"));
        let get_library =
            |directory: &Path| Library::in_directory(CRATE_NAME, directory, &[&judge]);
        let cache_key = format!("{}-{fingerprint}", target.name());
        let directory = toolchain.get_or_build_cached(&cache_key, |directory| {
            let description = format!("the rules of {}", target.name());
            (toolchain.on_slow_step)(&format!("building {description} (only the first time)"));
            let crate_root = directory.join("rules.rs");
            let module_path = target.rules_directory().join("mod.rs");
            fs::write(
                &crate_root,
                format!("#[path = {module_path:?}]\npub mod rules;{CRATE_SOURCE}"),
            )?;
            let mut rustc = toolchain.rustc_command(CRATE_NAME, &[&judge]);
            rustc.arg("--crate-type=rlib").arg(crate_root).arg("--out-dir").arg(directory);
            toolchain.run_build(&mut rustc, &description)?;

            let (main_source, library) =
                ("fn main() { kata_rules::serve() }", get_library(directory));
            let mut rustc =
                toolchain.prepare_program(SERVER_NAME, main_source, &[&library], directory)?;
            toolchain.run_build(&mut rustc, &description).map(drop)
        })?;
        Ok(Self {
            library: get_library(&directory),
            server_program: get_program_path(&directory, SERVER_NAME),
            fingerprint,
        })
    }
}
