//! `kata new` and `kata verify`, following docs/writing-a-kata.md.

use std::fs;

use kata_workspace_tests::{ScratchCourse, printed};

const KATA_NAME: &str = "new-lamps";

fn run_kata(course: &ScratchCourse, arguments: &str) -> (Option<i32>, String) {
    let mut command = course.command(env!("CARGO_BIN_EXE_kata"));
    let output = command.args(arguments.split(' ')).output().unwrap();
    (output.status.code(), printed(&output))
}

/// Returns the checks that `kata verify` reports as failed, and its whole output.
fn list_failed_checks(course: &ScratchCourse) -> (Vec<String>, String) {
    let (status, text) = run_kata(course, &format!("verify {KATA_NAME}"));
    assert_eq!(status, Some(1), "{text}");
    let failed = text.lines().filter_map(|line| line.strip_prefix("  FAIL  "));
    (failed.map(From::from).collect(), text)
}

fn replace_in_file(course: &ScratchCourse, file: &str, old: &str, new: &str) {
    let file = course.root().join(file.replace('*', KATA_NAME));
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.contains(old), "{} lacks {old:?}", file.display());
    fs::write(file, text.replace(old, new)).unwrap();
}

#[test]
fn new_kata_builds_and_verify_lists_what_is_missing() {
    let course = ScratchCourse::for_cargo();
    for directory in ["exercises", "solutions"] {
        // An earlier run leaves these directories behind, empty.
        let _ = fs::remove_dir_all(course.root().join(directory).join(KATA_NAME));
    }
    let (status, text) = run_kata(&course, &format!("new {KATA_NAME} --track shapes"));
    assert!(status == Some(0) && text.contains("in the track \"Shapes\""), "{text}");

    let (failed, text) = list_failed_checks(&course);
    assert_eq!(failed, ["no placeholder is left", "each mistake is caught and named"], "{text}");
    assert!(text.contains("ok    every approach passes") && !text.contains("not named"), "{text}");
    assert!(text.contains("hints.md:3: a question") && text.contains("INSTA_UPDATE"), "{text}");

    replace_in_file(&course, "exercises/*/hints.md", "## Hint 3", "");
    replace_in_file(&course, "exercises/*/stub.rs", "{n}", "some");
    replace_in_file(&course, "solutions/*/mistakes.toml", "\"false\"", "\"row.ends_with('*')\"");
    replace_in_file(&course, "solutions/*/mistakes.toml", "== n - 1", "== no_such_name");
    fs::remove_file(course.root().join("solutions").join(KATA_NAME).join("trace.rs")).unwrap();
    let (_, text) = list_failed_checks(&course);
    for expected in [
        "hints.md needs 3 hints",
        "unused_variables",
        "`neighbour-unchecked` must compile and fail",
        "error[E0425]",
        "write solutions/new-lamps/trace.rs",
        "FAIL  every approach passes",
    ] {
        assert!(text.contains(expected), "no {expected:?} in:\n{text}");
    }
    assert!(
        !text.contains("`no-pop` must"),
        "one mistake's compile error affects another:\n{text}"
    );
}

#[test]
fn invalid_or_duplicate_name_changes_no_file() {
    let course = ScratchCourse::for_kata();
    let before = course.contents();
    for (name, expected_error) in [
        ("subsets", "exercises/subsets already exists"),
        ("serde-json", "Cargo.lock has a package of that name"),
        ("My_Kata", "joined by hyphens"),
    ] {
        let (status, text) = run_kata(&course, &format!("new {name}"));
        assert!(status == Some(2) && text.contains(expected_error), "{text}");
    }
    assert!(course.contents() == before);
}
