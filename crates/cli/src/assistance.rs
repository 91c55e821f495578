//! Renders hints and solutions, and records which of them the learner has seen.

use anyhow::Result;
use kata_course::{Course, Kata, TEACHING_APPROACH, files};

use crate::render::{Page, Span, style};
use crate::store::{Assistance, Attempt, AttemptKind, Store};

/// Increments the number of revealed hints, up to `max_count`, and returns the new number.
pub fn reveal_next_hint(course: &Course, kata: &Kata, max_count: usize) -> Result<usize> {
    let increment = |assistance: &mut Assistance| {
        assistance.hint_count = assistance.hint_count.saturating_add(1).min(max_count)
    };
    Ok(Store::lock(course)?.update_assistance(kata, increment)?.hint_count)
}

/// Renders one of `hints`. `number` counts from 1.
pub fn render_hint(kata: &Kata, hints: &[String], number: usize) -> Page {
    let (name, total, hint) = (kata.name(), hints.len(), &hints[number - 1]);
    Page::default().with_markdown(format!("# Hint {number} of {total} for {name}\n\n{hint}"))
}

/// Records that the solution was shown, which shortens the kata's repetition interval. Does nothing
/// if the kata `has_passed` and no practice is in progress.
pub fn record_solution_viewed(course: &Course, kata: &Kata, has_passed: bool) {
    if !has_passed || Attempt::find_in_progress(course, kata, AttemptKind::Practice).is_some() {
        // Errors are ignored, so that a read-only course can show its solutions.
        let record = |store: Store| {
            store.update_assistance(kata, |assistance| assistance.saw_solution = true)
        };
        let _ = Store::lock(course).and_then(record);
    }
}

/// Renders the teaching solution, its explanation, and the commands that show the other approaches.
pub fn render_solution(kata: &Kata) -> Result<Page> {
    let solution = kata.open_solution()?;
    let explanation = files::read_text(&solution.directory().join("README.md"))?;
    let page = render_approach(kata, TEACHING_APPROACH)?.with_markdown(explanation);
    let format_command = |approach| format!("\n  cargo kata solution {} {approach}", kata.name());
    let other_commands: String =
        solution.list_approaches()?.iter().skip(1).map(format_command).collect();
    Ok(if other_commands.is_empty() {
        page
    } else {
        page.with_text(format!("The other approaches:{other_commands}"))
    })
}

/// Renders the source code of `approach` below its path.
pub fn render_approach(kata: &Kata, approach: &str) -> Result<Page> {
    let source = kata.open_solution()?.read_approach(approach)?;
    let path_comment = vec![Span::new("// ", style::DIM), Span::path(&source.name)];
    Ok(Page::default().with_line(path_comment).with_code(source.text))
}
