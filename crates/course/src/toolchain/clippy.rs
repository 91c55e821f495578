//! Runs clippy on a solution.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use kata_core::Source;
use kata_core::text::{clip, first_lines};

use super::Toolchain;
use crate::process;

const CLIPPY_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_LINE_COUNT: usize = 60;
const MAX_LINE_WIDTH: usize = 200;
/// A line of clippy's output with one of these says nothing about the code.
const BOILERPLATE_MARKERS: [&str; 3] =
    ["= note: `#[", "= help: for further information", " emitted"];

impl Toolchain {
    /// Clippy's warnings for a `source` that compiles. It is `None` if there are none, or if clippy
    /// is not installed.
    pub fn run_clippy(&self, source: &Source) -> Result<Option<String>> {
        let directory = self.create_scratch_directory()?;
        let file = directory.path().join("lib.rs");
        fs::write(&file, &source.text)?;
        let mut clippy =
            Command::new(self.rustc.with_file_name(format!("clippy-driver{EXE_SUFFIX}")));
        clippy.current_dir(self.course.root()).args(self.rustc_command("solution", &[]).get_args());
        clippy.args(["--crate-type=rlib", "--emit=metadata", "--cap-lints=warn"]);
        clippy.arg(&file).arg("--out-dir").arg(directory.path());
        clippy.arg(format!("--remap-path-prefix={}={}", file.display(), source.name));
        let output =
            process::run(&mut clippy, String::new(), &self.cancellation, Some(CLIPPY_TIMEOUT));
        let Some(output) = output.ok().filter(|output| output.status.success()) else {
            return Ok(None);
        };
        let lines: Vec<String> = (String::from_utf8_lossy(&output.stderr).lines())
            .filter(|line| !BOILERPLATE_MARKERS.iter().any(|marker| line.contains(marker)))
            .map(|line| clip(line, MAX_LINE_WIDTH))
            .collect();
        let warnings = first_lines(lines.join("\n").trim(), MAX_LINE_COUNT);
        Ok(Some(warnings).filter(|warnings| !warnings.is_empty()))
    }
}
