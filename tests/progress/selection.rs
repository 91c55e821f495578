//! The arguments of Rust's test harness, as far as they select tests. The crates that parse them all depend
//! on clap, which every learner's first `cargo test` would wait for.

use anyhow::Result;
use lexopt::Arg::{Long, Short, Value};
use lexopt::{Parser, ValueExt};

const USAGE: &str = "Usage: cargo test [KATA] [-- --list] [--exact] [--skip TEXT] [--ignored]";

/// Which katas to check.
#[derive(Default)]
pub struct Selection {
    pub filter: Option<String>,
    pub is_exact: bool,
    pub only_ignored: bool,
    pub list_only: bool,
    skipped: Vec<String>,
}

impl Selection {
    /// Parses the process's arguments.
    pub fn from_arguments() -> Result<Self> {
        let (mut selection, mut parser) = (Self::default(), Parser::from_env());
        while let Some(argument) = parser.next()? {
            match argument {
                Value(filter) if selection.filter.is_none() => {
                    selection.filter = Some(filter.string()?);
                }
                Long("exact") => selection.is_exact = true,
                Long("ignored") => selection.only_ignored = true,
                Long("list") => selection.list_only = true,
                Long("skip") => selection.skipped.push(parser.value()?.string()?),
                Long("color" | "format" | "logfile" | "test-threads") | Short('Z') => {
                    parser.value()?;
                }
                Long("include-ignored" | "nocapture" | "no-capture" | "show-output")
                | Long("quiet" | "test" | "bench")
                | Short('q') => {}
                Long("help") | Short('h') => {
                    println!("{USAGE}");
                    std::process::exit(0);
                }
                other => anyhow::bail!("{}\n{USAGE}", other.unexpected()),
            }
        }
        Ok(selection)
    }

    /// Whether the kata called `name` passes the filter and is not skipped.
    pub fn matches(&self, name: &str) -> bool {
        let matches_name =
            |text: &String| if self.is_exact { name == text } else { name.contains(text) };
        self.filter.iter().all(matches_name) && !self.skipped.iter().any(matches_name)
    }
}
