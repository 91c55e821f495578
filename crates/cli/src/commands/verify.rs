//! `kata verify`: checks that a kata is complete.

mod hunt;

use std::process::ExitCode;

use anyhow::Result;
use kata_authoring::verify::{self, AuditResult};
use kata_core::text::indent;
use kata_course::{Course, Kata};

use crate::context;

#[derive(clap::Args)]
#[command(after_help = "Exits with 0 if nothing is missing, and with 1 if something is.

Examples:
  cargo kata verify n-queens
  cargo kata verify sudoku --hunt")]
pub struct Arguments {
    /// The katas [default: the one whose directory you are in, or else all]
    katas: Vec<String>,
    #[command(flatten)]
    hunt_options: hunt::Arguments,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let course = Course::from_current_directory()?;
    let katas: Vec<&Kata> =
        match (arguments.katas.as_slice(), course.find_kata_in_current_directory()) {
            ([], Some(kata)) => vec![kata],
            ([], None) => course.katas().iter().collect(),
            (names, _) => names.iter().map(|name| course.find_kata(name)).collect::<Result<_>>()?,
        };
    katas.iter().try_for_each(|kata| kata.open_solution().map(drop))?;
    let toolchain = context::detect_toolchain(&course)?;
    if arguments.hunt_options.hunt {
        return hunt::run(&arguments.hunt_options, &toolchain, &katas);
    }

    let mut incomplete_katas = Vec::new();
    for kata in katas {
        print_line!("{}", kata.name());
        verify::audit_kata(&toolchain, kata, &mut |AuditResult { requirement, errors }| {
            print_line!("  {}  {requirement}", if errors.is_empty() { "ok  " } else { "FAIL" });
            for error in errors {
                print_line!("        - {}", indent(&error, 10).trim_start());
                incomplete_katas.push(kata.name());
            }
        });
    }
    incomplete_katas.dedup();
    if incomplete_katas.is_empty() {
        print_line!("\nNothing is missing.");
        return Ok(ExitCode::SUCCESS);
    }
    print_line!("\nFix these, and run again: cargo kata verify {}", incomplete_katas.join(" "));
    Ok(ExitCode::FAILURE)
}
