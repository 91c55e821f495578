//! Packs an autograder ZIP for Gradescope, and runs as that autograder.

mod results;

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use kata_course::{Course, JudgeClient, Kata, Sandbox, Toolchain, files};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use self::results::Results;
pub use self::results::Visibility;
use crate::config::GradingConfig;
use crate::diagnosis::InconclusiveAnalysis;
use crate::grader::{Grader, GraderOptions};
use crate::hidden_tests::HiddenTests;
use crate::mark::Grade;
use crate::points::Points;
use crate::score::LOOKUP_TABLE_REASON;
use crate::settings::Settings;
use crate::submission::{FileClassifier, SolutionFile, Submission};
use crate::weights::Weights;

const FORMAT_VERSION: u32 = 4;
const MANIFEST_FILE: &str = "exam.json";
const SETUP_SCRIPT: &str = include_str!("../assets/gradescope/setup.sh");
const RUN_SCRIPT: &str = include_str!("../assets/gradescope/run_autograder");
const RESULTS_FILE: &str = "results/results.json";
const INCONCLUSIVE_REASON: &str = "The code could not be checked for a table of the answers.";
const TIMEOUT_REASON: &str = "The autograder ran out of time on this kata. A solution that is very \
    slow causes that, and so does an overloaded machine. Run `cargo test`, and submit again.";
/// The fraction of Gradescope's time limit that is used. Past the limit, it gives 0 and shows no test.
const TIME_LIMIT_FRACTION: f64 = 0.85;

/// The options of an assignment on Gradescope.
#[derive(Clone, Debug)]
pub struct AutograderOptions {
    /// Gradescope's limit on one run.
    pub time_limit: Duration,
    /// When students see their points and the results of the hidden tests.
    pub visibility: Visibility,
    /// Only the points and partial credit apply.
    pub settings: Settings,
    /// Whether submissions run with the autograder's privileges.
    pub disables_sandbox: bool,
}

impl Default for AutograderOptions {
    fn default() -> Self {
        Self {
            time_limit: Duration::from_mins(10),
            visibility: Visibility::AfterDueDate,
            settings: Settings::default(),
            disables_sandbox: false,
        }
    }
}

/// The instructor's options, the hidden tests and the teaching solutions, as the ZIP stores them.
#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    weights: Weights,
    #[serde(rename = "why")]
    finds_line_hints: bool,
    disables_sandbox: bool,
    partial_credit: bool,
    #[serde(rename = "seconds")]
    timeout_seconds: f64,
    visibility: Visibility,
    /// Each kata's hidden tests and maximum score.
    #[serde(rename = "papers")]
    katas: Vec<(HiddenTests, f64)>,
    /// The code for each kata's machine check, in the order of `katas`.
    teaching_solutions: Vec<String>,
}

/// Returns the bytes of a ZIP that grades `config.katas`, with hidden tests from `seed`. It includes
/// `handout`, a course that has those katas and no solutions.
pub fn pack_autograder(
    options: &AutograderOptions,
    config: &GradingConfig,
    seed: u64,
    handout: &Course,
) -> Result<Vec<u8>> {
    for kata in &config.katas {
        ensure!(
            kata.has_same_tests(handout.find_kata(kata.name())?)?,
            "this program embeds other tests for {} than the course has. Run it as: cargo kata grade",
            kata.name()
        );
    }
    // Building the graders rejects invalid weights now, and not on a student's upload.
    let graders = config.build_graders(&config.katas, seed, &options.settings)?;
    let katas =
        graders.iter().map(|grader| (grader.hidden_tests().clone(), grader.max_points().to_f64()));
    let manifest = Manifest {
        version: FORMAT_VERSION,
        weights: config.grader_options.weights,
        finds_line_hints: config.grader_options.finds_line_hints,
        disables_sandbox: options.disables_sandbox,
        partial_credit: options.settings.partial_credit,
        timeout_seconds: options.time_limit.as_secs_f64() * TIME_LIMIT_FRACTION,
        visibility: options.visibility,
        katas: katas.collect(),
        teaching_solutions: graders
            .iter()
            .map(Grader::read_teaching_code)
            .collect::<Result<_>>()?,
    };

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add_file = |name: &str, mode: u32, contents: &[u8]| -> Result<()> {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        Ok(zip.write_all(contents)?)
    };
    let setup_script =
        SETUP_SCRIPT.replace("@RUST_VERSION@", &config.toolchain.query_rustup_name()?);
    add_file("setup.sh", 0o755, setup_script.as_bytes())?;
    add_file("run_autograder", 0o755, RUN_SCRIPT.as_bytes())?;
    add_file(MANIFEST_FILE, 0o600, &serde_json::to_vec(&manifest)?)?;
    for file in files::list_recursively(handout.root(), &|name| name == "target")? {
        let components =
            file.strip_prefix(handout.root())?.iter().map(|component| component.to_string_lossy());
        add_file(
            &format!("course/{}", Vec::from_iter(components).join("/")),
            0o644,
            &fs::read(&file)?,
        )?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Whether `path` is a ZIP that [`pack_autograder`] wrote, with no file added.
pub fn is_packed_archive(path: &Path) -> bool {
    let Some(archive) = File::open(path).ok().and_then(|file| ZipArchive::new(file).ok()) else {
        return false;
    };
    let is_packed = |name: &str| {
        ["setup.sh", "run_autograder", MANIFEST_FILE].contains(&name) || name.starts_with("course/")
    };
    archive.index_for_name(MANIFEST_FILE).is_some()
        && archive.file_names().all(|name| name.is_ok_and(|name| is_packed(&name)))
}

/// Grades `root/submission` within the packed time limit, and writes `root/results/results.json`.
/// It tests one file at a time, because two could exceed Gradescope's default of 768 MB.
/// `detect_sandbox` is called unless the ZIP disables the sandbox, and its error ends the run.
///
/// A fault of the machine is an error, and leaves no results: every valid `results.json` has a score.
pub fn run_autograder(
    root: &Path,
    toolchain: &Toolchain,
    detect_sandbox: impl FnOnce() -> Result<Sandbox>,
) -> Result<()> {
    let start = Instant::now();
    let manifest_file = root.join("source").join(MANIFEST_FILE);
    let manifest = serde_json::from_str::<Manifest>(&files::read_text(&manifest_file)?)
        .ok()
        .filter(|manifest| manifest.version == FORMAT_VERSION)
        .with_context(|| format!("{} is from another version of kata", manifest_file.display()))?;
    let sandbox = (!manifest.disables_sandbox).then(detect_sandbox).transpose()?;
    let options = GraderOptions {
        weights: manifest.weights,
        finds_line_hints: manifest.finds_line_hints,
        sandbox,
    };
    let build_grader = |(hidden_tests, max_points): (HiddenTests, f64)| {
        let client =
            JudgeClient::build(toolchain, toolchain.course().find_kata(&hidden_tests.kata)?)?;
        let grader = Grader::new(client, hidden_tests, &options)?;
        Ok(grader.with_scoring(Points::from_f64(max_points), manifest.partial_credit))
    };
    let mut graders = manifest.katas.into_iter().map(build_grader).collect::<Result<Vec<_>>>()?;
    let katas: Vec<&Kata> = graders.iter().map(Grader::kata).collect();
    let classifier = FileClassifier::new(toolchain.course(), &katas)?;
    let submission = Submission::read(&[root.join("submission")], &classifier);

    let (kata_count, mut grades) = (graders.len(), Vec::new());
    for (grader, teaching_code) in graders.iter_mut().zip(&manifest.teaching_solutions) {
        let remaining =
            Duration::from_secs_f64(manifest.timeout_seconds).saturating_sub(start.elapsed());
        // This kata gets three parts of the remaining time, and one is reserved for each later kata.
        let timeout = remaining.mul_f64(3.0 / (kata_count - grades.len() + 2) as f64);
        let kata = grader.kata().name().to_owned();
        // `setup.sh` submits nothing, and must fail on a machine that cannot grade every kata.
        if !root.join("submission").read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            run_with_timeout(grader, timeout, |grader| grader.check_machine(teaching_code))?
                .with_context(|| {
                    format!(
                        "the machine check of {kata} did not finish in {} s. Pack fewer katas, or \
                         raise --time-limit",
                        timeout.as_secs()
                    )
                })?;
        }
        let file = submission.solutions.get(&kata);
        let grade = match file.map(|file| &file.solution) {
            None => Grade::Missing,
            Some(SolutionFile::NeedsReview(reason)) => Grade::Ungraded(reason.clone()),
            Some(SolutionFile::Found { code, .. }) => {
                run_with_timeout(grader, timeout, |grader| grade_code(grader, teaching_code, code))
                    .with_context(|| format!("cannot grade {kata}, so there is no score"))?
                    .unwrap_or(Grade::Ungraded(TIMEOUT_REASON.to_owned()))
            }
        };
        // A review is shown at once, so it must not depend on the hidden cases.
        let doubt =
            file.and_then(|file| file.doubt.clone()).filter(|_| !grade.passes_visible_cases());
        grades.push(doubt.map_or(grade, Grade::Ungraded));
    }
    let results =
        Results::new(&graders, &grades, &submission.notes, manifest.visibility, start.elapsed());
    files::write_atomically(&root.join(RESULTS_FILE), &serde_json::to_vec(&results)?)
}

/// Runs the machine check with `teaching_code`, and then grades a student's `code`.
fn grade_code(grader: &Grader, teaching_code: &str, code: &str) -> Result<Grade> {
    grader.check_machine(teaching_code)?;
    Ok(match grader.mark_code(code) {
        Ok(mark) if mark.is_lookup_table() => Grade::Ungraded(LOOKUP_TABLE_REASON.to_owned()),
        Ok(mark) => Grade::Marked(Box::new(mark)),
        Err(error) if error.is::<InconclusiveAnalysis>() => {
            Grade::Ungraded(INCONCLUSIVE_REASON.to_owned())
        }
        Err(error) => return Err(error),
    })
}

/// Runs `task` with `grader`, and cancels it after `timeout`. Returns `None` if it then fails: a
/// task that loses only its search for a line hint still has its result.
fn run_with_timeout<T>(
    grader: &mut Grader,
    timeout: Duration,
    task: impl FnOnce(&Grader) -> Result<T>,
) -> Result<Option<T>> {
    let cancellation = &grader.reset_cancellation_token();
    let (completion_sender, completion) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        scope.spawn(move || {
            if completion.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout) {
                cancellation.cancel();
            }
        });
        let _completion_sender = completion_sender;
        task(grader)
    });
    match result {
        Err(_) if cancellation.is_cancelled() => Ok(None),
        result => result.map(Some),
    }
}
