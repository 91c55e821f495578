//! `kata hint`: shows one hint.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use kata_course::Course;

use crate::assistance::{render_hint, reveal_next_hint};
use crate::{context, output};

/// Show the next hint. Each gives away more than the last
#[derive(clap::Args)]
#[command(after_help = "Examples:
  cargo kata hint
  cargo kata hint n-queens
  cargo kata hint n-queens --number 1")]
pub struct Arguments {
    /// The kata [default: the one you are working on]
    kata: Option<String>,
    /// Show this hint, and not the next
    #[arg(long, short, value_name = "N")]
    number: Option<usize>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let course = Course::from_current_directory()?;
    let kata = context::resolve_kata(&course, arguments.kata.as_deref())?;
    let (name, hints) = (kata.name(), kata.read_hints()?);
    ensure!(!hints.is_empty(), "{name} has no hints");
    let number = match arguments.number {
        Some(number) => {
            let hint_count = hints.len();
            ensure!(
                (1..=hint_count).contains(&number),
                "{name} has hints 1 to {hint_count}, not {number}"
            );
            number
        }
        None => reveal_next_hint(&course, kata, hints.len()).unwrap_or_else(|error| {
            output::print_note(&format!("Hints cannot be counted, so ask by --number: {error:#}"));
            1
        }),
    };
    let mut footer_lines = Vec::new();
    if number < hints.len() {
        let option = arguments.number.map(|_| format!(" --number {}", number + 1));
        footer_lines
            .push(format!("A stronger hint: cargo kata hint {name}{}", option.unwrap_or_default()));
    } else {
        footer_lines.push(format!(
            "That was the last. To read one again: cargo kata hint {name} --number 1"
        ));
        footer_lines.extend(
            kata.open_solution().map(|_| format!("Still stuck? cargo kata solution {name}")),
        );
    }
    render_hint(kata, &hints, number).with_text(footer_lines.join("\n")).print(course.root());
    Ok(ExitCode::SUCCESS)
}
