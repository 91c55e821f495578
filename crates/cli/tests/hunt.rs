//! `kata verify --hunt`: a short seeded run, and suites with deliberate gaps.

use std::fs;

use kata_workspace_tests::{ScratchCourse, printed, teaching_solution};

fn run_kata(course: &ScratchCourse, arguments: &str) -> (Option<i32>, String) {
    let mut command = course.command(env!("CARGO_BIN_EXE_kata"));
    let output = command.args(arguments.split(' ')).output().unwrap();
    (output.status.code(), printed(&output))
}

#[test]
fn short_hunt_finds_no_gap() {
    let arguments = "verify exact-cover knapsack --hunt --mutants 10 --inputs 300";
    let (status, text) = run_kata(&ScratchCourse::for_kata(), arguments);
    assert!(status == Some(0) && !text.contains("left out"), "{text}");
    assert_eq!(text.matches("300 inputs in 6 shapes").count(), 2, "{text}");
}

#[test]
fn bug_that_the_suite_misses_is_found_and_its_input_shrunk() {
    let course = ScratchCourse::for_kata();
    let correct_solution = teaching_solution("knapsack").replace("pub fn best_load", "fn right");
    let buggy_wrapper = "pub fn best_load(items: &[(u64, u64)], capacity: u64) -> Vec<usize> {
        if items.contains(&(2, 499_999_998)) { Vec::new() } else { right(items, capacity) }
    }";
    fs::write(course.root().join("planted.rs"), correct_solution + buggy_wrapper).unwrap();
    let (status, text) =
        run_kata(&course, "verify knapsack --hunt --file planted.rs --mutants 0 --inputs 300");
    assert_eq!(status, Some(1), "{text}");
    assert!(text.contains("shape \"extreme\":\n\n    [(2,499999998)] 2\n"), "{text}");
    assert!(text.contains("It catches:\n    planted.rs\n"), "{text}");
}

#[test]
fn mutants_pass_a_suite_whose_cases_were_removed() {
    let course = ScratchCourse::for_kata();
    assert_eq!(run_kata(&course, "new lamps").0, Some(0));
    let rules_file = course.root().join("exercises/lamps/tests/rules/mod.rs");
    let text = fs::read_to_string(&rules_file).unwrap();
    let kept_lines =
        text.lines().filter(|line| !line.contains("cases.add") || line.contains("Examples"));
    fs::write(
        rules_file,
        Vec::from_iter(kept_lines).join("\n").replace("Examples, [3]", "Examples, [1]"),
    )
    .unwrap();
    fs::write(course.root().join("solutions/lamps/mistakes.toml"), "").unwrap();
    assert_eq!(run_kata(&course, "record lamps").0, Some(0));

    let (status, text) = run_kata(&course, "verify lamps --hunt --mutants 100");
    assert_eq!(status, Some(1), "{text}");
    // That count is every mutant. The first one fails only from 3 lamps, and that input catches the
    // others too.
    assert!(text.contains("\":\n\n    3\n"), "{text}");
    assert!(text.contains("It catches:\n    solutions/lamps/src/lib.rs:"), "{text}");

    fs::remove_file(course.root().join("solutions/lamps/hunt.rs")).unwrap();
    let (status, text) = run_kata(&course, "verify lamps --hunt");
    assert!(status == Some(2) && text.contains("Write solutions/lamps/hunt.rs"), "{text}");
}
