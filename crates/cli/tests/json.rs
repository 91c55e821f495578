//! Pins the keys and values of every `--json` output, on which scripts depend.
//!
//! The snapshots are in `snapshots/`. `INSTA_UPDATE=always` rewrites them.

use std::fs;

use insta::assert_snapshot;
use kata_workspace_tests::{ScratchCourse, mistake, printed, teaching_solution};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

/// Does not compile, because `extend` uses a local of the enclosing function. It also never pops.
const COMPILE_ERROR: &str = "pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    fn extend(start: usize, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
        all.push(path.clone());
        for i in start..items.len() {
            path.push(items[i]);
            extend(i + 1, path, all);
        }
    }
    let mut all = Vec::new();
    extend(0, &mut Vec::new(), &mut all);
    all
}
";

/// Has an off-by-one error: `<` should be `<=`.
const STANDALONE_PROGRAM: &str = "fn count_ways(left: u32) -> u64 {
    if left == 0 {
        return 1;
    }
    (1..=2).filter(|step| *step < left).map(|step| count_ways(left - step)).sum()
}
";

/// Runs `kata ARGUMENTS --json`, asserts `exit_code` and returns stdout.
#[track_caller]
fn run_kata(course: &ScratchCourse, arguments: &str, exit_code: i32) -> String {
    let mut command = course.command(env!("CARGO_BIN_EXE_kata"));
    // Suggested commands start with `cargo kata` only if `CARGO` is set.
    command.env("CARGO", env!("CARGO")).args(arguments.split_whitespace()).arg("--json");
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(exit_code), "{}", printed(&output));
    String::from_utf8(output.stdout).unwrap()
}

/// Parses `stdout`, which must be one line.
#[track_caller]
fn parse_line(stdout: &str) -> Value {
    assert_eq!(stdout.lines().count(), 1, "{stdout}");
    serde_json::from_str(stdout).unwrap()
}

/// Returns the indented output of `kata COMMAND subsets --json`, with `code` as the solution.
#[track_caller]
fn run_on_solution(command: &str, code: &str, exit_code: i32) -> String {
    let course = ScratchCourse::for_kata();
    course.solve("subsets", code);
    let mut json = parse_line(&run_kata(&course, &format!("{command} subsets"), exit_code));
    if json["status"] == "compile-error" {
        // These quote rustc, whose wording changes between releases.
        for pointer in ["/message", "/parts/body"] {
            if let Some(value) = json.pointer_mut(pointer) {
                *value = "[quotes rustc]".into();
            }
        }
    }
    format!("{json:#}")
}

#[test]
fn check_not_started() {
    let stdout = run_kata(&ScratchCourse::for_kata(), "check subsets", 1);
    assert_snapshot!(format!("{:#}", parse_line(&stdout)));
}

#[test]
fn check_passed() {
    assert_snapshot!(run_on_solution("check", &teaching_solution("subsets"), 0));
}

#[test]
fn check_failed() {
    assert_snapshot!(run_on_solution("check", &mistake("subsets", "no-pop"), 1));
}

#[test]
fn check_compile_error() {
    assert_snapshot!(run_on_solution("check", COMPILE_ERROR, 1));
}

#[test]
fn why_passed() {
    assert_snapshot!(run_on_solution("why", &teaching_solution("subsets"), 0));
}

#[test]
fn why_failed() {
    assert_snapshot!(run_on_solution("why", &mistake("subsets", "no-pop"), 1));
}

#[test]
fn why_compile_error() {
    assert_snapshot!(run_on_solution("why", COMPILE_ERROR, 1));
}

#[test]
fn why_standalone() {
    let course = ScratchCourse::for_kata();
    fs::write(course.root().join("stairs.rs"), STANDALONE_PROGRAM).unwrap();
    let stdout = run_kata(&course, "why stairs.rs --call count_ways(10) --expect 89", 1);
    assert_snapshot!(format!("{:#}", parse_line(&stdout)));
}

#[test]
fn review_passed() {
    assert_snapshot!(run_on_solution("review", &teaching_solution("subsets"), 0));
}

#[test]
fn review_with_note() {
    let code = teaching_solution("subsets").replace("path.pop();", "").replace(
        "extend(items, i + 1, path,",
        "let mut next = path.clone(); path.pop(); extend(items, i + 1, &mut next,",
    );
    assert_snapshot!(run_on_solution("review", &code, 0));
}

#[test]
fn review_failed() {
    assert_snapshot!(run_on_solution("review", &mistake("subsets", "no-pop"), 1));
}

/// Only the first kata's values are pinned, so that adding a kata does not change this test.
#[test]
fn list() {
    let json = parse_line(&run_kata(&ScratchCourse::for_kata(), "list", 0));
    let expected = json!({"name": "subsets", "track": "Shapes", "difficulty": "easy", "status": "not-started"});
    assert_eq!(json[0], expected);
    for kata in json.as_array().unwrap() {
        assert!(
            kata.as_object().unwrap().keys().eq(expected.as_object().unwrap().keys()),
            "{kata}"
        );
    }
}

#[test]
fn run_passed_and_failed() {
    let course = ScratchCourse::for_kata();
    course.solve("subsets", &teaching_solution("subsets"));
    let passed = run_kata(&course, "run subsets 1,2", 0);
    course.solve("subsets", "pub fn subsets(_: &[i32]) -> Vec<Vec<i32>> { vec![vec![7]] }");
    assert_snapshot!(passed + &run_kata(&course, "run subsets 1,2", 1));
}
