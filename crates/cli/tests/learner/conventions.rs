//! Conventions that apply to every command.

use std::{fs, io};

use kata_workspace_tests::{ScratchCourse, teaching_solution};
use pretty_assertions::assert_eq;

use crate::{assert_output, build_command, run_kata};

#[test]
fn every_command_has_help_with_an_example_and_a_row_in_the_reference() {
    let course = ScratchCourse::for_kata();
    assert_output(&run_kata(&course, "--version"), 0, concat!("kata ", env!("CARGO_PKG_VERSION")));
    let help = assert_output(&run_kata(&course, "--help"), 0, "Usage: cargo kata [COMMAND]");
    let rows = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let rows = rows.take_while(|row| !row.is_empty()).filter(|row| !row.starts_with("   "));
    let names = rows.filter_map(|row| row.split_whitespace().next()).filter(|name| *name != "help");
    let reference = fs::read_to_string(course.root().join("docs/commands.md")).unwrap();
    let names: Vec<&str> = names.collect();
    assert!(names.contains(&"reset"), "{help}");
    for name in names {
        assert_output(&run_kata(&course, &format!("{name} --help")), 0, "Example");
        assert!(reference.contains(&format!("| `{name}")), "docs/commands.md lacks `{name}`");
    }
    assert_output(&run_kata(&course, "hnit"), 2, "hint");
}

#[test]
fn completions_include_commands_and_kata_names() {
    let course = ScratchCourse::for_kata();
    for shell in ["bash", "zsh"] {
        let output = run_kata(&course, &format!("completions {shell}"));
        assert_output(&output, 0, "--undo");
        assert_output(&output, 0, " n-queens");
    }
    assert_output(&run_kata(&course, "completions fish"), 0, "complete -c kata");
}

#[test]
fn default_command_prints_the_next_step_without_a_terminal() {
    let course = ScratchCourse::for_kata();
    let text = assert_output(&run_kata(&course, ""), 0, "Begin with subsets.");
    assert!(text.contains("edit: exercises/subsets/src/lib.rs") && !text.contains('\x1b'));
}

#[test]
fn closed_stdout_is_not_an_error() {
    let course = ScratchCourse::for_kata();
    for arguments in ["", "list", "hint", "solution -y", "completions zsh", "run --solution"] {
        let (_, writer) = io::pipe().unwrap();
        let output = build_command(&course, arguments).stdout(writer).output().unwrap();
        assert!(!assert_output(&output, 0, "").contains("rror"), "{arguments}");
    }
}

#[test]
fn kata_defaults_to_the_working_directory() {
    let course = ScratchCourse::for_kata();
    course.solve("n-queens", "mine");
    let run_in_kata_directory = |arguments| {
        let directory = course.root().join("exercises/n-queens/src");
        build_command(&course, arguments).current_dir(directory).output().unwrap()
    };
    assert_output(
        &run_in_kata_directory("reset"),
        0,
        "exercises/n-queens/src/lib.rs is the stub again",
    );
    assert_output(&run_in_kata_directory("hint"), 0, "Hint 1 of 3 for n-queens");
    assert_output(&run_in_kata_directory(""), 0, "edit: exercises/n-queens/src/lib.rs");
    assert_output(&run_in_kata_directory("run 1 --solution"), 0, "n-queens: n = 1");
}

#[test]
fn course_without_solutions_works_and_reports_their_absence() {
    let course = ScratchCourse::for_kata();
    fs::remove_dir_all(course.root().join("solutions")).unwrap();
    for arguments in ["solution subsets", "debug subsets", "run subsets 1 --solution"] {
        assert_output(&run_kata(&course, arguments), 2, "handed out without solutions");
    }
    let last_hint = assert_output(&run_kata(&course, "hint subsets --number 3"), 0, "Hint 3");
    assert_eq!(last_hint.matches("cargo kata solution").count(), 0);
    course.solve("subsets", &teaching_solution("subsets"));
    assert_output(&run_kata(&course, "run subsets 7"), 0, "2 subsets [] [7]");
    assert_output(&run_kata(&course, "reset subsets"), 0, "is the stub again");
}
