//! Builds and runs a kata's narration, `solutions/<kata>/trace.rs`, to record the reference search.

use std::env::consts::EXE_SUFFIX;
use std::hash::{DefaultHasher, Hasher};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{fs, slice};

use anyhow::{Context, Result, ensure};
use kata_core::Input;
use kata_course::{JudgeClient, Kata, Library, Toolchain, process};
use kata_trace::narrator::{NarrationRequest, NarrationResult, parse_response};
use kata_trace::{Limits, Page, Recording};

/// The recording limits end a narration long before this, unless it runs without recording steps.
const WALL_TIMEOUT: Duration = Duration::from_secs(60);

/// The compiled solution crates of several katas. One cargo run for all is much faster than one each.
pub struct NarrationLibraries {
    /// By kata name.
    solutions: Vec<(String, Library)>,
    kata_trace: Library,
}

impl NarrationLibraries {
    /// Builds the solution crates of `katas`. Fails if one of them has no narration.
    pub fn build(toolchain: &Toolchain, katas: &[Kata]) -> Result<Self> {
        let find_package = |kata: &Kata| {
            let solution = kata.open_solution()?;
            let has_narration = solution.directory().join("trace.rs").is_file();
            ensure!(has_narration, "solutions/{} has no trace.rs", kata.name());
            Ok(solution.package_name())
        };
        let packages: Vec<String> = katas.iter().map(find_package).collect::<Result<_>>()?;
        let packages: Vec<&str> =
            packages.iter().map(String::as_str).chain(["kata-trace"]).collect();
        let mut libraries = toolchain.build_packages(&packages)?;
        let kata_trace = libraries.pop().expect("there is one library for each package");
        let names = katas.iter().map(|kata| kata.name().to_owned());
        Ok(Self { solutions: names.zip(libraries).collect(), kata_trace })
    }

    /// Links the narrator of `client`'s kata, unless it is in the cache.
    pub fn link_narrator<'a>(&self, client: &'a JudgeClient) -> Result<Narrator<'a>> {
        let (toolchain, kata) = (client.toolchain(), client.target().name());
        let (_, solution) = (self.solutions.iter().find(|(name, _)| name == kata))
            .with_context(|| format!("the solution crate of {kata} was not built"))?;
        let libraries = [solution, &self.kata_trace];
        let mut hasher = DefaultHasher::new();
        for library in libraries {
            hasher.write(&fs::read(&library.file)?);
        }

        let cache_key = format!("{kata}-narrator-{:016x}", hasher.finish());
        let directory = toolchain.get_or_build_cached(&cache_key, |directory| {
            let main_file = directory.join("narrator.rs");
            let module = format!("{}::trace", solution.name);
            let main_body =
                format!("kata_trace::narrator::serve({module}::examples, {module}::narrate)");
            fs::write(&main_file, format!("fn main() {{ {main_body} }}"))?;
            let mut rustc = toolchain.rustc_command("narrator", &libraries);
            rustc.arg("-Copt-level=0").arg(main_file).arg("--out-dir").arg(directory);
            toolchain.run_build(&mut rustc, &format!("the narration of {kata}")).map(drop)
        })?;
        Ok(Narrator { client, executable: directory.join(format!("narrator{EXE_SUFFIX}")) })
    }
}

/// The recordings that one trace page offers.
pub struct RecordingSet {
    /// Never empty.
    pub recordings: Vec<Recording>,
    /// The index of the recording to show first.
    pub initial_index: usize,
}

impl From<Recording> for RecordingSet {
    fn from(recording: Recording) -> Self {
        Self { recordings: vec![recording], initial_index: 0 }
    }
}

impl RecordingSet {
    /// Renders a self-contained HTML page with the title and task of `kata`.
    pub fn render_kata_page(&self, kata: &Kata) -> Result<String> {
        let (title, problem) = (&kata.read_title()?, &kata.read_task_summary()?);
        let (recordings, initial_index) = (&self.recordings, self.initial_index);
        Ok(Page { title, problem, recordings, initial_index }.to_html())
    }
}

/// The executable built from a kata's narration.
pub struct Narrator<'a> {
    client: &'a JudgeClient,
    executable: PathBuf,
}

impl<'a> Narrator<'a> {
    /// Builds the narrator of `client`'s kata, unless it is in the cache.
    pub fn build(client: &'a JudgeClient) -> Result<Self> {
        NarrationLibraries::build(
            client.toolchain(),
            slice::from_ref(client.target().require_kata()?),
        )?
        .link_narrator(client)
    }

    /// Records the narration's own examples, each within `limits`.
    ///
    /// The initial one is the first that is best by these criteria, in order: it backtracks, it is
    /// the kata's example input, it has a solution.
    pub fn record_examples(&self, limits: Limits) -> Result<RecordingSet> {
        let examples =
            self.send_request(&NarrationRequest { inputs: None, limits, answers_only: false })?;
        let kata = self.client.target().name();
        ensure!(!examples.is_empty(), "the narration of {kata} has no examples");
        let kata_example = self.client.parse_input(&self.client.describe_kata()?.example)?;
        let initial_index = (0..examples.len()).min_by_key(|&index| {
            let NarrationResult { input, recording, .. } = &examples[index];
            let totals = recording.totals();
            (totals.backtracks == 0, *input != kata_example.json, totals.solutions == 0)
        });
        Ok(RecordingSet {
            recordings: examples.into_iter().map(|example| example.recording).collect(),
            initial_index: initial_index.unwrap_or(0),
        })
    }

    /// Records the search on `input`, within `limits`.
    pub fn record_input(&self, input: &Input, limits: Limits) -> Result<Recording> {
        let inputs = Some(vec![input.json.clone()]);
        let mut results =
            self.send_request(&NarrationRequest { inputs, limits, answers_only: false })?;
        Ok(results.pop().context("the narrator returned no recording")?.recording)
    }

    /// Runs the narrator once, and returns a result for each input of `request`.
    pub fn send_request(&self, request: &NarrationRequest) -> Result<Vec<NarrationResult>> {
        let (kata, cancellation) =
            (self.client.target().name(), &self.client.toolchain().cancellation);
        let stdin = serde_json::to_string(request)? + "\n";
        let mut command = Command::new(&self.executable);
        let output = process::run(&mut command, stdin, cancellation, Some(WALL_TIMEOUT))
            .with_context(|| format!("the narration of {kata} was interrupted"))?;
        ensure!(
            output.status.success(),
            "the narration of {kata} crashed:\n{}",
            String::from_utf8_lossy(&output.stderr).trim()
        );
        Ok(parse_response(&output.stdout)?)
    }
}
