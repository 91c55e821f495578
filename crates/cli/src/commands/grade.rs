//! `kata grade`: grades a class, or packs or runs a Gradescope autograder.

mod course;
mod stored_options;
mod summary;

use std::mem;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use crate::output;
use anyhow::{Context, Result, anyhow, bail, ensure};
use kata_bundle::{Bundle, Selection, install};
use kata_core::text::{WIDTH, count, indent, wrap};
use kata_course::{Course, Kata, Sandbox, Toolchain, files};
use kata_grade::gradescope::{self, AutograderOptions, Visibility};
use kata_grade::{
    Gradebook, GraderOptions, GradingConfig, GradingRequest, History, Points, Progress, Settings,
    Store,
};

use self::course::select_course;
use self::stored_options::StoredOptions;

const AUTOGRADER_ZIP: &str = "autograder.zip";

#[derive(clap::Args)]
#[command(
    after_help = "It writes grades.csv, report.html, junit.xml and a page for each student in feedback/.
DIR remembers the class and the options, and judges only what is new. docs/grading.md has the rest.

Examples:
  kata grade submissions.zip --out grades --katas subsets,n-queens
  kata grade --out grades --gradebook export.csv --column \"Week 3\"
  kata grade late/ada.zip --out grades --student ada
  kata grade --gradescope --katas subsets,n-queens"
)]
pub struct Arguments {
    /// A platform's bulk download, or a directory with a directory, a ZIP or .rs files for each student
    #[arg(requires = "out")]
    submissions: Option<PathBuf>,
    /// The output directory for the reports
    #[arg(long, value_name = "DIR", required_unless_present_any = ["gradescope", "autograder"])]
    out: Option<PathBuf>,
    /// Import only this student's work, and keep the rest of the class
    #[arg(long, value_name = "NAME|ID", requires = "submissions")]
    student: Option<String>,
    #[command(flatten)]
    stored_options: StoredOptions,
    /// The seed of the extra inputs [default: a new one, which DIR remembers]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Replace marks in the gradebook that this directory did not write: all, or one student's
    #[arg(long, value_name = "NAME|ID", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    replace_marks: Vec<String>,
    /// Start the class and the options again. DIR keeps the earlier submissions, which no longer count
    #[arg(long, requires = "submissions", conflicts_with = "student")]
    afresh: bool,
    /// Grade with this course of your own. Its code runs with your privileges [default: the one in this program]
    #[arg(long, value_name = "DIR")]
    course: Option<PathBuf>,
    /// Run students' code with your privileges: it can then read and change your files, and use the network
    #[arg(long)]
    no_sandbox: bool,
    /// Stop if there is no sandbox. This is the default
    #[arg(long, conflicts_with = "no_sandbox")]
    require_sandbox: bool,
    /// Write autograder.zip for Gradescope, in DIR or here
    #[arg(long, conflicts_with_all = ["submissions", "book", "gradebook", "replace_marks", "export_code"])]
    gradescope: bool,
    /// The assignment's time limit on Gradescope [default: 10]
    #[arg(long, value_name = "MINUTES", requires = "gradescope")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=40))]
    time_limit: Option<u64>,
    /// When Gradescope shows points and hidden inputs: visible, after_due_date or after_published [default: after_due_date]
    #[arg(long, value_name = "WHEN", requires = "gradescope")]
    visibility: Option<Visibility>,
    /// What that ZIP's script runs, with Gradescope's directories under ROOT
    #[arg(long, value_name = "ROOT", hide = true, exclusive = true)]
    autograder: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    if let Some(submissions) = &arguments.submissions {
        ensure!(submissions.exists(), "there is no directory or file {}", submissions.display());
    }
    let packed_course = arguments.autograder.as_ref().map(|root| root.join("source/course"));
    let named_course = packed_course.as_deref().or(arguments.course.as_deref());
    let output_directory = arguments.out.as_deref().unwrap_or(Path::new("."));
    let history = History::open(&Store::new(output_directory))?;
    let submissions = history.list_paths().chain(arguments.submissions.clone());
    let course = select_course(named_course, submissions)?;
    let mut toolchain = Toolchain::detect(&course)?;
    toolchain.on_slow_step = output::announce_slow_step;
    match &arguments.autograder {
        Some(root) => gradescope::run_autograder(root, &toolchain, || {
            Sandbox::with_unprivileged_user(&toolchain).or_else(|_| require_sandbox(&toolchain))
        })?,
        None if arguments.gradescope => {
            write_autograder_zip(arguments, &toolchain, output_directory)?
        }
        None => grade_submissions(arguments, &toolchain, output_directory, history.has_uploads())?,
    }
    Ok(ExitCode::SUCCESS)
}

/// The configuration for `options`, with no sandbox yet.
fn build_config<'a>(
    options: &StoredOptions,
    seed: Option<u64>,
    toolchain: &'a Toolchain,
) -> Result<GradingConfig<'a>> {
    let core_count = std::thread::available_parallelism().map_or(1, NonZero::get);
    let weights = options.weights.unwrap_or_default();
    Ok(GradingConfig {
        toolchain,
        katas: find_katas(toolchain.course(), &options.katas)?,
        seed,
        grader_options: GraderOptions {
            weights,
            sandbox: None,
            finds_line_hints: options.why == Some(true),
        },
        thread_count: options.jobs.map_or(core_count, |jobs| jobs.get().into()),
        book_url: options.book.clone(),
    })
}

/// The katas named in `names`, in course order and without duplicates.
fn find_katas<'a>(course: &'a Course, names: &[String]) -> Result<Vec<&'a Kata>> {
    let names = names.iter().map(|name| Ok(course.find_kata(name.trim())?.name()));
    let names = names.collect::<Result<Vec<_>>>()?;
    Ok(course.katas().iter().filter(|kata| names.contains(&kata.name())).collect())
}

/// Reads the file that `--settings` names, or else the one in `output_directory` if it exists.
fn read_settings(
    options: &StoredOptions,
    output_directory: Option<&Path>,
    course: &Course,
) -> Result<Settings> {
    let default_file = output_directory
        .map(|directory| directory.join(Settings::FILE_NAME))
        .filter(|file| file.exists());
    let file = options.settings.clone().or(default_file);
    file.map_or_else(|| Ok(Settings::default()), |file| Settings::read(&file, course))
}

fn require_sandbox(toolchain: &Toolchain) -> Result<Sandbox> {
    let sandbox = Sandbox::detect(toolchain).map_err(|cause| {
        let remedy = format!(
            "{} To run students' code with your privileges instead, add --no-sandbox.",
            Sandbox::INSTALL_HINT
        );
        let (cause, remedy) = (indent(&format!("{cause:#}"), 2), wrap(&remedy, WIDTH));
        anyhow!("there is no sandbox, so nothing was graded:\n\n{cause}\n\n{remedy}")
    })?;
    if let Some(error) = sandbox.bubblewrap_error() {
        output::print_note(&format!("note: the sandbox is Landlock, since {error}"));
    }
    Ok(sandbox)
}

/// `has_class` is whether `output_directory` has stored submissions.
fn grade_submissions(
    arguments: &Arguments,
    toolchain: &Toolchain,
    output_directory: &Path,
    has_class: bool,
) -> Result<()> {
    let (store, course) = (Store::new(output_directory), toolchain.course());
    let previous =
        if arguments.afresh { StoredOptions::default() } else { StoredOptions::load(&store)? };
    let mut given = arguments.stored_options.clone();
    let is_regrade = arguments.student.is_some() && has_class;
    let student_katas = if is_regrade { mem::take(&mut given.katas) } else { Vec::new() };
    let options =
        given.merge_with_previous(previous.clone(), arguments.course.as_deref(), course)?;
    if is_regrade {
        let stored_seed = store.load_seed()?;
        let has_new_seed = arguments.seed.is_some_and(|seed| Some(seed) != stored_seed);
        if let Some(option) =
            options.find_class_wide_change(&previous).or(has_new_seed.then_some("--seed"))
        {
            bail!(
                "{option} would change the whole class, so it cannot change together with --student. Give it in a run of its own"
            );
        }
    }
    let mut config = build_config(&options, arguments.seed, toolchain)?;
    let mut request = GradingRequest {
        submissions: arguments.submissions.as_deref(),
        student: arguments.student.as_deref(),
        student_katas: find_katas(course, &student_katas)?
            .iter()
            .map(|kata| kata.name().into())
            .collect(),
        replaces_class: arguments.afresh,
        settings: read_settings(&options, Some(output_directory), course)?,
        gradebook: None,
        replaced_marks: arguments.replace_marks.clone(),
        exports_code: options.export_code == Some(true),
    };
    if let Some(export) = &options.gradebook {
        let column = options.column.as_ref().context("--gradebook needs --column TITLE")?;
        request.gradebook = Some(Gradebook::read(export, column, options.out_of)?);
    }
    ensure!(
        request.gradebook.is_some() || request.replaced_marks.is_empty(),
        "--replace-marks needs --gradebook EXPORT.csv"
    );
    config.grader_options.sandbox =
        (!arguments.no_sandbox).then(|| require_sandbox(toolchain)).transpose()?;

    let run_summary = kata_grade::grade_class(&config, &request, output_directory, |progress| {
        match progress {
            Progress::Started => options.save(&store)?,
            Progress::Graded(row, graded_count, student_count) => {
                summary::print_progress(row, graded_count, student_count)
            }
        }
        Ok(())
    })?;
    let settings_file = options.settings.unwrap_or(output_directory.join(Settings::FILE_NAME));
    summary::print_summary(&run_summary, output_directory, &settings_file, request.exports_code);
    Ok(())
}

fn write_autograder_zip(
    arguments: &Arguments,
    toolchain: &Toolchain,
    output_directory: &Path,
) -> Result<()> {
    let zip = output_directory.join(AUTOGRADER_ZIP);
    let expected = "a ZIP from `kata grade --gradescope`";
    files::require_replaceable(&zip, expected, gradescope::is_packed_archive)?;
    let mut config = build_config(&arguments.stored_options, arguments.seed, toolchain)?;
    if config.katas.is_empty() {
        config.katas = toolchain.course().katas().iter().collect();
    }
    let defaults = AutograderOptions::default();
    let autograder_options = AutograderOptions {
        time_limit: arguments.time_limit.map_or(defaults.time_limit, Duration::from_mins),
        visibility: arguments.visibility.unwrap_or(defaults.visibility),
        settings: read_settings(
            &arguments.stored_options,
            arguments.out.as_deref(),
            toolchain.course(),
        )?,
        disables_sandbox: arguments.no_sandbox,
    };
    if autograder_options.settings.has_late_policy_or_students() {
        output::print_note(
            "warning: the autograder takes no deadline or override. Set those on Gradescope.",
        );
    }
    let katas = config.katas.iter().map(|kata| kata.name().to_owned()).collect();
    let handout = toolchain.create_scratch_directory()?;
    install(&Bundle::embedded(), &Selection { katas, without_solutions: true }, handout.path())
        .context("cannot pack the course. For katas of your own, run this as: cargo kata grade")?;
    let seed = config.seed.unwrap_or_else(Store::generate_seed);
    let packed = gradescope::pack_autograder(
        &autograder_options,
        &config,
        seed,
        &Course::open(handout.path())?,
    )?;
    files::write_atomically(&zip, &packed)?;
    print_line!(
        "Wrote {}: {}, with seed {seed}.\nUpload it to a programming assignment worth {} points.",
        zip.display(),
        count(config.katas.len(), "kata"),
        config
            .katas
            .iter()
            .map(|kata| autograder_options.settings.get_max_points(kata.name()))
            .sum::<Points>(),
    );
    Ok(())
}
