//! `kata trace`, end to end. `tests/browser` tests the HTML page.

use std::fs;
use std::process::{Command, Output};

use kata_workspace_tests::{ScratchCourse, mistake, printed, real_course, teaching_solution};
use pretty_assertions::assert_eq;

const KATA: &str = env!("CARGO_BIN_EXE_kata");

/// Runs in the real course, whose target directory caches the solutions.
fn run_trace(arguments: &[&str]) -> Output {
    Command::new(KATA)
        .current_dir(real_course().root())
        .arg("trace")
        .args(arguments)
        .output()
        .unwrap()
}

fn run_trace_in(course: &ScratchCourse, arguments: &[&str]) -> Output {
    course.command(KATA).arg("trace").args(arguments).output().unwrap()
}

fn trace_code(code: &str, arguments: &[&str]) -> Output {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("mine.rs");
    fs::write(&file, code).unwrap();
    run_trace(&[arguments, &["--file", file.to_str().unwrap()]].concat())
}

#[track_caller]
fn assert_output(output: &Output, exit_code: i32, phrases: &[&str]) {
    let text = printed(output);
    let tail = &text[text.floor_char_boundary(text.len().saturating_sub(3000))..];
    assert_eq!(output.status.code(), Some(exit_code), "{tail}");
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{tail}");
    }
}

#[test]
fn reference_trace_names_each_kind_of_conflict() {
    let conflicts = [
        "N-Queens, 4×4",
        "│ try (1,0)  ✗ conflict: shares a column with the queen on (0,0)",
        "│ try (1,1)  ✗ conflict: shares a \\ diagonal with the queen on (0,0)",
        "│ │ try (2,1)  ✗ conflict: shares a / diagonal with the queen on (1,2)",
        "60 attempts, 44 pruned, 16 backtracks, 2 solutions.",
    ];
    assert_output(&run_trace(&["n-queens", "--solution"]), 0, &conflicts);
}

#[test]
fn eight_queens_take_the_known_number_of_attempts() {
    assert_output(
        &run_trace(&["n-queens", "8", "--solution"]),
        0,
        &["\n15,720 attempts", " 92 solutions"],
    );
    let first = run_trace(&["n-queens", "8", "--solution", "--first"]);
    assert_output(&first, 0, &["\n876 attempts", "[0, 4, 7, 5, 2, 6, 1, 3]"]);
}

#[test]
fn invalid_input_gets_an_example_and_a_negative_number_is_not_a_flag() {
    assert_output(
        &run_trace(&["n-queens", "four", "--solution"]),
        2,
        &["four", "a good input for n-queens is: 4"],
    );
    assert_output(&run_trace(&["subsets", "-1,2", "--solution"]), 0, &["solution 3: [-1, 2]"]);
}

#[test]
fn correct_code_gets_a_call_count_and_no_failure_remark() {
    let output = trace_code(&teaching_solution("n-queens"), &["n-queens"]);
    assert_output(&output, 0, &["row = 4", "Your code makes 17 calls; the reference makes 17."]);
    assert!(!printed(&output).contains("tests fail"));
}

#[test]
fn a_missing_undo_is_named_under_the_trace() {
    let output = trace_code(&mistake("subsets", "no-pop"), &["subsets", "1,2"]);
    assert_output(&output, 0, &["leaves path = [1, 2", "The tests fail for", "`path` changed"]);
    assert_eq!(printed(&output).matches("✗ not undone: path").count(), 1);
}

#[test]
fn failing_input_is_traced_by_default() {
    let output = printed(&trace_code(&mistake("subsets", "no-pop"), &["subsets"]));
    let traced = output.lines().find_map(|line| line.strip_prefix("Subsets: your code, ")).unwrap();
    assert!(output.contains(&format!("The tests fail for {traced}.\n")), "{output}");
    assert!(output.contains("✗ not undone: path"), "{output}");
}

#[test]
fn untraceable_code_is_reported_with_the_reason() {
    let non_recursive = "pub fn subsets(_: &[i32]) -> Vec<Vec<i32>> { Vec::new() }";
    assert_output(&trace_code(non_recursive, &["subsets"]), 1, &["calls itself"]);
    assert_output(&trace_code("pub fn subsets(", &["subsets"]), 1, &["does not compile"]);
    let stub = run_trace_in(&ScratchCourse::for_kata(), &["subsets"]);
    assert_output(&stub, 1, &["not started", "cargo kata trace subsets --solution"]);
}

#[test]
fn without_solutions_the_learner_still_gets_a_trace() {
    let course = ScratchCourse::for_kata();
    fs::remove_dir_all(course.root().join("solutions")).unwrap();
    assert!(!printed(&run_trace_in(&course, &["subsets"])).contains("--solution"));
    course.solve("subsets", &teaching_solution("subsets"));
    assert_output(&run_trace_in(&course, &["subsets"]), 0, &["\n8 calls.\n"]);
    assert_output(&run_trace_in(&course, &["subsets", "--solution"]), 2, &["without solutions"]);
}

#[test]
fn html_output_never_replaces_a_learner_file() {
    let course = ScratchCourse::for_kata();
    course.solve("subsets", &teaching_solution("subsets"));
    let before = course.contents();
    let output = run_trace_in(&course, &["subsets", "--html", "exercises/subsets/src/lib.rs"]);
    assert_output(&output, 2, &["left alone"]);
    assert!(before == course.contents());
}

#[test]
fn html_output_replaces_only_an_unedited_trace() {
    let directory = tempfile::tempdir().unwrap();
    let page = directory.path().join("index.html");
    let write_page = || run_trace(&["subsets", "--solution", "--html", page.to_str().unwrap()]);
    assert_output(&write_page(), 0, &["wrote"]);
    assert_output(&write_page(), 0, &["wrote"]);

    let written = fs::read_to_string(&page).unwrap();
    let edited = written.replace("<body>", "<body><p>My notes</p>");
    for user_page in ["<!doctype html>\n<title>My home page</title>", &edited, &(written + "notes")]
    {
        fs::write(&page, user_page).unwrap();
        assert_output(&write_page(), 2, &["left alone"]);
        assert!(fs::read_to_string(&page).unwrap() == user_page);
    }
}
