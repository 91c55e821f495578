//! `kata docs`: builds the book.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use kata_course::Course;

use crate::output;

/// Build the book and open it in your browser
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cargo kata docs
  cargo kata docs --out site")]
pub struct Arguments {
    /// Only build it, as a static site in this directory
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let course = Course::from_current_directory()?;
    // The book includes every solution, so a course without solutions fails here.
    course.katas().iter().try_for_each(|kata| kata.open_solution().map(drop))?;
    let output_directory = std::path::absolute(
        arguments.out.clone().unwrap_or(course.cache_directory().join("book")),
    )?;

    output::announce_slow_step("building the book (the first time takes a few minutes)");
    // The builder is a separate program, so that building `kata` does not compile mdBook.
    let mut cargo = kata_course::process::cargo_command();
    // No `--quiet`: most of the first run is compilation, and cargo shows its progress.
    cargo.args(["run", "--package=kata-book", "--features=site", "--"]).arg(&output_directory);
    ensure!(cargo.status().context("cannot start cargo")?.success(), "the book was not built");

    let index_file = output_directory.join("index.html");
    print_line!("wrote {}", index_file.display());
    if arguments.out.is_none() {
        output::open_in_browser(&index_file);
    }
    Ok(ExitCode::SUCCESS)
}
