//! Checks a program that is not a kata solution. Its cases are its tests, its `main`, or given calls.
//!
//! It gets an ordinary [`JudgeClient`], so limits, tracing and the repair search work as for a kata.

mod harness;
mod outline;

use std::borrow::Cow;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use kata_core::protocol::{ProgramCase, TestInput};
use kata_core::{Limits, RichText, Source, get_time_scale};
use kata_source::tokens::TokenizedCode;
use tempfile::TempDir;

use self::harness::{Entry, Harness};
use self::outline::ProgramOutline;
use crate::{JudgeClient, Kata, Target, Toolchain, leetcode};

const TARGET_NAME: &str = "program";
const CPU_TIME_LIMIT: Duration = Duration::from_secs(2);
const MEMORY_LIMIT_MEGABYTES: usize = 512;
const RULES_SOURCE: &str = "pub use kata_judge::server::standalone::Problem;\n";

/// What the user has asked to run. The default is the file's tests, or else its `main`.
#[derive(Clone, Debug, Default)]
pub struct RunSelection {
    /// Rust expressions to evaluate.
    pub calls: Vec<String>,
    /// The expected value of each call or, if there are no calls, the expected output of `main`.
    pub expected: Vec<String>,
    /// Selects the test with this path, or else those whose path contains it.
    pub test: Option<String>,
}

/// What a standalone program must do in order to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassCriterion {
    /// Pass this many of its own tests.
    Tests(usize),
    /// Produce this many expected results.
    Expectations(usize),
    /// Terminate without an error.
    Termination,
}

/// A standalone program that is ready to be checked.
pub struct StandaloneProgram {
    /// The client whose cases are the selected runs.
    pub client: JudgeClient,
    /// What a pass means for this selection.
    pub criterion: PassCriterion,
}

impl StandaloneProgram {
    /// Builds the client for the runs of `source` in `selection`. It fails if there is none to run.
    pub fn prepare(
        toolchain: &Toolchain,
        source: &Source,
        selection: &RunSelection,
    ) -> Result<Self> {
        let (entries, criterion) = select_entries(source, selection)?;
        let to_case = |(index, entry): (usize, &Entry)| ProgramCase {
            index,
            label: entry.label(),
            is_printed: *entry == Entry::Main,
            expected: selection.expected.get(index).cloned(),
        };
        let cases = Vec::from_iter(entries.iter().enumerate().map(to_case));

        let directory = toolchain.create_scratch_directory()?;
        let target = StandaloneTarget { harness: Harness { entries }, directory };
        fs::write(target.rules_directory().join("mod.rs"), RULES_SOURCE)?;
        fs::write(target.cases_file(), serde_json::to_string(&cases)?)?;
        // The harness makes even the first run a run of a modified copy, and it is repeated.
        let client =
            JudgeClient::build_for_target(toolchain, Arc::new(target))?.for_modified_copies();
        fs::write(client.target().key_file(), client.create_blank_key()?)?;
        Ok(Self { client, criterion })
    }

    /// Runs the first selected entry of `source`, and describes its output, value or failure.
    pub fn run_first_entry(&self, source: &Source) -> Result<RichText> {
        let worker = self.client.compiler().compile(source)??;
        let input = self.client.parse_input("0")?;
        let case: ProgramCase = serde_json::from_str(&input.json)?;
        let time_scale = get_time_scale().map_err(|message| anyhow!(message))?;
        let limits = Limits {
            cpu_time: CPU_TIME_LIMIT.mul_f64(time_scale),
            memory_megabytes: MEMORY_LIMIT_MEGABYTES,
        };
        let inputs = vec![TestInput { input, expected: None }];
        let result = self.client.run_inputs(worker.command(0), source, inputs, limits)?.remove(0);
        Ok(match result.failure {
            Some(failure) => failure.symptom,
            None => case.describe_result(&serde_json::from_value(result.answer)?),
        })
    }

    /// A note on the sandbox's restrictions, if `source` runs in it.
    pub fn describe_isolation(source: &Source) -> Option<&'static str> {
        TokenizedCode::new(&source.text).find_system_access().map(|_| {
            "It ran in a sandbox, in a temporary copy of the working directory, so your files are \
             unchanged. Writes elsewhere, new processes and sockets fail there: a program that \
             depends on one can fail here and still be correct."
        })
    }

    /// Whether `text` has a top-level `main`.
    pub fn has_main(text: &str) -> bool {
        ProgramOutline::parse(text).is_some_and(|outline| outline.has_main)
    }

    /// Whether `text` has a `main` or tests, and implements the entry point of none of `katas`.
    pub fn is_standalone(text: &str, katas: &[Kata]) -> Result<bool> {
        let is_runnable = |outline: &ProgramOutline| outline.has_main || !outline.tests.is_empty();
        let Some(outline) = ProgramOutline::parse(text).filter(is_runnable) else {
            return Ok(false);
        };
        for kata in katas {
            let entry_points = kata.find_entry_points(text)?;
            if entry_points.iter().any(|name| outline.function_names.contains(name)) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The [`Target`] of a standalone program: a harness, and the files that the judge server reads.
#[derive(Debug)]
struct StandaloneTarget {
    harness: Harness,
    /// Holds the rules, the cases and the answer key.
    directory: TempDir,
}

impl StandaloneTarget {
    fn cases_file(&self) -> PathBuf {
        self.directory.path().join("cases.json")
    }
}

impl Target for StandaloneTarget {
    fn name(&self) -> &str {
        TARGET_NAME
    }

    fn learner_file_name(&self) -> String {
        format!("{TARGET_NAME}/src/lib.rs")
    }

    fn rules_directory(&self) -> PathBuf {
        self.directory.path().to_owned()
    }

    fn key_file(&self) -> PathBuf {
        self.directory.path().join("key.json")
    }

    fn read_stub(&self) -> Result<String> {
        Ok(Harness::generate_stub())
    }

    fn adapt_source<'a>(&self, text: &'a str) -> Result<Cow<'a, str>> {
        // Code from LeetCode may lack the declaration of `Solution`.
        let text = self.harness.append_to(text);
        Ok(leetcode::append_adapter(&text, &Harness::generate_stub(), &[])?.into_owned().into())
    }

    fn harness_source(&self) -> String {
        self.harness.append_to("")
    }

    fn server_env_var(&self) -> Option<(&'static str, PathBuf)> {
        Some((ProgramCase::FILE_ENV_VAR, self.cases_file()))
    }
}

/// Resolves `selection` against the tests and the `main` of `source`.
fn select_entries(
    source: &Source,
    selection: &RunSelection,
) -> Result<(Vec<Entry>, PassCriterion)> {
    let RunSelection { calls, expected, test: test_filter } = selection;
    let criterion = match expected.len() {
        0 => PassCriterion::Termination,
        count => PassCriterion::Expectations(count),
    };
    if !calls.is_empty() {
        ensure!(
            expected.is_empty() || expected.len() == calls.len(),
            "give one --expect for each --call"
        );
        let entries = calls.iter().map(|call| Entry::parse_call(call)).collect::<Result<_>>()?;
        return Ok((entries, criterion));
    }
    ensure!(
        expected.len() <= 1,
        "give one --expect for each --call, or one for what `main` prints"
    );
    // A syntax error is left for the compiler to report.
    let Some(ProgramOutline { mut tests, has_main, .. }) = ProgramOutline::parse(&source.text)
    else {
        return Ok((vec![Entry::Main], criterion));
    };
    let file_name = &source.name;
    if let Some(filter) = test_filter {
        let paths = Vec::from_iter(tests.iter().map(|test| test.path.clone()));
        ensure!(!paths.is_empty(), "{file_name} has no #[test]");
        let is_exact = paths.contains(filter);
        tests.retain(
            |test| if is_exact { test.path == *filter } else { test.path.contains(filter) },
        );
        ensure!(
            !tests.is_empty(),
            "no test of {file_name} is called {filter}. It has: {}",
            paths.join(", ")
        );
    } else {
        tests.retain(|test| !test.is_ignored);
    }
    if !tests.is_empty() && expected.is_empty() {
        let criterion = PassCriterion::Tests(tests.len());
        return Ok((tests.into_iter().map(Entry::Test).collect(), criterion));
    }
    if !has_main {
        let missing = if expected.is_empty() { "no `main` and no #[test]" } else { "no `main`" };
        bail!("{file_name} has {missing}. Say what to run, such as: --call 'solve(3)'");
    }
    Ok((vec![Entry::Main], criterion))
}
