//! `kata practice`: repeat attempts and interviews.

use std::process::ExitCode;

use anyhow::{Context, Result};
use kata_analysis::{AnalysisDepth, analyze};
use kata_core::{Message, NextStep};
use kata_course::{CheckStatus, Course, Kata};

use crate::practice::{Practice, interview};
use crate::render::{Page, Span, style};
use crate::store::{self, Attempt, AttemptKind, Store};
use crate::{context, history, output, tui};

/// Solve a kata again in a fresh file. Your pass and your solution stay as they are
#[derive(clap::Args)]
#[command(after_help = "An attempt lasts until it passes or you give up, and the same command \
goes on with it.
With no terminal, each run judges the file once.

Examples:
  cargo kata practice
  cargo kata practice n-queens
  cargo kata practice --interview")]
pub struct Arguments {
    /// The kata [default: the one that is most due]
    kata: Option<String>,
    /// A kata without its name or hints, against the clock, with two questions at the end
    #[arg(long, conflicts_with = "kata")]
    interview: bool,
    /// End the attempt that is under way. Its file is kept
    #[arg(long)]
    give_up: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let course = Course::from_current_directory()?;
    let kind = if arguments.interview { AttemptKind::Interview } else { AttemptKind::Practice };
    let named_kata = arguments.kata.as_deref().map(|name| course.find_kata(name)).transpose()?;
    let in_progress = find_practice_in_progress(&course, kind, named_kata);
    if arguments.give_up {
        let practice = in_progress.context("there is no matching attempt in progress")?;
        let end_attempt = |attempt: &mut Attempt| attempt.ended_at = Some(store::get_unix_time());
        let attempt = Store::lock(&course)?.update_attempt(&practice.attempt, end_attempt)?;
        return print_conclusion(&course, &Practice { attempt, ..practice });
    }
    let practice = match (in_progress, named_kata) {
        (Some(practice), _) => practice,
        (None, Some(kata)) => Practice::start(&course, kata, kind)?,
        (None, None) => Practice::start(&course, select_kata(&course, kind)?, kind)?,
    };
    let mut exit_code = ExitCode::SUCCESS;
    if tui::is_supported() {
        tui::run_practice(&course, practice.clone())?;
    } else {
        exit_code = check_once(&course, &practice)?;
    }
    let stored = Attempt::read_all(&course)
        .into_iter()
        .find(|attempt| attempt.number == practice.attempt.number);
    if let Some(attempt) = stored.filter(|attempt| attempt.ended_at.is_some()) {
        return print_conclusion(&course, &Practice { attempt, ..practice });
    }
    let command = practice.resume_command();
    let steps = vec![
        NextStep::Edit(practice.attempt.file_name()),
        NextStep::Then(command.clone()),
        NextStep::Then(format!("or, to end the attempt: {command} --give-up")),
    ];
    let headline = format!("attempt {} is under way", practice.attempt.number);
    let message = Message { steps, ..Message::new(practice.display_name(), headline) };
    output::print_message(
        &course,
        message.with_invocation(context::get_invocation(&course, None)),
        CheckStatus::NotStarted,
    );
    Ok(exit_code)
}

/// Finds the newest unfinished attempt of `kind` whose file exists, at `named_kata` if that is
/// given.
fn find_practice_in_progress(
    course: &Course,
    kind: AttemptKind,
    named_kata: Option<&Kata>,
) -> Option<Practice> {
    Attempt::read_all(course)
        .into_iter()
        .filter(|attempt| attempt.kind == kind && attempt.ended_at.is_none())
        .filter(|attempt| named_kata.is_none_or(|kata| kata.name() == attempt.kata))
        .filter_map(|attempt| Practice::from_attempt(course, attempt).ok())
        .find(|practice| practice.file.is_file())
}

/// Selects the most overdue kata, or for an interview a random one of the five most overdue.
fn select_kata(course: &Course, kind: AttemptKind) -> Result<&Kata> {
    let statuses = context::collect_statuses(course)?;
    let mut passed = history::rank_by_urgency(course, &statuses).into_iter().map(|(kata, _)| kata);
    if kind != AttemptKind::Interview {
        return passed.next().context(
            "no kata is passed yet, so none is due. Name one, or take the course: cargo kata",
        );
    }
    // The choice is random, because `kata list` reveals which kata is first.
    let passed: Vec<&Kata> = passed.filter(|kata| kata.is_interview_problem()).take(5).collect();
    let list_all = || course.katas().iter().filter(|kata| kata.is_interview_problem()).collect();
    let choice = fastrand::choice(if passed.is_empty() { list_all() } else { passed });
    choice.context("this course has no kata that suits an interview")
}

/// Checks the practice file without the watch screen. Prints the statement if the file is the stub.
fn check_once(course: &Course, practice: &Practice) -> Result<ExitCode> {
    let (kata, source) = (&practice.kata, practice.read_source()?);
    if kata.is_stub(&source.text)? {
        Page::default().with_markdown(practice.read_statement(course)?).print(course.root());
        print_line!();
        return Ok(ExitCode::SUCCESS);
    }
    // Not `context::build_client`, whose progress messages would name the kata.
    let client = kata_course::JudgeClient::build(&kata_course::Toolchain::detect(course)?, kata)?;
    let report = analyze(&client, &source, AnalysisDepth::Check)?;
    Store::lock(course)?.record_report(&practice.attempt, kata, &report)?;
    let invocation = context::get_practice_invocation(course, practice);
    output::print_message(
        course,
        practice.build_message(&report)?.with_invocation(invocation),
        report.status(),
    );
    print_line!();
    Ok(output::to_exit_code(report.status()))
}

/// Prints the outcome of an ended attempt. An interview asks its questions first.
fn print_conclusion(course: &Course, practice: &Practice) -> Result<ExitCode> {
    let (kata, attempt) = (&practice.kata, &practice.attempt);
    let mut page = Page::default();
    if practice.is_interview() {
        let questions = interview::select_closing_questions(kata, attempt.number as usize)?;
        for question in &questions {
            Page::default().with_markdown(format!("**{}**", question.text)).print(course.root());
            output::prompt("Answer aloud or type it, then press Enter:");
            print_line!();
        }
        for interview::Question { text, answer } in questions {
            let answer = answer.unwrap_or("This course was handed out without the answer.".into());
            page = page.with_markdown(format!("# {text}\n\n{answer}"));
        }
        page =
            page.with_text(format!("The kata was {}, of the track {}.", kata.name(), kata.track()));
    }
    let outcome = format!("{}: {}.", kata.name(), history::format_outcome(attempt));
    page.with_line(Span::new(
        &outcome,
        if attempt.has_passed { style::SUCCESS } else { style::NOTICE },
    ))
    .with_text(format!("Your attempt is kept in {}", attempt.file_name()))
    .print(course.root());
    Ok(ExitCode::SUCCESS)
}
