//! `kata watch`, the default command: opens the watch screen.

use std::process::ExitCode;

use anyhow::Result;

/// Take the course: read a kata, edit its file, and have each save judged
#[derive(clap::Args, Default)]
#[command(after_help = "This is what `cargo kata` does alone. Press ? for the keys. With no \
terminal, it
prints your progress and the next step.

Examples:
  cargo kata
  cargo kata watch n-queens")]
pub struct Arguments {
    /// The kata to begin with [default: the one you are working on]
    kata: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    crate::tui::run(arguments.kata.as_deref())
}
