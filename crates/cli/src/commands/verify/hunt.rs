//! `kata verify --hunt`: differential fuzzing, which finds incorrect programs that pass a kata's
//! suite.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use kata_authoring::fuzz::{self, FuzzConfig, FuzzReport, MissingCase};
use kata_core::Source;
use kata_core::text::{count, indent};
use kata_course::{JudgeClient, Kata, Toolchain, files};

const MAX_LISTED_PROGRAMS: usize = 3;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Hunting")]
pub struct Arguments {
    /// Look for wrong programs that pass the suite, in place of the usual checks
    #[arg(long)]
    pub hunt: bool,
    /// Hunt with this program in place of the kata's own; may be given several times
    #[arg(long = "file", value_name = "FILE", requires = "hunt")]
    files: Vec<PathBuf>,
    /// The most mutants to make of each program
    #[arg(long, value_name = "COUNT", default_value_t = 100, requires = "hunt")]
    mutants: usize,
    /// How many inputs to draw
    #[arg(long, value_name = "COUNT", default_value_t = 3000, requires = "hunt")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    inputs: u32,
    /// Decides which mutants and inputs are drawn
    #[arg(long, default_value_t = 0, requires = "hunt")]
    seed: u64,
}

/// Fuzzes each of `katas`. Fails if the suite of any of them accepts an incorrect program.
pub fn run(arguments: &Arguments, toolchain: &Toolchain, katas: &[&Kata]) -> Result<ExitCode> {
    ensure!(
        arguments.files.is_empty() || katas.len() == 1,
        "with --file, name the one kata it solves"
    );
    let mut katas_with_gaps = Vec::new();
    for kata in katas {
        print_line!("{}", kata.name());
        // `hunt.rs` is optional, so a missing one is an error only when a single kata is named.
        if katas.len() > 1 && !kata.open_solution()?.hunt_file().is_file() {
            print_line!("  It has no hunt.rs, and is left out.");
            continue;
        }
        let report = hunt_kata(arguments, toolchain, kata)?;
        print_results(&report);
        katas_with_gaps.extend((!report.missing_cases.is_empty()).then_some(kata.name()));
    }
    if katas_with_gaps.is_empty() {
        print_line!("\nNo hole was found. Another --seed draws other mutants and inputs.");
        return Ok(ExitCode::SUCCESS);
    }
    print_line!("\nAdd those cases to each kata's tests/rules, and record its key again:");
    katas_with_gaps.iter().for_each(|kata| print_line!("  cargo kata record {kata}"));
    Ok(ExitCode::FAILURE)
}

fn hunt_kata(arguments: &Arguments, toolchain: &Toolchain, kata: &Kata) -> Result<FuzzReport> {
    let Arguments { seed, inputs, .. } = *arguments;
    let mut programs: Vec<Source> = match arguments.files.as_slice() {
        [] => fuzz::collect_correct_programs(toolchain.course(), kata)?,
        paths => paths.iter().map(|path| files::read_source(path)).collect::<Result<_>>()?,
    };
    let mut mutants = Vec::new();
    for program in &programs {
        let entry_points = kata.find_entry_points(&program.text)?;
        mutants.extend(kata_analysis::repair::generate_mutants(
            program,
            &entry_points,
            arguments.mutants,
            seed,
        ));
    }
    if arguments.files.is_empty() {
        programs.extend(fuzz::collect_harmless_programs(kata)?);
    }
    print_line!("  {} and {}", count(programs.len(), "program"), count(mutants.len(), "mutant"));
    let config =
        FuzzConfig { programs: &programs, mutants: &mutants, seed, input_count: inputs as usize };
    fuzz::fuzz_suite(&JudgeClient::build(toolchain, kata)?, &config)
}

fn print_results(report: &FuzzReport) {
    let FuzzReport { compiled_count, passed_count, timeout_count, .. } = *report;
    let incorrect_count: usize = report.missing_cases.iter().map(|case| case.programs.len()).sum();
    print_line!(
        "  {} in {}",
        count(report.input_count, "input"),
        count(report.shape_count, "shape")
    );
    print_line!(
        "  compile: {compiled_count}, pass the suite: {passed_count}, disagree with the solver: {incorrect_count}"
    );
    if timeout_count > 0 {
        print_line!("  too slow for some large input, and not judged on it: {timeout_count}");
    }
    for (name, reason) in &report.skipped_programs {
        print_line!("  {name} is left out: {reason}");
    }
    for MissingCase { failure, shape, programs } in &report.missing_cases {
        print_line!(
            "\n  Add this case, shrunk from the shape \"{shape}\":\n\n    {}\n",
            failure.input
        );
        print_line!("{}\n\n  It catches:", indent(&failure.symptom.to_string(), 2));
        programs
            .iter()
            .take(MAX_LISTED_PROGRAMS)
            .for_each(|name| print_line!("{}", indent(name, 4)));
        if programs.len() > MAX_LISTED_PROGRAMS {
            print_line!("    and {} more", programs.len() - MAX_LISTED_PROGRAMS);
        }
    }
}
