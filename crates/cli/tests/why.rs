//! `kata why`, end to end.

use std::process::Output;

use kata_workspace_tests::{ScratchCourse, mistake, printed, teaching_solution};
use pretty_assertions::assert_eq;
use serde_json::Value;

fn run_kata(course: &ScratchCourse, arguments: &str) -> Output {
    let mut kata = course.command(env!("CARGO_BIN_EXE_kata"));
    kata.args(arguments.split_whitespace()).output().unwrap()
}

#[test]
fn why_shows_the_line_and_the_repair_only_on_request() {
    let course = ScratchCourse::for_kata();
    let buggy_code = mistake("subsets", "no-pop");
    let line =
        1 + buggy_code.lines().position(|line| line.contains("extend(items, i + 1")).unwrap();
    course.solve("subsets", &buggy_code);
    let before = course.contents();

    let default_output = printed(&run_kata(&course, "why subsets"));
    assert!(default_output.contains(&format!("--> exercises/subsets/src/lib.rs:{line}\n")));
    assert!(
        default_output.contains("puts `items[i]` into `path`") && !default_output.contains("pop")
    );
    assert!(printed(&run_kata(&course, "why subsets --show")).contains("+         path.pop();"));

    let output = run_kata(&course, "why subsets --json");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["version"]), (Some(1), &1.into()));
    assert_eq!(report["line"], line);
    assert_eq!(
        (&report["places"][0]["line"], &report["places"][0]["basis"]),
        (&line.into(), &"repair".into())
    );
    assert!(report["repaired"].as_str().unwrap().contains("path.pop();"));
    assert!(course.contents() == before, "a file was changed");
}

#[test]
fn why_reports_no_repair_for_a_stub_or_a_passing_file() {
    let course = ScratchCourse::for_kata();
    assert!(printed(&run_kata(&course, "why subsets")).starts_with("subsets: not started"));
    course.solve("subsets", &teaching_solution("subsets"));
    let output = run_kata(&course, "why subsets");
    assert!(output.status.success() && printed(&output).contains("cases pass"));
}
