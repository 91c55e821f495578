//! End-to-end tests that a fault of the machine or of the kata never becomes a student's mark.
#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::{env, thread};

use kata_course::files::write_atomically;
use kata_course::{Sandbox, Toolchain};
use kata_workspace_tests::{ScratchCourse, build_client, printed, real_course, teaching_solution};
use landlock::{AccessFs, Ruleset, RulesetAttr};
use tempfile::TempDir;

/// A copy of the course, and a class whose only student has a solution to subsets.
struct Fixture {
    course: ScratchCourse,
    directory: TempDir,
}

impl Fixture {
    fn with_solution(code: &str) -> Self {
        // The rules must be in the cache before a test breaks the toolchain.
        build_client("subsets");
        let directory = tempfile::tempdir().unwrap();
        let fixture = Self { course: ScratchCourse::for_kata(), directory };
        write_atomically(&fixture.get_path("class/ada.rs"), code.as_bytes()).unwrap();
        fixture
    }

    fn get_path(&self, path: &str) -> PathBuf {
        self.directory.path().join(path)
    }

    /// Replaces the first `old` by `new` in the course's file at `path`.
    fn edit_course(&self, path: &str, old: &str, new: &str) {
        let file = self.course.root().join(path);
        let text = fs::read_to_string(&file).unwrap();
        assert!(text.contains(old), "{path} lacks {old}");
        fs::write(file, text.replacen(old, new, 1)).unwrap();
    }

    /// Puts a linker first on `PATH` that runs `script` and then the real one.
    fn install_linker(&self, script: &str) {
        let (file, path) = (self.get_path("bin/cc"), env::var("PATH").unwrap());
        let text = format!("#!/bin/sh\n{script}\nPATH='{path}' exec cc \"$@\"\n");
        write_atomically(&file, text.as_bytes()).unwrap();
        fs::set_permissions(file, Permissions::from_mode(0o755)).unwrap();
    }

    fn create_command(&self, options: &[&str]) -> Command {
        let mut command = self.course.command(env!("CARGO_BIN_EXE_kata"));
        command.arg("grade").arg(self.get_path("class")).arg("--out").arg(self.get_path("out"));
        command.args(["--course", ".", "--katas", "subsets", "--seed", "1"]).args(options);
        let path = format!("{}:{}", self.get_path("bin").display(), env::var("PATH").unwrap());
        command.env("PATH", path);
        command
    }

    fn grade_without_sandbox(&self) -> Output {
        self.create_command(&["--no-sandbox"]).output().unwrap()
    }

    /// The student's points in `grades.csv`, which are empty if the solution needs review.
    fn read_points(&self, output: &Output) -> String {
        let grades = fs::read_to_string(self.get_path("out/grades.csv"));
        let grades = grades.unwrap_or_else(|_| panic!("{}", printed(output)));
        let mut rows = grades.lines().map(|row| row.split(','));
        let column = rows.next().unwrap().position(|title| title == "subsets").unwrap();
        rows.next().unwrap().nth(column).unwrap().to_owned()
    }

    fn assert_run_fails(&self, output: &Output, expected_phrases: &[&str]) {
        let text = printed(output);
        assert_eq!(output.status.code(), Some(2), "{text}");
        assert!(expected_phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
        assert!(!self.get_path("out/grades.csv").exists());
    }
}

/// The teaching solution to subsets, with `statement` at the start of its first function.
fn insert_statement(statement: &str) -> String {
    teaching_solution("subsets").replacen("{\n", &format!("{{\n{statement}\n"), 1)
}

#[test]
fn a_broken_linker_fails_the_machine_check() {
    let fixture = Fixture::with_solution(&teaching_solution("subsets"));
    fixture.install_linker("exit 1");
    fixture.assert_run_fails(
        &fixture.grade_without_sandbox(),
        &["machine check failed", "of subsets", "sandbox: none", "build-essential"],
    );
}

#[test]
fn the_teaching_solution_must_pass_every_stage_that_has_points() {
    let fixture = Fixture::with_solution(&teaching_solution("subsets"));
    let fails_an_edge_case = "{\nassert!(!items.contains(&i32::MIN));\n";
    fixture.edit_course("solutions/subsets/src/lib.rs", "{\n", fails_an_edge_case);
    fixture.assert_run_fails(&fixture.grade_without_sandbox(), &["stage `edges`: panic"]);

    let output = fixture.create_command(&["--no-sandbox", "--weights", "edges=0"]).output();
    assert_eq!(fixture.read_points(&output.unwrap()), "100");
}

#[test]
fn the_machine_check_runs_in_the_sandbox() {
    let fixture = Fixture::with_solution(&teaching_solution("subsets"));
    let reads_file =
        format!("{{\nstd::fs::read({:?}).unwrap();\n", fixture.get_path("class/ada.rs"));
    fixture.edit_course("solutions/subsets/src/lib.rs", "{\n", &reads_file);
    let sandbox = Sandbox::detect(&Toolchain::detect(&real_course()).unwrap()).unwrap();
    let output = fixture.create_command(&[]).output().unwrap();
    fixture.assert_run_fails(&output, &["machine check failed", sandbox.name()]);
    assert_eq!(fixture.read_points(&fixture.grade_without_sandbox()), "100");
}

#[test]
fn grading_works_under_landlock_abi_1() {
    let fixture = Fixture::with_solution(&teaching_solution("subsets"));
    if let Err(cause) = Sandbox::with_landlock(&Toolchain::detect(&real_course()).unwrap()) {
        return assert!(format!("{cause:#}").contains("no Landlock"), "{cause:#}");
    }
    // A ruleset that does not handle `Refer` denies renames between directories, as ABI 1 does. It
    // also denies bubblewrap its mounts. It applies only to this thread and the processes it spawns.
    let grade = || {
        let ruleset = Ruleset::default().handle_access(AccessFs::MakeBlock).unwrap();
        ruleset.create().unwrap().restrict_self().unwrap();
        assert!(fs::rename(fixture.get_path("class/ada.rs"), fixture.get_path("ada.rs")).is_err());
        fixture.create_command(&[]).output().unwrap()
    };
    let output = thread::scope(|scope| scope.spawn(grade).join().unwrap());
    assert_eq!(fixture.read_points(&output), "100");
}

#[test]
fn a_linker_fault_on_one_file_needs_review_and_is_not_cached() {
    let fixture = Fixture::with_solution(&insert_statement("std::hint::black_box(\"by-ada\");"));
    let is_students_file = r#"for file; do case "$file" in *libsolution.rlib) grep -q by-ada "$file" && found=1;; esac; done; [ "$found" ]"#;
    for fault in ["echo 'ld: Too many open files' >&2; exit 1", "kill -KILL $$"] {
        fixture.install_linker(&format!("{is_students_file} && {{ {fault}; }}"));
        assert_eq!(fixture.read_points(&fixture.grade_without_sandbox()), "", "{fault}");
    }
    fixture.install_linker("");
    assert_eq!(fixture.read_points(&fixture.grade_without_sandbox()), "100");
}

#[test]
fn a_worker_that_is_killed_needs_review_and_is_not_cached() {
    let directory = tempfile::tempdir().unwrap();
    let script = directory.path().join("script");
    let fixture = Fixture::with_solution(&insert_statement(&format!(
        "if items.len() == 12 {{ std::process::Command::new(\"sh\").arg({script:?}).status().unwrap(); }}"
    )));
    for (commands, expected_points) in [("kill -KILL $PPID", ""), ("", "100")] {
        fs::write(&script, commands).unwrap();
        assert_eq!(fixture.read_points(&fixture.grade_without_sandbox()), expected_points);
    }
}

#[test]
fn a_failure_in_the_hidden_speed_cases_fails_the_run() {
    for (body, expected) in [
        ("panic!(\"no inputs\")", "hidden speed cases of subsets from seed 1"),
        ("vec![vec![123_456]]", "panic for items = [123456]"),
    ] {
        let fixture = Fixture::with_solution(&teaching_solution("subsets"));
        let hard = format!("fn hard(_: &mut Rng) -> Vec<Vec<i32>> {{ {body} }}\nfn random(");
        fixture.edit_course("exercises/subsets/tests/rules/mod.rs", "fn random(", &hard);
        fixture.edit_course(
            "solutions/subsets/src/lib.rs",
            "{\n",
            "{\nassert_ne!(items, [123_456]);\n",
        );
        fixture.assert_run_fails(&fixture.grade_without_sandbox(), &[expected]);
    }
}
