//! Defines the command line, and dispatches to the module of each command.
//!
//! Each module has a clap struct `Arguments` and a function `run`, which returns the exit code. An
//! `Err` is printed and gives exit code 2.

mod bench;
mod check;
#[cfg(feature = "full")]
mod completions;
mod debug;
#[cfg(not(feature = "full"))]
mod delegated;
mod docs;
mod edit;
#[cfg(feature = "full")]
mod grade;
mod hint;
#[cfg(feature = "full")]
mod init;
mod leetcode;
mod list;
#[cfg(feature = "full")]
mod new;
#[cfg(feature = "full")]
mod pack;
mod practice;
#[cfg(feature = "full")]
mod record;
mod reset;
mod review;
mod run;
mod solution;
mod trace;
#[cfg(feature = "full")]
mod verify;
mod watch;
mod why;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
#[cfg(not(feature = "full"))]
use {
    delegated as completions, delegated as grade, delegated as init, delegated as new,
    delegated as pack, delegated as record, delegated as verify,
};

/// A course in backtracking. Without a command, it guides you from kata to kata.
#[derive(Parser)]
#[command(name = "kata", bin_name = "cargo kata", version)]
#[command(after_help = "Examples:
  cargo kata                   take the course
  cargo kata hint n-queens     get a nudge
  cargo kata run n-queens 6    run your code on an input of your own
  cargo kata help reset        read about a command")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    Watch(watch::Arguments),
    Check(check::Arguments),
    Edit(edit::Arguments),
    Hint(hint::Arguments),
    List(list::Arguments),
    Run(run::Arguments),
    Trace(trace::Arguments),
    Why(why::Arguments),
    Review(review::Arguments),
    Bench(bench::Arguments),
    Solution(solution::Arguments),
    Practice(practice::Arguments),
    Debug(debug::Arguments),
    Reset(reset::Arguments),
    Leetcode(leetcode::Arguments),
    /// Put your solutions in one ZIP, to hand in
    Pack(pack::Arguments),
    Docs(docs::Arguments),
    /// Print a script that completes commands, options and kata names in your shell
    Completions(completions::Arguments),
    /// For instructors: grade a class, or pack an autograder for Gradescope
    Grade(grade::Arguments),
    /// Write the course to a directory, or update the one that is there
    Init(init::Arguments),
    /// For kata authors: start a new kata from a small working one
    New(new::Arguments),
    /// For kata authors: record the answer key from the solution and its mistakes
    Record(record::Arguments),
    /// For kata authors: check that a kata is complete
    Verify(verify::Arguments),
}

/// Parses the process's arguments and runs the command. The default command is `watch`.
pub fn run() -> Result<ExitCode> {
    #[cfg(not(feature = "full"))]
    if let Some(result) = delegated::run_help_if_delegated(&Cli::command()) {
        return result;
    }
    match Cli::parse().command.unwrap_or(Command::Watch(watch::Arguments::default())) {
        Command::Watch(arguments) => watch::run(&arguments),
        Command::Edit(arguments) => edit::run(&arguments),
        Command::Practice(arguments) => practice::run(&arguments),
        Command::Hint(arguments) => hint::run(&arguments),
        Command::Solution(arguments) => solution::run(&arguments),
        Command::Debug(arguments) => debug::run(&arguments),
        Command::Pack(arguments) => pack::run(&arguments),
        Command::Docs(arguments) => docs::run(&arguments),
        Command::Reset(arguments) => reset::run(&arguments),
        Command::Leetcode(arguments) => leetcode::run(&arguments),
        #[cfg(feature = "full")]
        Command::Completions(arguments) => completions::run(&arguments, Cli::command()),
        #[cfg(not(feature = "full"))]
        Command::Completions(arguments) => delegated::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::List(arguments) => list::run(&arguments),
        Command::Run(arguments) => run::run(&arguments),
        Command::Trace(arguments) => trace::run(&arguments),
        Command::Why(arguments) => why::run(&arguments),
        Command::Review(arguments) => review::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments),
        Command::Init(arguments) => init::run(&arguments),
        Command::Grade(arguments) => grade::run(&arguments),
        Command::New(arguments) => new::run(&arguments),
        Command::Record(arguments) => record::run(&arguments),
        Command::Verify(arguments) => verify::run(&arguments),
    }
}
