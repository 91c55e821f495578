//! `kata bench`, end to end. No assertion depends on a duration.

use std::fs;
use std::process::{Command, Output};

use kata_workspace_tests::{ScratchCourse, mistake, printed, real_course, teaching_solution};
use pretty_assertions::assert_eq;

const KATA: &str = env!("CARGO_BIN_EXE_kata");

/// Benchmarks `code` in the real course, whose target directory caches the approaches.
fn bench_code(code: &str, arguments: &[&str]) -> Output {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("mine.rs");
    fs::write(&file, code).unwrap();
    let mut command = Command::new(KATA);
    command.current_dir(real_course().root()).args(["bench", "n-queens"]).args(arguments);
    command.arg("--file").arg(file).output().unwrap()
}

/// Returns the teaching solution with `statement` at the start of its function.
fn prepend_to_solution(statement: &str) -> String {
    let signature = "pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {";
    teaching_solution("n-queens").replace(signature, &format!("{signature} {statement}"))
}

/// Returns the cells of each row that has `label`, with `T` for a time and `R` for a ratio.
fn parse_rows(output: &Output, label: &str) -> Vec<String> {
    let normalize_cell = |cell: &str| match cell.trim() {
        cell if !cell.starts_with(|c: char| c.is_ascii_digit()) => cell.to_owned(),
        cell => if cell.ends_with('×') { "R" } else { "T" }.to_owned(),
    };
    let parse_row = |line: &str| {
        let cells = line.strip_prefix(&format!("  {label} "))?.split("  ").map(normalize_cell);
        Some(cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join("|"))
    };
    String::from_utf8_lossy(&output.stdout).lines().filter_map(parse_row).collect()
}

#[test]
fn wrong_answer_outside_the_suite_is_detected_and_not_timed() {
    let code = prepend_to_solution("if n == 10 { return Vec::new(); }");
    let output = bench_code(&code, &["5", "10", "6", "--only", "yours", "--baseline", "flags"]);
    let text = printed(&output);
    assert_eq!(parse_rows(&output, "n = 5"), ["T|T", "R|R"], "{text}");
    assert_eq!(parse_rows(&output, "n = 10"), ["failed|T", "R"]);
    assert_eq!(parse_rows(&output, "n = 6"), ["T", "R"]);
    assert!(text.contains("Times as fast as flags") && !text.contains("teaching"), "{text}");
    assert!(text.contains("yours: wrong answer for n = 10"), "{text}");
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn failing_solution_is_reported_and_the_approaches_are_timed() {
    let output = bench_code(&mistake("n-queens", "no-undo"), &["1"]);
    let text = printed(&output);
    assert_eq!(parse_rows(&output, "n = 1"), ["T|T|T", "R|R|R"], "{text}");
    assert!(text.contains("Yours was not timed.\n\nn-queens: wrong answer for n = 4"), "{text}");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn learner_solution_is_timed_alone_without_solutions() {
    let course = ScratchCourse::for_kata();
    fs::remove_dir_all(course.root().join("solutions")).unwrap();
    let bench = |arguments: &[&str]| {
        course.command(KATA).args(["bench", "n-queens"]).args(arguments).output().unwrap()
    };
    assert!(printed(&bench(&[])).contains("n-queens: not started"));
    assert!(printed(&bench(&["--only", "flags"])).contains("handed out without solutions"));

    course.solve("n-queens", &prepend_to_solution("while n == 10 { std::hint::spin_loop(); }"));
    let output = bench(&["4", "10", "11", "--limit", "0.2"]);
    let text = printed(&output);
    let table = ["n = 4", "n = 10", "n = 11"].map(|label| parse_rows(&output, label).concat());
    assert_eq!(table, ["T", "too slow", ""], "{text}");
    assert!(text.contains("For n = 4, there was no approach to compare"), "{text}");
    assert_eq!(output.status.code(), Some(0));
}

#[test]
fn invalid_arguments_are_rejected_with_the_valid_values() {
    let cases = [
        (&["--baseline", "flag"][..], "It has: yours, teaching, board_scan, flags"),
        (&["99"], "n must be a whole number from 1 to 12"),
        (&["--limit", "0"], "from 0.01 to 3600"),
        (&["--input", "nowhere.txt"], "cannot read nowhere.txt"),
    ];
    for (arguments, expected_error) in cases {
        let output = bench_code("", arguments);
        assert!(printed(&output).contains(expected_error), "{}", printed(&output));
        assert_eq!(output.status.code(), Some(2));
    }
}
