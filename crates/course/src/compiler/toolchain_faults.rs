//! Turns a fault of the machine or the toolchain into an error, so that it is not blamed on the code.

use std::process::{Command, Output};

use anyhow::{Result, bail, ensure};

use super::WorkerCompiler;
use super::failure_cause::{FailureCause, classify_failure};
use crate::toolchain::{NOT_THE_CODE, describe_build_failure};

const RESOURCE_ADVICE: &str = "Check the free disk space and memory, the limits on open files and \
    processes, and that the directory is writable";

impl WorkerCompiler {
    /// Fails unless the compiled code is the cause of rustc's failed `output`.
    pub(super) fn require_fault_in_code(&self, output: &Output) -> Result<()> {
        let cause = classify_failure(output);
        // A toolchain that can build nothing has a more specific remedy than those below.
        if !matches!(cause, FailureCause::Code | FailureCause::Killed) {
            self.link_empty_worker()?;
        }
        let cache = self.toolchain.course().cache_directory();
        let cache = cache.display();
        match cause {
            FailureCause::Code | FailureCause::CodeUnlessToolchainIsBroken => Ok(()),
            FailureCause::Killed => bail!(
                "rustc was killed ({}), perhaps because the machine is out of memory. \
                 {NOT_THE_CODE} Close other programs, and try again",
                output.status
            ),
            FailureCause::System(line) => {
                bail!("rustc failed in {cache}: {line}\n{NOT_THE_CODE} {RESOURCE_ADVICE}")
            }
            FailureCause::Linker(line) => {
                bail!("the linker failed in {cache}: {line}\n{RESOURCE_ADVICE}")
            }
            FailureCause::Crash(line) => bail!(
                "rustc crashed: {line}\nThat is a bug in rustc, or a damaged cache. Delete \
                 {cache}, run `rustup update`, and try again"
            ),
        }
    }

    /// Builds an empty library, and a worker with no solution. They need all that any solution
    /// needs: rustc, the linker, the cached rules and the sandbox.
    pub(super) fn link_empty_worker(&self) -> Result<()> {
        let scratch_directory = self.toolchain.create_scratch_directory()?;
        let (directory, libraries) = (scratch_directory.path(), [self.rules()]);
        let advice = format!(
            "{NOT_THE_CODE} Delete {}, which holds only cached builds. If that does not help, \
             reinstall Rust: see https://rustup.rs",
            self.toolchain.course().cache_directory().display()
        );
        let build = |mut rustc: Command| {
            let output = self.run_rustc(&mut rustc, directory, &libraries)?;
            ensure!(
                output.status.success(),
                "rustc cannot build even an empty solution{}",
                describe_build_failure(&output, &advice)
            );
            Ok(())
        };
        build(self.toolchain.prepare_library("empty", "", &[], directory)?)?;
        build(self.prepare_worker(directory, &[], false, &libraries)?)
    }
}
