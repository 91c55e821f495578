//! `kata list`: shows the katas, the history of attempts and the progress.

use std::process::ExitCode;

use anyhow::Result;
use kata_course::{CheckStatus, Course, Difficulty};
use serde::Serialize;

use crate::overview::{format_summary, render_kata_list};
use crate::render::Page;
use crate::{context, history, output};

/// Show every kata by track, with your progress
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cargo kata list
  cargo kata list --json")]
pub struct Arguments {
    /// Print a JSON array of {"name", "track", "difficulty", "status"}
    #[arg(long)]
    json: bool,
    /// Show every attempt, and not only the latest
    #[arg(long, conflicts_with = "json")]
    history: bool,
}

/// One element of the array that `--json` prints.
#[derive(Serialize)]
struct KataJson<'a> {
    name: &'a str,
    track: &'a str,
    difficulty: Option<&'a str>,
    status: CheckStatus,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let course = Course::from_current_directory()?;
    let statuses = context::collect_statuses(&course)?;
    if arguments.json {
        let rows = statuses.iter().map(|&(kata, status)| KataJson {
            name: kata.name(),
            track: kata.track(),
            difficulty: kata.difficulty().map(Difficulty::name),
            status,
        });
        output::print_json(&Vec::from_iter(rows))?;
        return Ok(ExitCode::SUCCESS);
    }
    let optional_statuses: Vec<_> =
        statuses.iter().map(|&(kata, status)| (kata, Some(status))).collect();
    Page::default()
        .with_lines(render_kata_list(&optional_statuses, None))
        .append(history::render_history(&course, &statuses, arguments.history))
        .with_text(format_summary(&course, &statuses, None))
        .print(course.root());
    Ok(ExitCode::SUCCESS)
}
