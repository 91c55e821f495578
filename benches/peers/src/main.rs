//! Times the course's general solvers beside published crates, on the same inputs.
//!
//! `peers cover`, or `peers sat [FILE.cnf...]`.

mod cover;
mod sat;

use std::fmt::Debug;
use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ProcessTime;

/// The two take turns, so that a busy spell of the machine hits both, and the best of each counts.
const TURNS: usize = 3;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first() {
        Some((which, [])) if which == "cover" => cover::run(),
        Some((which, files)) if which == "sat" => sat::run(files),
        _ => {
            eprintln!("usage: peers cover | peers sat [FILE.cnf...]");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// Prints a row with the CPU time of each, and gives those times. Their answers must agree.
fn race<Answer: PartialEq + Debug>(name: &str, both: [&dyn Fn() -> Answer; 2]) -> [Duration; 2] {
    let mut best = [Duration::MAX; 2];
    for _ in 0..TURNS {
        let [ours, theirs] = [0, 1].map(|side| {
            let start = ProcessTime::now();
            let answer = both[side]();
            best[side] = best[side].min(start.elapsed());
            answer
        });
        assert_eq!(ours, theirs, "{name}");
    }
    print_row(name, best);
    best
}

fn print_row(name: &str, [ours, theirs]: [Duration; 2]) {
    let factor = theirs.div_duration_f64(ours);
    println!("{name:36} ours {ours:>9.2?}   peer {theirs:>9.2?}   {factor:.1} times as fast");
}
