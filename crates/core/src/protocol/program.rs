//! The cases and results of a standalone program, which belongs to no kata.

use serde::{Deserialize, Serialize};

use crate::RichText;
use crate::text::{clip, first_lines};

const MAX_EXCERPT_LINES: usize = 7;
const EXCERPT_WIDTH: usize = 72;
/// The characters of one line that are kept, before the line is split at [`EXCERPT_WIDTH`].
const MAX_LINE_LENGTH: usize = 3 * EXCERPT_WIDTH;

/// What a [`ProgramCase`] printed or returned, or the message of the assertion that failed.
pub type ProgramResult = Result<String, String>;

/// One entry point of a standalone program: a test, a call or `main`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgramCase {
    /// The argument that selects this case in the program's harness.
    pub index: usize,
    /// The case as a message names it.
    pub label: String,
    /// Whether the result is what the case prints, instead of the `{:?}` of what it returns.
    pub is_printed: bool,
    /// The expected result. `None` accepts any result.
    pub expected: Option<String>,
}

impl ProgramCase {
    /// The environment variable that names the JSON file with the server's `Vec<ProgramCase>`.
    pub const FILE_ENV_VAR: &str = "KATA_INTERNAL_RUNS";

    /// An excerpt of `result`, under a caption that says how it was produced.
    pub fn describe_result(&self, result: &ProgramResult) -> RichText {
        match result {
            Ok(output) if self.is_printed => format_excerpt("It prints:", output),
            Ok(value) => format_excerpt("It returns:", value),
            Err(message) => format_excerpt("An assertion fails:", message),
        }
    }

    /// An excerpt of the expected result under its caption; empty if any result is accepted.
    pub fn describe_expectation(&self) -> RichText {
        let describe = |expected| format_excerpt("You expect:", expected);
        self.expected.as_deref().map(describe).unwrap_or_default()
    }
}

/// Splits long lines, because a drawing's rows are clipped and a difference may be at the end.
fn format_excerpt(caption: &str, text: &str) -> RichText {
    let rows = text.trim_end().lines().flat_map(|line| {
        let characters: Vec<char> = clip(line, MAX_LINE_LENGTH).chars().collect();
        characters.chunks(EXCERPT_WIDTH).map(String::from_iter).collect::<Vec<_>>()
    });
    let rows = rows.collect::<Vec<_>>().join("\n");
    let drawing = first_lines(if rows.is_empty() { "(nothing)" } else { &rows }, MAX_EXCERPT_LINES);
    RichText::default().with_captioned_drawing(caption, &drawing)
}
