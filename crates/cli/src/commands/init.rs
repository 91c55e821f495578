//! `kata init`: writes or updates a course.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use kata_bundle::{Bundle, InstallReport, Selection, install, install_without_hints};
use kata_core::shell_quote;
use kata_core::text::{count, first_lines, indent};

const MAX_LISTED_FILES: usize = 20;

#[derive(clap::Args)]
#[command(
    after_help = "An update keeps your solutions and your progress, and a hand-out stays one.

Examples:
  kata init backtracking
  kata init week-3 --katas subsets,n-queens --no-solutions"
)]
pub struct Arguments {
    /// A new or empty directory, or a course
    #[arg(value_name = "DIR")]
    directory: PathBuf,
    /// Hand out only these katas, or add them to a hand-out
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    katas: Vec<String>,
    /// Leave out the solutions and all that could give one away
    #[arg(long)]
    no_solutions: bool,
    /// Leave out the hints too
    #[arg(long, requires = "no_solutions")]
    no_hints: bool,
}

pub fn run(Arguments { directory, katas, no_solutions, no_hints }: &Arguments) -> Result<ExitCode> {
    let katas = katas.iter().map(|name| name.trim().to_owned()).collect();
    let selection = Selection { katas, without_solutions: *no_solutions };
    let install = if *no_hints { install_without_hints } else { install };
    let report = install(&Bundle::embedded(), &selection, directory)
        .with_context(|| format!("cannot write the course to {}", directory.display()))?;
    print_report(&report, directory);
    Ok(ExitCode::SUCCESS)
}

fn print_report(report: &InstallReport, directory: &Path) {
    let solutions = if report.has_solutions { "with" } else { "without" };
    let contents = format!("{}, {solutions} solutions", count(report.katas.len(), "kata"));
    let directory = directory.display().to_string();
    match (report.is_update, report.changed) {
        (false, _) => print_line!(
            "Wrote {contents}, to {directory}.\n\n  next: cd {}\n        cargo test",
            shell_quote(&directory)
        ),
        (true, 0) => print_line!("{directory} is up to date: {contents}."),
        (true, changed) => {
            print_line!("Updated {} in {directory}: {contents}.", count(changed, "file"))
        }
    }
    print_file_list("Kept as you left them", &report.kept);
    print_file_list(
        "These were begun on an older stub; compare each with stub.rs",
        &report.on_older_stubs,
    );
    let backup_directory = report.backup_directory.display();
    print_file_list(
        &format!("Replaced, with the old files saved in {backup_directory}"),
        &report.backed_up,
    );
}

fn print_file_list(heading: &str, files: &[String]) {
    if !files.is_empty() {
        print_line!(
            "\n{heading}:\n{}",
            indent(&first_lines(&files.join("\n"), MAX_LISTED_FILES), 2)
        );
    }
}
