//! Handles key presses.

use anyhow::Result;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use kata_analysis::Report;
use kata_core::{Failure, NextStep};
use kata_course::CheckStatus;

use super::active_file::ActiveFile;
use super::session::{Confirmation, Notice, Session, View};
use super::tasks::{self, Subcommand};
use crate::assistance;
use crate::store::{Store, TRACE_PAGE};

/// Each key's label and description, for the help view.
pub const KEY_DESCRIPTIONS: [(&str, &str); 18] = [
    ("h", "Hints. Press it again for a stronger one"),
    ("e", "Open the file in your editor, at the line that w found if there is one"),
    ("d", "The kata's description"),
    ("t", "Trace your search, on the failing input if there is one"),
    ("T", "Trace our search, step by step"),
    ("v V", "The same two in your browser, as a picture that you can step through"),
    ("w", "Look deeper into your code: why it fails, or a review once it passes"),
    ("s", "Our solution, and why it works"),
    ("n", "The next kata that you have not passed"),
    ("l", "List the katas, and jump to one"),
    ("r", "Judge your file again"),
    ("x", "Reset this kata. Your work is kept"),
    ("u", "Undo this kata's last reset"),
    ("↑ ↓", "Scroll; so do j and k, space and b, Page Up, Page Down, Home and End"),
    ("esc", "Back"),
    ("?", "This page"),
    ("q", "Quit; so does Ctrl-C"),
    ("", "Saving your file needs no key: each save is judged."),
];

/// Matches `q`, Ctrl-C and Ctrl-D.
pub fn is_quit_key(key: KeyEvent) -> bool {
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    key.code == KeyCode::Char('q') || (has_control && matches!(key.code, KeyCode::Char('c' | 'd')))
}

/// Whether `key` opens the editor. The event loop handles that, because it owns the terminal.
pub fn is_edit_key(session: &Session, key: KeyEvent) -> bool {
    key.code == KeyCode::Char('e') && key.modifiers.is_empty() && session.confirmation.is_none()
}

/// Whether the key with this `label` is available for `active_file`.
pub fn is_enabled(active_file: &ActiveFile, label: &str) -> bool {
    label.chars().next().and_then(|key| get_disabled_reason(active_file, key)).is_none()
}

fn get_disabled_reason(active_file: &ActiveFile, key: char) -> Option<&'static str> {
    match key {
        'n' | 'l' | 'x' | 'u' if active_file.practice.is_some() => {
            Some("That key is for the course itself.")
        }
        'h' | 's' | 'w' | 't' | 'T' | 'v' | 'V' if active_file.is_interview() => {
            Some("An interview has no hints.")
        }
        _ => None,
    }
}

/// Performs the action of `key`, or answers the pending confirmation. An error becomes the notice.
pub fn handle_key(session: &mut Session, key: KeyEvent) {
    // Ctrl-S, meant for the editor, must not act as `s` and show the solution.
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return;
    }
    session.notice = None;
    let result = match (session.confirmation.take(), key.code) {
        (Some(Confirmation::Reset), KeyCode::Char('y' | 'Y')) => reset_kata(session),
        (Some(Confirmation::Solution), KeyCode::Char('y' | 'Y')) => show_solution(session),
        (Some(_), _) => Ok(()),
        (None, code) => dispatch_key(session, code),
    };
    if let Err(error) = result {
        session.notice = Some(Notice::Error(error));
    }
}

fn dispatch_key(session: &mut Session, code: KeyCode) -> Result<()> {
    let page_height = session.scroll.visible_row_count.saturating_sub(1).max(1).cast_signed();
    if let Some(reason) =
        code.as_char().and_then(|key| get_disabled_reason(&session.active_file, key))
    {
        session.set_notice(reason);
        return Ok(());
    }
    match code {
        KeyCode::Up | KeyCode::Char('k') => move_by(session, -1),
        KeyCode::Down | KeyCode::Char('j') => move_by(session, 1),
        KeyCode::PageUp | KeyCode::Char('b') => move_by(session, -page_height),
        KeyCode::PageDown | KeyCode::Char(' ') => move_by(session, page_height),
        KeyCode::Home | KeyCode::Char('g') => move_by(session, isize::MIN),
        KeyCode::End | KeyCode::Char('G') => move_by(session, isize::MAX),
        KeyCode::Enter => match session.view {
            View::List { selected_index } => session.open_kata(selected_index),
            _ => move_by(session, 1),
        },
        KeyCode::Esc | KeyCode::Backspace => session.show_view(View::Main),
        KeyCode::Char('?') => toggle_view(session, View::Keys),
        KeyCode::Char('d') => toggle_view(session, View::Statement),
        KeyCode::Char('l') => {
            toggle_view(session, View::List { selected_index: session.kata_index })
        }
        KeyCode::Char('n') => open_next_kata(session),
        KeyCode::Char('h') => show_hints(session)?,
        KeyCode::Char(letter @ ('t' | 'T' | 'v' | 'V')) => start_trace(session, letter),
        KeyCode::Char('w') => start_why_or_review(session),
        KeyCode::Char('s') if session.status() == Some(CheckStatus::Passed) => {
            show_solution(session)?
        }
        KeyCode::Char('s') => {
            session.kata().open_solution()?;
            session.confirmation = Some(Confirmation::Solution);
        }
        KeyCode::Char('r') => {
            session.show_view(View::Main);
            session.start_check();
        }
        KeyCode::Char('x') => session.confirmation = Some(Confirmation::Reset),
        KeyCode::Char('u') => undo_reset(session)?,
        _ => {}
    }
    Ok(())
}

/// Moves the list's selection, or else the scroll position, down by `row_count`.
fn move_by(session: &mut Session, row_count: isize) {
    match &mut session.view {
        View::List { selected_index } => {
            *selected_index =
                selected_index.saturating_add_signed(row_count).min(session.statuses.len() - 1);
        }
        _ => session.scroll.top_row = session.scroll.top_row.saturating_add_signed(row_count),
    }
}

/// Opens `view`, or returns to the main view if it is already open.
fn toggle_view(session: &mut Session, view: View) {
    let is_open = std::mem::discriminant(&session.view) == std::mem::discriminant(&view);
    session.show_view(if is_open { View::Main } else { view });
}

fn open_next_kata(session: &mut Session) {
    let (name, is_passed) = (session.kata().name(), session.status() == Some(CheckStatus::Passed));
    match session.find_next_unpassed() {
        Some(index) => {
            session.open_kata(index);
            if !is_passed {
                session.set_notice(format!("Skipped {name}. To go back, press l."));
            }
        }
        None if is_passed => session.set_notice("Every kata is passed."),
        None => session.set_notice("This is the last kata left."),
    }
}

/// Opens the hints view with the hints already seen, or the first one. If the view is open, reveals
/// one more.
fn show_hints(session: &mut Session) -> Result<()> {
    let hint_count = session.kata().read_hints()?.len();
    anyhow::ensure!(hint_count > 0, "{} has no hints", session.kata().name());
    let seen_count = session.read_hint_count().min(hint_count);
    let revealed_count = match session.view {
        View::Hints { revealed_count } => (revealed_count + 1).min(hint_count),
        _ => seen_count.max(1).min(hint_count),
    };
    session.show_view(View::Hints { revealed_count });
    if revealed_count > seen_count {
        // If the count cannot be stored, it lasts only while this view is open.
        let _ = assistance::reveal_next_hint(session.course, session.kata(), hint_count);
    }
    Ok(())
}

fn show_solution(session: &mut Session) -> Result<()> {
    session.show_view(View::Solution(assistance::render_solution(session.kata())?));
    assistance::record_solution_viewed(
        session.course,
        session.kata(),
        session.status() == Some(CheckStatus::Passed),
    );
    Ok(())
}

/// Runs `kata trace`. An uppercase `key` traces the reference solution, and `v` or `V` produces
/// HTML.
fn start_trace(session: &mut Session, key: char) {
    if key.is_lowercase() && session.status() == Some(CheckStatus::NotStarted) {
        let uppercase_key = key.to_ascii_uppercase();
        session
            .set_notice(format!("You have no code to trace yet. For ours, press {uppercase_key}."));
        return;
    }
    let mut arguments = vec!["trace", session.kata().name()];
    arguments.extend(key.is_uppercase().then_some("--solution"));
    let file = session.active_file.display_path();
    if key.is_lowercase() && session.active_file.practice.is_some() {
        arguments.extend(["--file", &file]);
    }
    let html_file = key.eq_ignore_ascii_case(&'v').then_some(TRACE_PAGE);
    arguments.extend(html_file.into_iter().flat_map(|html_file| ["--html", html_file]));
    if let Some(Failure { input, .. }) = session.report.iter().flatten().find_map(Report::failure) {
        arguments.extend(input.starts_with('-').then_some("--"));
        arguments.push(input);
    }
    let subcommand = Subcommand::new(&arguments, html_file);
    session.show_task_output(subcommand.to_command_line(), move |job, active_file| {
        subcommand.run(job, &active_file.kata)
    });
}

fn start_why_or_review(session: &mut Session) {
    let (command, task): (_, fn(&_, &_) -> _) = match session.status() {
        Some(CheckStatus::Passed) => ("review", tasks::run_review),
        Some(CheckStatus::Failed | CheckStatus::CompileError) => ("why", tasks::run_why),
        _ => return session.set_notice("This key is for code that has been judged."),
    };
    let invocation = session.active_file.get_invocation(session.course);
    let command = NextStep::file_command(command, &[]).render(session.kata().name(), &invocation);
    session.show_task_output(command, task);
}

fn reset_kata(session: &mut Session) -> Result<()> {
    let replaced = Store::lock(session.course)?.reset(&[session.kata()])?;
    session.open_kata(session.kata_index);
    session.set_notice(match replaced.first().and_then(|file| file.backup_path.as_ref()) {
        Some(backup_path) => format!("Your work is kept in {backup_path}. To undo, press u."),
        None => "The file held no work of yours.".into(),
    });
    Ok(())
}

fn undo_reset(session: &mut Session) -> Result<()> {
    let replaced = Store::lock(session.course)?.undo_reset(&[session.kata()])?;
    let Some(file) = replaced.first() else {
        session.set_notice("There is no reset of this kata to undo.");
        return Ok(());
    };
    session.open_kata(session.kata_index);
    let backup_note = file
        .backup_path
        .as_ref()
        .map(|backup_path| format!(" What it replaced is kept in {backup_path}."));
    session.set_notice(format!("Your work is back.{}", backup_note.unwrap_or_default()));
    Ok(())
}
