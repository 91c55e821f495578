//! `kata solution`: shows a reference solution.

use std::process::ExitCode;

use anyhow::Result;
use kata_course::progress::Progress;
use kata_course::{CheckStatus, Course, Toolchain};

use crate::assistance::{record_solution_viewed, render_approach, render_solution};
use crate::render::{Span, style};
use crate::{context, output};

const ADVICE_HEADING: &str = "Advice from clippy on your file. It does not affect your pass.";

/// Show our solution, why it works, and the other approaches
#[derive(clap::Args)]
#[command(after_help = "Before you have passed the kata, it asks first. After, it adds clippy's \
advice on
your own file.

Examples:
  cargo kata solution n-queens
  cargo kata solution n-queens flags --yes")]
pub struct Arguments {
    /// The kata [default: the one you are working on]
    kata: Option<String>,
    /// Show the code of this approach alone
    approach: Option<String>,
    /// Do not ask, even if you have not passed
    #[arg(long, short)]
    yes: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let course = Course::from_current_directory()?;
    let kata = context::resolve_kata(&course, arguments.kata.as_deref())?;
    let mut page = match &arguments.approach {
        Some(approach) => render_approach(kata, approach)?,
        None => render_solution(kata)?,
    };
    let status = Progress::new(&course, output::announce_slow_step)?.get_or_check(kata)?.status();
    let name = kata.name();
    if status != CheckStatus::Passed
        && !arguments.yes
        && !confirm(&format!("You have not passed {name} yet. Show the solution anyway?"))
    {
        output::print_note(&format!("Not shown. For a nudge: cargo kata hint {name}"));
        output::print_note(&format!("To see it all the same: cargo kata solution {name} --yes"));
        return Ok(ExitCode::FAILURE);
    }
    if status == CheckStatus::Passed
        && arguments.approach.is_none()
        && let Some(advice) =
            Toolchain::detect(&course)?.run_clippy(&kata.read_learner_source()?)?
    {
        page = page.with_line(Span::new(ADVICE_HEADING, style::HEADING)).with_text(advice);
    }
    record_solution_viewed(&course, kata, status == CheckStatus::Passed);
    page.print(course.root());
    Ok(ExitCode::SUCCESS)
}

fn confirm(question: &str) -> bool {
    ["y", "yes"].contains(&output::prompt(&format!("{question} [y/N]")).to_lowercase().as_str())
}
