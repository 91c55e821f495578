//! `kata check` and `kata list`, end to end.

use std::fs::{self, File};
use std::process::Output;
use std::time::SystemTime;

use kata_course::files;
use kata_workspace_tests::{ScratchCourse, mistake, printed, teaching_solution};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

fn run_kata(course: &ScratchCourse, arguments: &str) -> Output {
    course.command(env!("CARGO_BIN_EXE_kata")).args(arguments.split_whitespace()).output().unwrap()
}

fn parse_json(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", printed(output)))
}

#[test]
fn the_cached_machine_scale_and_the_time_scale_multiply_the_limit() {
    let course = ScratchCourse::for_kata();
    course.solve("subsets", "pub fn subsets(_: &[i32]) -> Vec<Vec<i32>> { loop {} }");
    let mut check = course.command(env!("CARGO_BIN_EXE_kata"));
    let cache = course.root().join(".kata/cache");
    check.args(["check", "subsets"]).env("KATA_TIME_SCALE", "0.1").env("XDG_CACHE_HOME", &cache);
    assert_eq!(check.output().unwrap().status.code(), Some(1));

    let measurements =
        files::list_recursively(&cache.join("kata/machine-speed"), &|_| false).unwrap();
    let [measurement] = &measurements[..] else { panic!("{measurements:?}") };
    fs::write(measurement, "2.5").unwrap();
    let output = printed(&check.output().unwrap());
    assert!(output.contains("after 0.25 s of CPU time"), "{output}");
}

#[test]
fn failure_json_has_the_input_and_the_cause() {
    let course = ScratchCourse::for_kata();
    course.solve("n-queens", &mistake("n-queens", "falling-diagonal-unchecked"));
    let output = run_kata(&course, "check n-queens --json");
    let report = parse_json(&output);
    assert_eq!(output.status.code(), Some(1));
    let summary =
        ["version", "kata", "status", "passed", "total"].map(|field| report[field].clone());
    assert_eq!(json!(summary), json!([1, "n-queens", "failed", 1, 10]));
    assert_eq!(
        (&report["failure"]["kind"], &report["failure"]["input"]),
        (&json!("wrong-answer"), &json!("2"))
    );
    assert!(
        report["failure"]["message"]
            .as_str()
            .unwrap()
            .contains(r"(0,0) and (1,1) share a \ diagonal")
    );
    assert_eq!(
        report["causes"][0],
        json!({"id": "falling-diagonal-unchecked", "family": "wrong-check", "match": "exact"})
    );
}

#[test]
fn verdict_depends_on_content_not_path_or_modification_time() {
    let course = ScratchCourse::for_kata();
    let (correct, incorrect) =
        ((teaching_solution("n-queens"), 0), (mistake("n-queens", "row-too-long"), 1));
    for ((learner_code, learner_exit_code), (other_code, other_exit_code)) in
        [(&correct, &incorrect), (&incorrect, &correct)]
    {
        for (path, code) in [
            (course.learner_file("n-queens"), learner_code),
            (course.root().join("other.rs"), other_code),
        ] {
            fs::write(&path, code).unwrap();
            File::options()
                .write(true)
                .open(path)
                .unwrap()
                .set_modified(SystemTime::UNIX_EPOCH)
                .unwrap();
        }
        let before = course.contents();
        assert_eq!(run_kata(&course, "check n-queens").status.code(), Some(*learner_exit_code));
        assert_eq!(
            run_kata(&course, "check n-queens --file other.rs").status.code(),
            Some(*other_exit_code)
        );
        assert!(course.contents() == before, "a file was changed");
    }
}

#[test]
fn list_status_tracks_the_learner_file() {
    let course = ScratchCourse::for_kata();
    let read_first_row = || parse_json(&run_kata(&course, "list --json"))[0].clone();
    let stub = fs::read_to_string(course.learner_file("subsets")).unwrap();
    let stages = [
        (teaching_solution("subsets"), "passed"),
        (mistake("subsets", "no-pop"), "failed"),
        ("fn".to_owned(), "compile-error"),
        (format!("\u{feff}{}", stub.replace('\n', "\r\n")), "not-started"),
    ];
    for (code, status) in stages {
        course.solve("subsets", &code);
        assert_eq!(
            read_first_row(),
            json!({"name": "subsets", "track": "Shapes", "difficulty": "easy", "status": status})
        );
    }
}

#[test]
fn changed_signature_is_reported_with_the_expected_one() {
    let course = ScratchCourse::for_kata();
    course.solve("n-queens", "fn solve_n_queens(n: u8) {}");
    let output = run_kata(&course, "check n-queens");
    assert_eq!(output.status.code(), Some(1));
    assert!(
        printed(&output).contains("pub fn solve_n_queens(n: usize) -> Vec<Vec<String>>"),
        "{}",
        printed(&output)
    );
}

#[test]
fn unknown_kata_or_missing_file_exits_with_2() {
    let course = ScratchCourse::for_kata();
    for (arguments, expected_error) in [
        ("check n-qeens", "Did you mean `n-queens`?"),
        ("check n-queens --file gone.rs", "cannot read gone.rs"),
    ] {
        let output = run_kata(&course, arguments);
        assert_eq!(output.status.code(), Some(2));
        assert!(printed(&output).contains(expected_error), "{}", printed(&output));
    }
}

#[test]
fn undo_check_follows_the_verdict_and_names_the_variable() {
    let course = ScratchCourse::for_kata();
    course.solve("n-queens", &mistake("n-queens", "column-not-freed"));
    let text = printed(&run_kata(&course, "check n-queens"));
    let (verdict, undo_check) = text.split_once("The undo check:").unwrap();
    assert!(verdict.contains("wrong answer for n = 4") && undo_check.contains("`self.columns`"));
    let report = parse_json(&run_kata(&course, "check n-queens --json"));
    assert!(report["undo_check"].as_str().unwrap().contains("`self.columns` changed"));
}

#[test]
fn large_failing_input_is_shrunk_and_the_missing_entry_is_shown() {
    let course = ScratchCourse::for_kata();
    let lossy_wrapper = "pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
        let mut all = right(items);
        all.retain(|subset| subset.len() != 9);
        all
    }";
    let correct_solution = teaching_solution("subsets").replace("pub fn subsets", "fn right");
    fs::write(course.root().join("exercises/mine.rs"), correct_solution + lossy_wrapper).unwrap();
    let mut check = course.command(env!("CARGO_BIN_EXE_kata"));
    check.current_dir(course.root().join("exercises"));
    let report =
        parse_json(&check.args("check subsets --file mine.rs --json".split(' ')).output().unwrap());
    let (input, message) = (report["failure"]["input"].to_string(), report["message"].to_string());
    assert_eq!(input.split(',').count(), 9, "{input}");
    for expected in
        ["This one is missing", "why subsets --file mine.rs", "read: ../docs/mistakes.md#"]
    {
        assert!(message.contains(expected), "{message}");
    }
}
