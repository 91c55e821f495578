//! Builds many solutions as the modules of one worker, which costs about as much as two separate builds.

use std::fs;
use std::path::Path;

use anyhow::Result;
use kata_core::WorkerCommand;
use kata_core::text::digest;

use super::WorkerCompiler;
use super::profile::BuildProfile;
use super::resource_limits::LimitExceeded;
use crate::Worker;
use crate::toolchain::{MAIN_FILE, get_program_path};

/// Holds [`WorkerBatch::linked_indices`] in a cache entry.
const LINKED_INDICES_FILE: &str = "linked.json";

/// One worker for many solutions. Each is identified by its index in the list that was compiled.
#[derive(Debug)]
pub struct WorkerBatch {
    worker: Worker,
    /// The indices of the solutions that compile, in ascending order.
    linked_indices: Vec<usize>,
}

/// A compile error in one solution of a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BatchError {
    /// The index of the solution.
    pub index: usize,
    /// The line of the error, or `None` if the solution lacks the stub's functions.
    pub line: Option<usize>,
}

impl WorkerBatch {
    /// How many runs of rustc a batch may take. rustc stops after the first phase that finds
    /// errors, so each phase may cost one pass.
    pub const MAX_PASS_COUNT: usize = 10;

    /// The command that runs the solution at `index`, or `None` if that one does not compile.
    pub fn command(&self, index: usize) -> Option<WorkerCommand> {
        Some(self.worker.command(self.linked_indices.binary_search(&index).ok()?))
    }

    /// A worker whose solution 0 is the one at `index`, or `None` if that one does not compile.
    pub fn into_worker(self, index: usize) -> Option<Worker> {
        Some(self.worker.with_first_solution(self.linked_indices.binary_search(&index).ok()?))
    }
}

impl WorkerCompiler {
    /// Builds those of `texts` that compile and have the stub's functions, as
    /// [modified copies](Self::for_modified_copies). A panic in one is reported in the learner's file.
    ///
    /// Untrusted code must first pass [`compile`](Self::compile), since only that rejects code that
    /// includes other files.
    pub fn compile_batch(
        &self,
        texts: &[impl AsRef<str>],
        profile: BuildProfile,
    ) -> Result<WorkerBatch> {
        let texts = Vec::from_iter(texts.iter().map(AsRef::as_ref));
        let directory = self.toolchain.create_scratch_directory()?;
        let isolation = self.for_modified_copies().select_isolation(&texts)?;
        let linked_indices = self.link_skipping_errors(&texts, profile, directory.path())?;
        let worker = Worker::from_scratch_directory(directory, isolation);
        Ok(WorkerBatch { worker, linked_indices })
    }

    /// Like [`compile_batch`](Self::compile_batch) with [`BuildProfile::Standard`], and cached.
    /// `texts` count as modified copies only if this compiler is for those.
    pub fn compile_batch_cached(&self, texts: &[impl AsRef<str>]) -> Result<WorkerBatch> {
        self.get_or_compile_batch(texts, BuildProfile::Standard)
    }

    /// Builds all of the modified copies `texts` or none, with one run of rustc. The errors are
    /// those of the first phase that finds any, and are empty if none is located in a solution.
    pub fn try_compile_batch(
        &self,
        texts: &[impl AsRef<str>],
        profile: BuildProfile,
    ) -> Result<Result<WorkerBatch, Vec<BatchError>>> {
        let texts = Vec::from_iter(texts.iter().map(AsRef::as_ref));
        let directory = self.toolchain.create_scratch_directory()?;
        let linked_indices = Vec::from_iter(0..texts.len());
        if let Err(errors) = self.link_batch(&texts, &linked_indices, profile, directory.path())? {
            return Ok(Err(errors));
        }
        let isolation = self.for_modified_copies().select_isolation(&texts)?;
        let worker = Worker::from_scratch_directory(directory, isolation);
        Ok(Ok(WorkerBatch { worker, linked_indices }))
    }

    /// Like [`compile_batch_cached`](Self::compile_batch_cached), with any `profile`.
    pub(super) fn get_or_compile_batch(
        &self,
        texts: &[impl AsRef<str>],
        profile: BuildProfile,
    ) -> Result<WorkerBatch> {
        let texts = Vec::from_iter(texts.iter().map(AsRef::as_ref));
        let isolation = self.select_isolation(&texts)?;
        let inputs = format!("{}{texts:?}{:?}", self.rules.fingerprint, profile.rustc_flags());
        let cache_key = format!("{}-batch-{}", self.target.name(), digest(&inputs));
        let directory = self.toolchain.get_or_build_cached(&cache_key, |directory| {
            let linked_indices = self.link_skipping_errors(&texts, profile, directory)?;
            Ok(fs::write(
                directory.join(LINKED_INDICES_FILE),
                serde_json::to_vec(&linked_indices)?,
            )?)
        })?;
        let linked_indices =
            serde_json::from_slice(&fs::read(directory.join(LINKED_INDICES_FILE))?)?;
        Ok(WorkerBatch { worker: Worker::from_cache(&directory, isolation), linked_indices })
    }

    /// Repeats [`link_batch`](Self::link_batch) without the `texts` that have errors, and returns
    /// the indices of those that were linked.
    fn link_skipping_errors(
        &self,
        texts: &[&str],
        profile: BuildProfile,
        output_directory: &Path,
    ) -> Result<Vec<usize>> {
        let mut indices = Vec::from_iter(0..texts.len());
        for _ in 0..WorkerBatch::MAX_PASS_COUNT {
            let Err(errors) = self.link_batch(texts, &indices, profile, output_directory)? else {
                return Ok(indices);
            };
            indices.retain(|&index| errors.iter().all(|error| error.index != index));
            if errors.is_empty() || indices.is_empty() {
                break;
            }
        }
        Ok(Vec::new())
    }

    /// Builds the `texts` at `indices`, and moves the worker to `output_directory` if all compile.
    fn link_batch(
        &self,
        texts: &[&str],
        indices: &[usize],
        profile: BuildProfile,
        output_directory: &Path,
    ) -> Result<Result<(), Vec<BatchError>>> {
        let scratch_directory = self.toolchain.create_scratch_directory()?;
        let (directory, libraries) = (scratch_directory.path(), [self.rules()]);
        let modules = Vec::from_iter(indices.iter().map(|index| format!("variant{index}")));
        let mut rustc = self.prepare_worker(directory, &modules, true, &libraries)?;
        rustc.arg("--error-format=short").args(profile.rustc_flags());
        let mut remap_path = |file: &Path, name: &str| {
            rustc.arg(format!("--remap-path-prefix={}={name}", file.display()));
        };
        for (&index, module) in indices.iter().zip(&modules) {
            let file = directory.join(format!("{module}.rs"));
            let text = self.target.adapt_source(texts[index])?;
            fs::write(&file, text.replace("crate::", &format!("crate::{module}::")))?;
            // rustc treats files with one name as one file. The judge compares only the name's suffix.
            remap_path(&file, &format!("{index}/{}", self.target.learner_file_name()));
        }
        remap_path(&directory.join(MAIN_FILE), MAIN_FILE);

        let output = match self.run_rustc(&mut rustc, directory, &libraries) {
            Err(error) if error.is::<LimitExceeded>() => return Ok(Err(Vec::new())),
            output => output?,
        };
        if output.status.success() {
            let [built, destination] = [directory, output_directory]
                .map(|path| get_program_path(path, Worker::PROGRAM_NAME));
            return Ok(Ok(fs::rename(built, destination)?));
        }
        let stderr = String::from_utf8_lossy(&output.stderr);
        let errors =
            Vec::from_iter(stderr.lines().filter_map(|line| parse_batch_error(line, indices)));
        if errors.is_empty() {
            self.require_fault_in_code(&output)?;
        } else if errors.iter().all(|error| error.line.is_none()) {
            self.link_empty_worker()?;
        }
        Ok(Err(errors))
    }
}

/// Parses a line of rustc's short format, such as `3/src/lib.rs:12:5: error: ...`, from a build of
/// the solutions at `indices`.
fn parse_batch_error(output_line: &str, indices: &[usize]) -> Option<BatchError> {
    let mut location = output_line.split_once(": error")?.0.split(':');
    let (file, line) = (location.next()?, location.next()?.parse::<usize>().ok()?);
    if file == MAIN_FILE {
        return Some(BatchError { index: *indices.get(line.checked_sub(1)?)?, line: None });
    }
    let index = file.split(['/', '\\']).next()?.parse().ok()?;
    indices.contains(&index).then_some(BatchError { index, line: Some(line) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_attributed_to_the_solution_that_causes_it() {
        let parse = |line| parse_batch_error(line, &[3, 7]).map(|error| (error.index, error.line));
        assert_eq!(parse("7/src/lib.rs:12:5: error[E0308]: mismatched types"), Some((7, Some(12))));
        assert_eq!(parse("main.rs:1:48: error[E0425]: cannot find value"), Some((3, None)));
        assert_eq!(parse("main.rs:3:1: error: in `main`"), None);
        assert_eq!(parse("error: aborting due to 2 previous errors"), None);
    }
}
