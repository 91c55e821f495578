//! Console output, prompts and exit codes. A closed pipe is never an error.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use kata_core::Message;
use kata_course::{CheckStatus, Course};

use crate::render::{Page, style};

/// The exit code of a command that could not run. A failing solution gives 1.
pub const ERROR_EXIT_CODE: u8 = 2;
/// Suppresses [`announce_slow_step`]. It is set for a subprocess whose output is shown only after
/// it exits.
pub const NO_PROGRESS_ENV_VAR: &str = "KATA_INTERNAL_UNWATCHED";

/// Like `println!`, but ignores write errors such as a closed pipe.
macro_rules! print_line {
    ($($argument:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stdout(), $($argument)*);
    }};
}

/// Prints `message` to stdout. On a terminal it is wrapped to fit and has links, and `status`
/// selects the headline's color.
pub fn print_message(course: &Course, message: Message, status: CheckStatus) {
    if io::stdout().is_terminal() {
        Page::default().with_message(message, style::for_status(Some(status))).print(course.root());
    } else {
        print_line!("{message}");
    }
}

/// Prints `value` to stdout as one line of JSON, with the keys of each object sorted.
pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    print_line!("{}", serde_json::to_value(value)?);
    Ok(())
}

/// Returns success only for a passing solution.
pub fn to_exit_code(status: CheckStatus) -> ExitCode {
    if status == CheckStatus::Passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints the error in `result`, if there is one, and returns the exit code for `main`.
pub fn report_error(result: anyhow::Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        print_note(&format!("error: {error:#}"));
        ExitCode::from(ERROR_EXIT_CODE)
    })
}

/// Prints a line to stderr, so that stdout contains only the command's result.
pub fn print_note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Prints `question` to stderr and reads one line from stdin. Returns an empty string at end of
/// input.
pub fn prompt(question: &str) -> String {
    let _ = write!(io::stderr(), "{question} ");
    let mut answer = String::new();
    let _ = io::stdin().lock().take(1 << 16).read_line(&mut answer);
    if !answer.ends_with('\n') {
        print_note("");
    }
    answer.trim().to_owned()
}

/// Prints the `description` of a long-running step to stderr.
pub fn announce_slow_step(description: &str) {
    if std::env::var_os(NO_PROGRESS_ENV_VAR).is_none() {
        print_note(&format!("{description} ..."));
    }
}

/// Opens the file at the absolute `path` in the default browser, or prints a note if that fails.
pub fn open_in_browser(path: &Path) {
    if open::that_detached(path).is_err() {
        print_note("No browser could be started, so open that file yourself.");
    }
}
