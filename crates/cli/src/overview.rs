//! Renders the list of katas and the progress summary.

use std::process::ExitCode;

use anyhow::Result;
use kata_course::progress;
use kata_course::{CheckStatus, Course, Difficulty, Kata};

use crate::context;
use crate::render::{Line, Page, Span, style};

/// The prefix of the selected kata's line.
const CURSOR: &str = "> ";

/// Prints the result of [`format_summary`].
pub fn print_next_step(course: &Course, preferred_kata: Option<&Kata>) -> Result<ExitCode> {
    let statuses = context::collect_statuses(course)?;
    Page::default()
        .with_text(format_summary(course, &statuses, preferred_kata))
        .print(course.root());
    Ok(ExitCode::SUCCESS)
}

/// Formats the number of passed katas and the next step. The next kata is `preferred_kata`, unless
/// that has passed.
pub fn format_summary(
    course: &Course,
    statuses: &[(&Kata, CheckStatus)],
    preferred_kata: Option<&Kata>,
) -> String {
    let is_unpassed = |preferred_kata: &&Kata| {
        statuses.iter().any(|(kata, status)| {
            kata.name() == preferred_kata.name() && *status != CheckStatus::Passed
        })
    };
    progress::format_summary_with_next(
        statuses,
        preferred_kata.filter(is_unpassed).or(context::find_next_kata(course, statuses)),
    )
}

/// Lists the katas by track, with a cursor at `selected_index`. A status of `None` is not known
/// yet.
pub fn render_kata_list(
    statuses: &[(&Kata, Option<CheckStatus>)],
    selected_index: Option<usize>,
) -> Vec<Line> {
    let name_width = statuses.iter().map(|(kata, _)| kata.name().len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (index, &(kata, status)) in statuses.iter().enumerate() {
        if index == 0 || statuses[index - 1].0.track() != kata.track() {
            lines.push(Span::new(kata.track(), style::HEADING).into());
        }
        let is_selected = selected_index == Some(index);
        let (cursor, style) =
            if is_selected { (CURSOR, style::INVERTED) } else { ("  ", style::PLAIN) };
        let name = Span::new(&format!("{cursor}{:name_width$}", kata.name()), style);
        let difficulty = format!("  {:6}  ", kata.difficulty().map_or("", Difficulty::name));
        lines.push(Line {
            hanging_indent: 4,
            is_selected,
            ..vec![name, Span::plain(&difficulty), render_status(status)].into()
        });
    }
    lines
}

/// Renders the colored label of `status`. `None` means that the check is still running.
pub fn render_status(status: Option<CheckStatus>) -> Span {
    Span::new(status.map_or("judging ...", CheckStatus::label), style::for_status(status))
}
