//! What the grader does not know, and the settings and commands that settle it.

use kata_core::shell_quote;

/// Why a cell has no mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub reason: String,
    /// Any one of them settles it.
    pub remedies: Vec<Remedy>,
}

/// One way to settle a [`Review`]. Words in capitals stand for what the instructor fills in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    /// When it applies, such as `To set the points`.
    pub purpose: String,
    action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Action {
    /// The arguments of `kata grade`, without `--out`.
    Command(String),
    /// Lines of the settings file.
    Setting(String),
}

/// A [`Review`] with what it concerns, as the terminal and the class report list it.
#[derive(Clone, Debug)]
pub struct ReviewItem {
    /// A student with the katas concerned, or an input such as the gradebook.
    pub subject: String,
    pub review: Review,
}

impl Review {
    pub(crate) fn new(reason: impl Into<String>, remedies: impl Into<Vec<Remedy>>) -> Self {
        Self { reason: reason.into(), remedies: remedies.into() }
    }
}

impl Remedy {
    pub(crate) fn from_command(purpose: &str, arguments: &str) -> Self {
        Self { purpose: purpose.to_owned(), action: Action::Command(arguments.to_owned()) }
    }

    /// `line` in the settings, under `header`. TOML forbids a second table with the same header.
    pub(crate) fn from_setting(purpose: &str, header: &str, has_table: bool, line: &str) -> Self {
        let (purpose, text) = match has_table {
            true => (format!("{purpose}, put this in the table {header}"), line.to_owned()),
            false => (format!("{purpose}, put this in the settings"), format!("{header}\n{line}")),
        };
        Self { purpose, action: Action::Setting(text) }
    }

    /// Another header for the table that the review is about, for the student whom `query` resolves to.
    pub(crate) fn from_table_renaming(query: &str) -> Self {
        let action = Action::Setting(format_student_header(query));
        Self { purpose: "To apply it, change its header to".to_owned(), action }
    }

    /// The import of `path` for the student whom `query` resolves to.
    pub(crate) fn from_student_import(purpose: &str, query: &str, path: &str) -> Self {
        let separator = if query.starts_with('-') { '=' } else { ' ' };
        Self::from_command(purpose, &format!("{path} --student{separator}{}", shell_quote(query)))
    }

    /// The text to type. `command` is `kata grade --out DIR`, as the instructor invokes it.
    pub fn format_action(&self, command: &str) -> String {
        match &self.action {
            Action::Command(arguments) => format!("{command} {arguments}").trim_end().to_owned(),
            Action::Setting(lines) => lines.clone(),
        }
    }
}

/// The header of the table for the student whom `key` resolves to.
pub(crate) fn format_student_header(key: &str) -> String {
    format!("[students.{}]", quote_toml(key))
}

/// `text` as a TOML basic string, whose escapes include those of JSON.
pub(crate) fn quote_toml(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}
