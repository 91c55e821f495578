//! The optimization settings with which workers are built.

use std::env;

/// Each benchmark setting for cargo, which builds the approaches, and for rustc, which builds the
/// learner's file. They are explicit so that the course's release profile cannot favor either.
const BENCHMARK_SETTINGS: [(&str, &str); 5] = [
    ("opt-level=3", "-Copt-level=3"),
    ("debug-assertions=false", "-Cdebug-assertions=off"),
    ("overflow-checks=false", "-Coverflow-checks=off"),
    ("codegen-units=1", "-Ccodegen-units=1"),
    ("lto='off'", "-Clto=off"),
];
/// Only the narration calls these dependencies of a solution crate, so they are not optimized.
const UNOPTIMIZED_PACKAGES: [&str; 4] = ["kata-trace", "serde", "serde_core", "serde_json"];
const CARGO_PROFILE: &str = "kata-bench";

/// A set of compiler flags for a worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildProfile {
    /// The flags of a learner's file, for which the time limits are calibrated.
    Standard,
    /// No optimization or lints: faster to build, and many times slower to run.
    Unoptimized,
    /// Full optimization and no overflow checks, for timing.
    Benchmark,
}

impl BuildProfile {
    /// The flags that override those of [`Toolchain::rustc_command`](crate::Toolchain::rustc_command).
    pub(super) fn rustc_flags(self) -> Vec<String> {
        match self {
            Self::Standard => Vec::new(),
            Self::Unoptimized => {
                ["-Copt-level=0", "-Ccodegen-units=1", "--cap-lints=allow"].map(From::from).into()
            }
            Self::Benchmark => {
                // Cargo applies `RUSTFLAGS` to the approaches.
                let user_flags = env::var("RUSTFLAGS").unwrap_or_default();
                let flags = BENCHMARK_SETTINGS.iter().map(|&(_, flag)| flag);
                flags.chain(user_flags.split_whitespace()).map(From::from).collect()
            }
        }
    }
}

/// The arguments with which cargo builds a solution crate as [`BuildProfile::Benchmark`] does.
pub(super) fn get_cargo_benchmark_arguments() -> Vec<String> {
    let overrides = UNOPTIMIZED_PACKAGES.map(|package| format!("package.{package}.opt-level=0"));
    (BENCHMARK_SETTINGS.iter().map(|&(setting, _)| setting))
        .chain(["inherits='release'"])
        .chain(overrides.iter().map(String::as_str))
        .map(|setting| format!("--config=profile.{CARGO_PROFILE}.{setting}"))
        .chain([format!("--profile={CARGO_PROFILE}")])
        .collect()
}
