//! Builds workers for a kata's reference code: its approaches and its catalogue of variants.

use anyhow::{Context, Result};
use kata_core::Source;

use super::WorkerCompiler;
use super::profile::{BuildProfile, get_cargo_benchmark_arguments};
use crate::{CompileError, TEACHING_APPROACH, Worker};

/// An approach that contains one of these refers to other files, and needs cargo to build its crate.
const CRATE_REFERENCES: [&str; 3] = ["crate::", "_solution::", "mod "];

impl WorkerCompiler {
    /// Builds a worker with one solution for each name in `approaches`, with
    /// [`BuildProfile::Benchmark`].
    pub fn compile_approaches(&self, approaches: &[String]) -> Result<Worker> {
        let solution = self.target.open_solution()?;
        let read_text = |approach: &String| Ok(solution.read_approach(approach)?.text);
        let texts = approaches.iter().map(read_text).collect::<Result<Vec<_>>>()?;
        let is_self_contained =
            |text: &String| CRATE_REFERENCES.iter().all(|reference| !text.contains(reference));
        // A batch is faster than cargo, which would first build the narration's dependencies.
        if texts.iter().all(is_self_contained) {
            let batch = self.get_or_compile_batch(&texts, BuildProfile::Benchmark)?;
            if (0..texts.len()).all(|index| batch.command(index).is_some())
                && let Some(worker) = batch.into_worker(0)
            {
                return Ok(worker);
            }
        }
        let arguments = get_cargo_benchmark_arguments();
        let arguments = Vec::from_iter(arguments.iter().map(String::as_str));
        let library = self.toolchain.build_library(&solution.package_name(), &arguments)?;
        let to_module_path = |approach: &String| match approach.as_str() {
            TEACHING_APPROACH => library.name.clone(),
            _ => format!("{}::{approach}", library.name),
        };
        self.link(&library, &Vec::from_iter(approaches.iter().map(to_module_path)))?
            .context("an approach has the wrong signature")
    }

    /// Like [`compile`](Self::compile), but the teaching solution and the variants in
    /// `mistakes.toml` share one cached program. A panic in that program is reported in the
    /// learner's file, whatever the name of `source`.
    pub fn compile_catalogue_variant(
        &self,
        source: &Source,
    ) -> Result<Result<Worker, CompileError>> {
        let (compiler, texts) = (self.for_modified_copies(), self.read_catalogue_texts()?);
        if let Some(index) = texts.iter().position(|text| *text == source.text)
            && let Some(worker) = compiler.compile_batch_cached(&texts)?.into_worker(index)
        {
            return Ok(Ok(worker));
        }
        // A variant that does not compile gets its diagnostics only from a separate build.
        compiler.compile(source)
    }

    /// The source of the teaching solution, then that of each variant whose edits apply.
    fn read_catalogue_texts(&self) -> Result<Vec<String>> {
        let solution = self.target.open_solution()?;
        let catalogue = solution.read_catalogue()?;
        let mistakes = catalogue.mistakes.iter().map(|mistake| &mistake.variant);
        let variants = mistakes.chain(catalogue.harmless.iter().map(|harmless| &harmless.variant));
        let mut sources = vec![solution.read_approach(TEACHING_APPROACH)?];
        sources.extend(variants.filter_map(|variant| solution.read_variant(variant).ok()));
        Ok(sources.into_iter().map(|source| source.text).collect())
    }
}
