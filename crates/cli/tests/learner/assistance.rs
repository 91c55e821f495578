//! `kata hint`, `kata solution` and `kata debug`.

use std::fs;

use kata_workspace_tests::{ScratchCourse, teaching_solution};
use pretty_assertions::assert_eq;

use crate::{assert_output, run_kata, run_kata_with_stdin};

#[test]
fn hints_are_revealed_in_order_and_corrupt_state_resets_the_count() {
    let course = ScratchCourse::for_kata();
    for number in [1, 2, 3, 3] {
        let text =
            assert_output(&run_kata(&course, "hint n-queens"), 0, &format!("Hint {number} of 3"));
        assert_eq!(text.matches(" of 3").count(), 1, "{text}");
    }
    assert_output(
        &run_kata(&course, "hint n-queens --number 1"),
        0,
        "How many queens can one row hold",
    );
    assert_output(&run_kata(&course, "hint n-queens --number 4"), 2, "hints 1 to 3");
    assert_output(&run_kata(&course, "hint"), 0, "Hint 1 of 3 for subsets");

    let state_file = course.root().join(".kata/state.json");
    assert!(fs::read_to_string(&state_file).unwrap().contains(r#""version": 1"#));
    for corrupt_contents in [&b"{\"hints\": {\"n-qu"[..], b"\xff\0\xc3", b"[]", b"{\"hints\": 7}"] {
        fs::write(&state_file, corrupt_contents).unwrap();
        assert_output(&run_kata(&course, "hint n-queens"), 0, "Hint 1 of 3");
        assert_output(&run_kata(&course, "hint n-queens"), 0, "Hint 2 of 3");
    }

    fs::write(&state_file, r#"{"version": 2}"#).unwrap();
    assert_output(&run_kata(&course, "hint n-queens"), 0, "written by a newer version");
    assert_eq!(fs::read_to_string(&state_file).unwrap(), r#"{"version": 2}"#);
}

#[test]
fn solution_needs_confirmation_only_before_a_pass() {
    let course = ScratchCourse::for_kata();
    for answer in ["", "\n", "no\n"] {
        let output = run_kata_with_stdin(&course, "solution subsets", answer.as_bytes());
        assert_output(&output, 1, "Show the solution anyway?");
        assert_eq!(output.stdout, b"");
    }
    let code = teaching_solution("subsets");
    assert!(
        assert_output(&run_kata_with_stdin(&course, "solution subsets", b"y\n"), 0, "")
            .contains(&code)
    );
    assert_output(
        &run_kata(&course, "solution subsets bitmask --yes"),
        0,
        "subsets/src/bitmask.rs",
    );

    course.solve("subsets", &format!("{code}\npub fn one() -> u8 {{\n    return 1;\n}}\n"));
    let output = run_kata(&course, "solution subsets");
    for part in ["Why it works", "cargo kata solution subsets bitmask", "unneeded `return`"] {
        assert_output(&output, 0, part);
    }
}

#[test]
fn drill_hides_the_cause_and_overwrites_no_file() {
    let course = ScratchCourse::for_kata();
    course.solve("subsets", "// my own work");
    let before = course.contents();
    let cause = "never taken off the path";
    let drill_file = course.root().join(".kata/drills/subsets/1.rs");

    let text = assert_output(
        &run_kata(&course, "debug subsets no-pop"),
        1,
        "edit: .kata/drills/subsets/1.rs",
    );
    assert!(text.contains("wrong answer") && !text.contains("known mistake"), "{text}");
    let drill_code = fs::read_to_string(&drill_file).unwrap();
    assert!(!drill_code.contains("no-pop") && !drill_code.contains("un-choose"), "{drill_code}");
    assert_output(&run_kata(&course, "debug subsets --reveal"), 0, cause);

    fs::write(&drill_file, teaching_solution("subsets")).unwrap();
    assert_output(&run_kata(&course, "debug subsets no-pop"), 0, "You found it");
    assert!(
        !assert_output(&run_kata(&course, "debug subsets --new --reveal"), 0, "").contains(cause)
    );
    assert_eq!(fs::read_to_string(&drill_file).unwrap(), teaching_solution("subsets"));
    assert_output(&run_kata(&course, "debug subsets 0"), 2, "no mistake `0`");
    assert!(course.contents() == before, "only .kata may change");
}
