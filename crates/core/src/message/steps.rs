//! Suggested next steps, rendered relative to the user's working directory.

use std::env;
use std::path::Path;

use crate::Cause;

/// Something to run, read or edit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum NextStep {
    /// A command of `kata` on the message's subject. `arguments` are already shell-quoted, and
    /// `takes_file` says whether it gets the `--file` of the [`Invocation`].
    Kata { command: String, arguments: Vec<String>, takes_file: bool },
    /// A page, relative to the course root. It may end in `#section`.
    Read(String),
    /// A file, relative to the course root.
    Edit(String),
    /// Any other command, to be run after the steps above it.
    Then(String),
    /// A complete command line.
    Run(String),
}

impl NextStep {
    /// `cargo kata COMMAND KATA`.
    pub fn kata_command(command: &str) -> Self {
        Self::Kata { command: command.into(), arguments: Vec::new(), takes_file: false }
    }

    /// `cargo kata COMMAND KATA ARGUMENTS`, on the same file as the current command.
    pub fn file_command(command: &str, arguments: &[&str]) -> Self {
        let arguments = arguments.iter().map(|&argument| argument.into()).collect();
        Self::Kata { command: command.into(), arguments, takes_file: true }
    }

    /// A step to read about each distinct family in `causes`.
    pub fn from_causes(causes: &[Cause]) -> Vec<Self> {
        let mut pages = Vec::new();
        for cause in causes {
            let page = Self::Read(format!("docs/mistakes.md#{}", cause.family.name()));
            if !pages.contains(&page) {
                pages.push(page);
            }
        }
        pages
    }

    pub(super) fn to_start_kata(kata: &str) -> Vec<Self> {
        vec![
            Self::Read(format!("exercises/{kata}/README.md")),
            Self::Edit(format!("exercises/{kata}/src/lib.rs")),
            Self::Then(format!("cargo test -p {kata}")),
        ]
    }

    /// The label that the step is listed under.
    pub fn label(&self) -> &'static str {
        match self {
            Self::Kata { .. } | Self::Run(_) => "next",
            Self::Read(_) => "read",
            Self::Edit(_) => "edit",
            Self::Then(_) => "then",
        }
    }

    /// The command for `kata`, or the path, as it must be typed in the shell of `invocation`.
    pub fn render(&self, kata: &str, invocation: &Invocation) -> String {
        match self {
            Self::Kata { command, arguments, takes_file } => {
                let mut parts = vec![format!("cargo kata {command} {kata}")];
                let file = invocation.file.iter().filter(|_| *takes_file);
                parts.extend(file.map(|file| format!("--file {}", shell_quote(file))));
                [parts.as_slice(), arguments].concat().join(" ")
            }
            Self::Read(path) | Self::Edit(path) => "../".repeat(invocation.depth) + path,
            Self::Then(command) | Self::Run(command) => command.clone(),
        }
    }
}

/// The directory and the file of a command. The default is the course root and the learner's file.
#[derive(Clone, Debug, Default)]
pub struct Invocation {
    /// The depth of the working directory below the course root.
    pub depth: usize,
    /// The value of `--file`.
    pub file: Option<String>,
}

impl Invocation {
    /// An invocation in `directory` of the course at `root`.
    pub fn from_directory(directory: &Path, root: &Path) -> Self {
        let canonical = directory.canonicalize().ok().zip(root.canonicalize().ok());
        let depth = canonical
            .and_then(|(directory, root)| Some(directory.strip_prefix(root).ok()?.iter().count()));
        Self { depth: depth.unwrap_or(0), file: None }
    }

    /// The invocation of `cargo test` in the course at `root`. Cargo changes the working directory
    /// of a test, but not `PWD`.
    pub fn from_shell(root: &Path) -> Self {
        env::var_os("PWD").map_or_else(Self::default, |directory| {
            Self::from_directory(Path::new(&directory), root)
        })
    }
}

/// Quotes `text` as one argument; with double quotes if possible, since every shell supports them.
pub fn shell_quote(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "./_".contains(c)) {
        text.to_owned()
    } else if text.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        format!("\"{text}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_stays_one_argument_in_a_shell() {
        assert_eq!(shell_quote("8"), "8");
        assert_eq!(shell_quote("[1,2] 3"), "\"[1,2] 3\"");
        assert_eq!(shell_quote("$(it's)"), r"'$(it'\''s)'");
        assert_eq!(shell_quote(""), "\"\"");
    }

    #[test]
    fn a_step_is_rendered_relative_to_the_invocation() {
        let invocation = Invocation { depth: 2, file: Some("my try.rs".into()) };
        let render = |step: NextStep| step.render("pairs", &invocation);
        assert_eq!(render(NextStep::Read("docs/rust.md".into())), "../../docs/rust.md");
        assert_eq!(render(NextStep::kata_command("hint")), "cargo kata hint pairs");
        assert_eq!(
            render(NextStep::file_command("trace", &["4"])),
            "cargo kata trace pairs --file \"my try.rs\" 4"
        );
    }
}
