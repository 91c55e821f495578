//! `kata run`.

use std::fs::{self, File};

use kata_workspace_tests::{ScratchCourse, mistake};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{assert_output, run_kata, run_kata_with_stdin};

#[test]
fn input_is_read_from_arguments_stdin_or_a_file() {
    let course = ScratchCourse::for_kata();
    let utf16: Vec<u8> = "\u{feff}-1, 2\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(course.root().join("items.txt"), utf16).unwrap();
    for output in [
        run_kata(&course, "run subsets -1,2 --solution --json"),
        run_kata(&course, "run subsets -1 2 --json --solution"),
        run_kata(&course, "run subsets --solution [-1,2] --json"),
        run_kata(&course, "run subsets --input items.txt --solution --json"),
        run_kata_with_stdin(&course, "run subsets --input - --solution --json", b"[-1, 2]\n"),
        run_kata_with_stdin(&course, "run subsets --solution --json", b"[-1, 2]\n"),
    ] {
        let line: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(line, json!({"input": "[-1,2]", "answer": [[], [-1], [-1, 2], [2]]}));
        assert!(output.status.success());
    }
    assert_output(
        &run_kata(&course, "run n-queens 4 --solution flags"),
        0,
        "2 boards ..Q. Q... ...Q .Q..",
    );
}

#[test]
fn invalid_utf8_is_accepted_in_a_comment_but_not_in_an_input() {
    let course = ScratchCourse::for_kata();
    let graph = b"c Universit\xe9\np edge 2 1\ne 1 2\n";
    assert_output(&run_kata_with_stdin(&course, "run graph-coloring", graph), 1, "not started");
    let text = run_kata_with_stdin(&course, "run palindrome-partitioning", b"\xe9t\xe9");
    assert_output(&text, 2, "Save it again as UTF-8");
}

#[test]
fn invalid_input_is_rejected_with_the_reason() {
    let course = ScratchCourse::for_kata();
    File::create(course.root().join("huge.txt")).unwrap().set_len(1 << 30).unwrap();
    fs::write(course.root().join("empty.txt"), "\n").unwrap();
    for (arguments, expected_error) in [
        ("1000", "but it is \"1000\""),
        ("-1", "but it is \"-1\""),
        ("--input huge.txt", "huge.txt: it is larger than the limit of 16 MB"),
        ("--input empty.txt", "empty.txt is empty"),
        ("--input absent.txt", "cannot read absent.txt"),
        ("empty.txt", "To read it: --input empty.txt"),
        ("4 --solution flag", "no approach `flag`. It has: teaching"),
        ("4 --seconds NaN", "must be a number from 0.01"),
    ] {
        assert_output(&run_kata(&course, &format!("run n-queens {arguments}")), 2, expected_error);
    }
}

#[test]
fn learner_code_runs_under_limits_and_failures_are_reported() {
    let course = ScratchCourse::for_kata();
    assert_output(&run_kata(&course, "run n-queens 4"), 1, "not started");
    course.solve("n-queens", &mistake("n-queens", "falling-diagonal-unchecked"));
    assert_output(&run_kata(&course, "run n-queens 2"), 1, r"share a \ diagonal");
    course.solve("n-queens", "pub fn solve_n_queens(_: usize) -> Vec<Vec<String>> { loop {} }");
    let output = run_kata(&course, "run n-queens 4 --seconds 0.05 --json");
    assert_output(&output, 1, "after 0.05 s");
    let line: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&line["answer"], &line["failure"]["kind"]), (&Value::Null, &json!("timeout")));
}

#[test]
fn multiple_inputs_give_one_json_line_each_in_order() {
    const SOLVED: &str =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    let course = ScratchCourse::for_kata();
    let without_cell = |cell: usize| format!("{}0{}", &SOLVED[..cell], &SOLVED[cell + 1..]);
    let mut puzzles: Vec<_> = (0..20).map(|cell| (without_cell(cell), json!(SOLVED))).collect();
    // The first row lacks only a 9, and the last column has one.
    puzzles.insert(5, (format!("{:0<81}", "123456780000000009"), Value::Null));
    let file: String = puzzles.iter().map(|(puzzle, _)| format!("{puzzle}\r\n")).collect();

    let output =
        run_kata_with_stdin(&course, "run sudoku --solution teaching --json", file.as_bytes());
    assert_output(&output, 0, "21 inputs, no failures");
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let expected = puzzles.iter().map(|(input, answer)| json!({"input": input, "answer": answer}));
    assert_eq!(lines.map(Result::unwrap).collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}
