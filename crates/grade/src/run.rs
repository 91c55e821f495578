//! One grading run. It appends to the history, and then derives every report from the history, the
//! settings and the suites alone.

mod download_checks;
mod gradebook_marks;
mod import;
mod kata_selection;
mod student_import;
mod summary;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};
use kata_course::Kata;

pub use self::summary::RunSummary;
use crate::config::{GradingConfig, GradingRequest};
use crate::grader::Grader;
use crate::history::History;
use crate::mark::{Grade, GradeStatus};
use crate::outputs::{
    CLASS_PAGE, GRADEBOOK_FILE, GRADES_FILE, JUNIT_FILE, MISTAKES_PAGE, OutputDirectory,
};
use crate::page_names::PageNames;
use crate::parallel;
use crate::report::{ReportContext, ReportWriter, StudentRow, get_feedback_path};
use crate::review::{Remedy, Review, ReviewItem};
use crate::roster::{Roster, RosterEntry};
use crate::score::Score;
use crate::store::Store;
use crate::submission::FileClassifier;
use crate::work::StudentWork;

/// What a run tells its caller while it works.
pub enum Progress<'a> {
    /// The options were valid, the machine works, and the import is stored.
    Started,
    /// A student's row, the number of students graded so far, and the total number.
    Graded(&'a StudentRow, usize, usize),
}

/// Imports the submissions of `request`, grades the whole class, and writes the reports to
/// `output_directory`. An error from `on_progress` stops the run, and the next one resumes it.
pub fn grade_class(
    config: &GradingConfig,
    request: &GradingRequest,
    output_directory: &Path,
    on_progress: impl FnMut(Progress) -> Result<()>,
) -> Result<RunSummary> {
    let build_graders =
        |katas: &[&Kata], seed| config.build_graders(katas, seed, &request.settings);
    grade_class_with(config, request, output_directory, build_graders, on_progress)
}

/// Like [`grade_class`], with graders from `get_graders`, which takes the katas and the seed.
pub fn grade_class_with<Graders: AsRef<[Grader]>>(
    config: &GradingConfig,
    request: &GradingRequest,
    output_directory: &Path,
    get_graders: impl FnOnce(&[&Kata], u64) -> Result<Graders>,
    mut on_progress: impl FnMut(Progress) -> Result<()>,
) -> Result<RunSummary> {
    let (store, settings) = (Store::new(output_directory), &request.settings);
    ensure!(
        request.submissions.is_some() || History::open(&store)?.has_uploads(),
        "{} has no stored submissions. Name the submissions of the whole class",
        output_directory.display()
    );
    let _lock = store.lock()?;
    let mut outputs = OutputDirectory::open(output_directory, &store)?;
    require_replaceable_reports(config, request, &outputs)?;
    let mut history = History::open(&store)?;
    let import_message = import::import_submissions(config, request, &mut history, &store)?;

    let roster = Roster::build(&history, settings, request.gradebook.as_ref())?;
    let students = roster.list_students();
    let replaced_rows = gradebook_marks::find_replaced_rows(&request.replaced_marks, &roster)?;
    let mut page_names = PageNames::load(&store)?;
    let file_stems =
        Vec::from_iter(students.iter().map(|entry| page_names.claim_file_stem(&entry.spellings)));
    file_stems.iter().try_for_each(|stem| outputs.require_replaceable(&get_feedback_path(stem)))?;
    let selection = kata_selection::select_katas(config, settings, &history, &students, &store)?;

    outputs.create_log()?;
    let seed = store.choose_seed(config.seed)?;
    let graders = get_graders(&selection.katas, seed)?;
    let graders = graders.as_ref();
    history.save(&store)?;
    store.save_seed(seed)?;
    page_names.save(&store)?;
    on_progress(Progress::Started)?;

    let context = ReportContext {
        graders,
        seed,
        sandbox_name: config.grader_options.sandbox.as_ref().map(|sandbox| sandbox.name()),
        book_url: config.book_url.as_deref(),
        platform: history.find_platform(),
        partial_credit: settings.partial_credit,
    };
    let mut writer = ReportWriter::new(&mut outputs, context, request.exports_code)?;
    let (mut marked_count, mut passed_count) = (0, 0);
    grade_students(config, request, &students, graders, &store, |index, work, results| {
        let marked = results.iter().map(|(_, score)| score).filter(|score| score.points.is_ok());
        marked_count += marked.clone().count();
        passed_count += marked.filter(|score| score.status == GradeStatus::Passed).count();
        let row = writer.add_student(students[index], &file_stems[index], work, results)?;
        on_progress(Progress::Graded(row, index + 1, students.len()))
    })?;

    let katas = Vec::from_iter(selection.katas.iter().map(|kata| kata.name().to_owned()));
    let mut reviews = [roster.reviews.clone(), review_unused_overrides(&students, &katas)].concat();
    let mut notes = Vec::from_iter(selection.note.into_iter().chain(history.list_notes()));
    let mut gradebook_text = None;
    if let Some(gradebook) = &request.gradebook {
        let totals = students.iter().copied().zip(writer.list_totals());
        let marks = gradebook_marks::fill_gradebook(
            gradebook,
            totals,
            context.max_points(),
            replaced_rows.as_deref(),
            &roster,
            &store,
        )?;
        notes.extend(marks.notes);
        reviews.extend(marks.reviews);
        gradebook_text = Some(marks.text);
    }
    reviews.extend(writer.list_reviews());
    let flag_count = writer.count_flags();
    writer.finish(&reviews, &notes, gradebook_text.as_deref())?;
    outputs.remove_stale_files()?;
    Ok(RunSummary {
        katas,
        seed,
        student_count: students.len(),
        marked_count,
        passed_count,
        cache_hit_count: store.cache_hit_count(),
        flag_count,
        platform: context.platform,
        notes: import_message.into_iter().chain(notes).chain(outputs.describe_backups()).collect(),
        has_gradebook: request.gradebook.is_some(),
        reviews,
    })
}

/// Grades `students` in parallel, and passes each one's index, work and results to `on_student`, in
/// order. A student's files are loaded lazily, and dropped after that call.
fn grade_students(
    config: &GradingConfig,
    request: &GradingRequest,
    students: &[&RosterEntry],
    graders: &[Grader],
    store: &Store,
    mut on_student: impl FnMut(usize, &StudentWork, &[(Grade, Score)]) -> Result<()>,
) -> Result<()> {
    let katas = Vec::from_iter(graders.iter().map(Grader::kata));
    let kata_names = Vec::from_iter(katas.iter().map(|kata| kata.name()));
    let classifier = FileClassifier::new(config.toolchain.course(), &katas)?;
    let late_policy = request.settings.late_policy;
    let jobs = students.iter().enumerate().flat_map(|(student_index, entry)| {
        match StudentWork::select(entry, &kata_names, late_policy, &classifier, store).map(Arc::new)
        {
            Ok(work) => {
                Vec::from_fn(graders.len(), |index| Ok((student_index, Arc::clone(&work), index)))
            }
            Err(error) => vec![Err(error)],
        }
    });
    let run_job = |job: Result<(usize, Arc<StudentWork>, usize)>| {
        let (student_index, work, kata_index) = job?;
        let (grader, kata_work) = (&graders[kata_index], &work.katas[kata_index]);
        let grade =
            grader.grade_solution(kata_work.file.as_ref().map(|file| &file.solution), Some(store));
        let score = Score::compute_adjusted(
            grader,
            &grade,
            kata_work,
            students[student_index],
            late_policy,
        );
        anyhow::Ok((student_index, work, (grade, score)))
    };
    let mut results = Vec::new();
    parallel::map_in_order(jobs, config.thread_count, run_job, |finished| {
        let (student_index, work, result) = finished?;
        results.push(result);
        if results.len() == graders.len() {
            on_student(student_index, &work, &results)?;
            results.clear();
        }
        Ok(())
    })
}

/// Fails, before anything is written, if a class-wide report would replace one of the user's files.
fn require_replaceable_reports(
    config: &GradingConfig,
    request: &GradingRequest,
    outputs: &OutputDirectory,
) -> Result<()> {
    let names = [GRADES_FILE, CLASS_PAGE, JUNIT_FILE].into_iter();
    let names = names.chain(config.book_url.is_none().then_some(MISTAKES_PAGE));
    for name in names.chain(request.gradebook.is_some().then_some(GRADEBOOK_FILE)) {
        if let Some(gradebook) = &request.gradebook {
            outputs.require_distinct(name, gradebook.path())?;
        }
        outputs.require_replaceable(name)?;
    }
    Ok(())
}

/// A review for each override of a kata that is not among `katas`.
fn review_unused_overrides(students: &[&RosterEntry], katas: &[String]) -> Vec<ReviewItem> {
    let mut reviews = Vec::new();
    for entry in students {
        for kata in entry.settings.overrides.keys().filter(|kata| !katas.contains(kata)) {
            let reason = format!("The settings override {kata}, which is not graded.");
            let remedy =
                Remedy::from_command("To grade it", &format!("--katas {},{kata}", katas.join(",")));
            reviews.push(ReviewItem {
                subject: entry.format_label(),
                review: Review::new(reason, [remedy]),
            });
        }
    }
    reviews
}
