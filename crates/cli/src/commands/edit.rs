//! `kata edit`: opens a kata's file in the user's editor.

use std::process::ExitCode;

use anyhow::Result;
use kata_course::Course;

use crate::{context, editor, suspect_line};

/// Open a kata's file in $VISUAL or $EDITOR, at the line that `why` pointed at if there is one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cargo kata edit
  EDITOR=nano cargo kata edit n-queens")]
pub struct Arguments {
    /// The kata [default: the one you are working on]
    kata: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let course = Course::from_current_directory()?;
    let kata = context::resolve_kata(&course, arguments.kata.as_deref())?;
    let (file, source) = (kata.learner_file(), kata.read_learner_source().ok());
    editor::open_file(
        &file,
        source.and_then(|source| suspect_line::load(&course, kata, &source, &file)),
    )?;
    Ok(ExitCode::SUCCESS)
}
