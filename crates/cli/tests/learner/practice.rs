//! Practice, the interview, the history and the editor.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use kata_workspace_tests::{ScratchCourse, mistake, teaching_solution};
use pretty_assertions::assert_eq;

use crate::{assert_output, run_kata, run_kata_with_stdin};

fn write_attempt(course: &ScratchCourse, number: u32, code: &str) {
    fs::write(course.root().join(format!(".kata/practice/{number}.rs")), code).unwrap();
}

fn write_backdated_solution(course: &ScratchCourse, name: &str, days: u64) {
    course.solve(name, &teaching_solution(name));
    let file = File::options().write(true).open(course.learner_file(name)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(days * 86_400)).unwrap();
}

#[test]
fn practice_has_its_own_file_and_hint_count_and_is_recorded() {
    let course = ScratchCourse::for_kata();
    assert_output(&run_kata(&course, "practice"), 2, "no kata is passed yet");
    write_backdated_solution(&course, "subsets", 0);
    assert_output(&run_kata(&course, "hint subsets"), 0, "Hint 1");

    assert_output(&run_kata(&course, "practice"), 0, "edit: .kata/practice/1.rs");
    assert_output(&run_kata(&course, "hint subsets"), 0, "Hint 1");
    write_attempt(&course, 1, &mistake("subsets", "no-pop"));
    assert_output(
        &run_kata(&course, "practice"),
        1,
        "cargo kata why subsets --file .kata/practice/1.rs",
    );
    write_attempt(&course, 1, &teaching_solution("subsets"));
    assert_output(&run_kata(&course, "practice subsets"), 0, "1 hint, missing-undo.");

    let exercise_code = fs::read_to_string(course.learner_file("subsets")).unwrap();
    assert_eq!(exercise_code, teaching_solution("subsets"));
    assert_output(&run_kata(&course, "list"), 0, "subsets (practice): passed in");
    assert_output(&run_kata(&course, "list"), 0, "missing-undo, in 1 attempt");

    // A corrupt record neither blocks the next attempt nor lets it reuse the file.
    fs::write(course.root().join(".kata/attempts/1.json"), "{").unwrap();
    assert_output(&run_kata(&course, "practice subsets"), 0, "edit: .kata/practice/2.rs");
    assert_output(&run_kata(&course, "practice --give-up"), 0, "subsets: left after");
}

#[test]
fn version_1_hint_counts_shorten_the_repetition_interval() {
    let course = ScratchCourse::for_kata();
    write_backdated_solution(&course, "subsets", 5);
    write_backdated_solution(&course, "n-queens", 4);
    assert!(!assert_output(&run_kata(&course, "list"), 0, "2 of").contains("Due"));
    fs::create_dir_all(course.root().join(".kata")).unwrap();
    let state = r#"{"version": 1, "current": "sudoku", "hints": {"n-queens": 2}}"#;
    fs::write(course.root().join(".kata/state.json"), state).unwrap();
    assert_output(&run_kata(&course, "list"), 0, "Due again: n-queens. To begin");
    assert_output(&run_kata(&course, "list"), 0, "Go on with sudoku");
    assert_output(&run_kata(&course, "practice"), 0, "n-queens: attempt 1 is under way");
}

#[test]
fn interview_reveals_its_kata_only_after_the_questions() {
    let course = ScratchCourse::for_kata();
    write_backdated_solution(&course, "n-queens", 0);
    let rename_function = |code: String| code.replace("solve_n_queens", "solve");
    let mut displayed =
        assert_output(&run_kata(&course, "practice --interview"), 0, "pub fn solve(n: usize)");
    write_attempt(&course, 1, &rename_function(mistake("n-queens", "column-not-freed")));
    displayed +=
        &assert_output(&run_kata(&course, "practice --interview"), 1, "wrong answer for n = 4");
    for spoiler in ["n-queens", "n_queens", "N-Queens", "Boards", "undo", "hint"] {
        assert!(!displayed.contains(spoiler), "{spoiler} is in:\n{displayed}");
    }

    write_attempt(&course, 1, &rename_function(teaching_solution("n-queens")));
    let output = run_kata_with_stdin(&course, "practice --interview", b"n factorial\nno idea\n");
    let text = assert_output(&output, 0, "The kata was n-queens");
    let find_offset = |phrase| text.find(phrase).unwrap();
    assert!(
        find_offset("cost in time") < find_offset("not undo")
            && find_offset("not undo") < find_offset("O(n!)"),
        "{text}"
    );
}

#[test]
fn reset_all_clears_the_current_kata_and_hint_counts() {
    let course = ScratchCourse::for_kata();
    fs::create_dir_all(course.root().join(".kata")).unwrap();
    let state = r#"{"version": 1, "current": "sudoku", "hints": {"subsets": 2}}"#;
    fs::write(course.root().join(".kata/state.json"), state).unwrap();
    assert_output(&run_kata(&course, "reset --all"), 0, "the stub");
    assert_output(&run_kata(&course, "hint"), 0, "Hint 1 of 3 for subsets");
}

#[cfg(unix)]
mod on_unix {
    use super::*;
    use crate::build_command;
    use crate::terminal::Terminal;

    #[test]
    fn the_editor_opens_at_the_line_from_why_until_the_file_changes() {
        let course = ScratchCourse::for_kata();
        let edit = |visual: &str| {
            let mut edit = build_command(&course, "edit subsets");
            edit.env("VISUAL", visual).env("EDITOR", "echo 'opens'").output().unwrap()
        };
        course.solve("subsets", &mistake("subsets", "no-pop"));
        assert_output(&edit("no-such-editor"), 2, "cannot start the editor `no-such-editor`");
        let why: serde_json::Value =
            serde_json::from_slice(&run_kata(&course, "why subsets --json").stdout).unwrap();
        assert_output(&edit(""), 0, &format!("opens +{} /", why["line"]));
        course.solve("subsets", "changed");
        assert_output(&edit(""), 0, "opens /");
    }

    #[test]
    fn interview_screen_has_a_clock_and_an_editor_but_no_hints() {
        let course = ScratchCourse::for_kata();
        write_backdated_solution(&course, "subsets", 0);
        let answer = teaching_solution("subsets").replace("fn subsets", "fn solve");
        fs::write(course.root().join("answer.rs"), answer).unwrap();
        let mut interview = build_command(&course, "practice --interview");
        let terminal = Terminal::spawn(interview.env("VISUAL", "cp answer.rs"), 80, 24);
        terminal
            .wait_for_text("interview 0:")
            .wait_for_text("Edit .kata/practice/1.rs")
            .wait_for_text("Return every subset");
        terminal.send_keys("h").wait_for_text("An interview has no hints.");
        terminal.send_keys("e").wait_for_text("cases pass").wait_for_text("go on to two questions");
        terminal
            .send_keys("q")
            .wait_for_text("cost in time")
            .send_keys("\n\n")
            .wait_for_text("subsets: passed in");
        assert!(terminal.wait_for_exit().success());
    }
}
