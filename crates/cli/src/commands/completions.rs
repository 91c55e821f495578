//! `kata completions`: generates a shell completion script.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use kata_course::Course;

#[derive(clap::Args)]
#[command(after_help = "It completes the word `kata`, so make that short for `cargo kata`.

Examples:
  alias kata='cargo kata'; source <(cargo kata completions bash)
  kata() { cargo kata \"$@\"; }; source <(cargo kata completions zsh)
  alias kata 'cargo kata'; cargo kata completions fish | source")]
pub struct Arguments {
    shell: Shell,
}

/// `command` is the definition of the whole command line.
pub fn run(arguments: &Arguments, command: Command) -> Result<ExitCode> {
    let mut command = command.bin_name("kata");
    if let Ok(course) = Course::from_current_directory() {
        let names: Vec<String> = course.katas().iter().map(|kata| kata.name().into()).collect();
        let add_kata_names = |argument: Arg| match argument.get_id().as_str() {
            "kata" | "katas" => argument.value_parser(PossibleValuesParser::new(&names)),
            _ => argument,
        };
        command = command.mut_subcommands(|command: Command| command.mut_args(add_kata_names));
    }
    // The script is buffered, since the generator panics on a write error.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut command, "kata", &mut script);
    let _ = io::stdout().write_all(&script);
    Ok(ExitCode::SUCCESS)
}
