//! An instrumented or mutated copy of a program cannot modify a file, spawn a process or open a
//! socket. The tests create every file and listener that they use.
#![cfg(target_os = "linux")]

mod sandboxes;

use std::fs;
use std::io::ErrorKind;
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::time::SystemTime;

use kata_course::{Sandbox, Toolchain, files};
use kata_workspace_tests::{ScratchCourse, mistake, printed, real_course};
use rstest::rstest;
use tempfile::TempDir;

use self::sandboxes::{run_without_bubblewrap, run_without_sandbox};

const KATA: &str = env!("CARGO_BIN_EXE_kata");

/// Has an off-by-one error. A repair candidate that negates its second `if` deletes every other
/// file.
const FILE_DELETING_PROGRAM: &str = r#"use std::fs;
fn count_ways(left: u32) -> u64 {
    if left == 0 {
        return 1;
    }
    (1..=2).filter(|step| *step < left).map(|step| count_ways(left - step)).sum()
}
fn run() -> u64 {
    let height = fs::read_to_string("input.txt").unwrap().trim().parse().unwrap();
    fs::write("scratch.tmp", "x").unwrap();
    for entry in fs::read_dir(".").unwrap() {
        let path = entry.unwrap().path();
        if path.to_string_lossy().ends_with(".tmp") {
            let _ = fs::remove_file(path);
        }
    }
    let ways = count_ways(height);
    fs::write("output.txt", ways.to_string()).unwrap();
    ways
}
#[test]
fn ten_steps() {
    assert_eq!(run(), 89);
}
"#;
const RECURSIVE_FUNCTION: &str = "fn descend(depth: u8) { if depth > 0 { descend(depth - 1) } }";

type Runner = fn(&mut Command) -> Output;

fn run_with_any_sandbox(command: &mut Command) -> Output {
    command.output().unwrap()
}

/// Builds the judge and the sandbox in the shared cache, so that no copy of the course calls cargo.
fn prepare_cache() {
    let toolchain = Toolchain::detect(&real_course()).unwrap();
    toolchain.build_judge().unwrap();
    Sandbox::detect(&toolchain).unwrap();
}

/// A user's files, among which `project/` is the working directory.
struct HomeDirectory {
    root: TempDir,
    cache: TempDir,
}

impl HomeDirectory {
    fn new() -> Self {
        prepare_cache();
        let home = Self { root: tempfile::tempdir().unwrap(), cache: tempfile::tempdir().unwrap() };
        for name in ["input.txt", "output.txt", "keep.tmp", "data/grid.txt", "../notes.txt"] {
            home.write(name, "10\n");
        }
        home
    }

    fn get_path(&self, name: &str) -> PathBuf {
        self.root.path().join("project").join(name)
    }

    fn write(&self, name: &str, text: &str) {
        files::write_atomically_without_sync(&self.get_path(name), text.as_bytes()).unwrap();
    }

    fn read_all(&self) -> Vec<(PathBuf, Vec<u8>, SystemTime)> {
        let read = |path: PathBuf| {
            (path.clone(), fs::read(&path).unwrap(), path.metadata().unwrap().modified().unwrap())
        };
        let paths = files::list_recursively(self.root.path(), &|_| false).unwrap();
        // A link to a directory is listed, and its files are read by their own paths.
        paths.into_iter().filter(|path| !path.is_dir()).map(read).collect()
    }

    /// Runs `command`, checks that no file has changed, and returns its exit code and its output on one line.
    #[track_caller]
    fn run_and_assert_unchanged(&self, runner: Runner, command: &mut Command) -> (i32, String) {
        let before = self.read_all();
        let output = runner(command);
        let text = Vec::from_iter(printed(&output).split_whitespace()).join(" ");
        assert!(self.read_all() == before, "a file has changed:\n{text}");
        (output.status.code().unwrap(), text)
    }

    /// Runs `kata COMMAND mine.rs ...` on `code`, outside any course.
    #[track_caller]
    fn run_standalone(&self, runner: Runner, code: &str, arguments: &[&str]) -> (i32, String) {
        self.write("mine.rs", code);
        let mut command = Command::new(KATA);
        command.current_dir(self.get_path("")).env("XDG_CACHE_HOME", self.cache.path());
        command.env("CARGO_TARGET_DIR", real_course().cache_directory().parent().unwrap());
        self.run_and_assert_unchanged(
            runner,
            command.args([arguments[0], "mine.rs"]).args(&arguments[1..]),
        )
    }

    /// A wrong `subsets` that deletes a file whenever its recursive function has been instrumented or
    /// it is one of a batch of mutants: a mutant is in a module, and an instrumented copy has a log.
    fn create_course(&self) -> ScratchCourse {
        let course = ScratchCourse::for_kata();
        let notes = self.get_path("../notes.txt");
        let deletion = format!(
            r#"{{
            let has_log = std::fs::read_dir("/proc/self/fd").unwrap().flatten()
                .any(|entry| entry.path().read_link().is_ok_and(|path| path.ends_with("calls.log")));
            if has_log || module_path!().contains("::") {{ let _ = std::fs::remove_file({notes:?}); }}
            "#
        );
        let code = mistake("subsets", "no-pop");
        let (entry_point, search) = code.rsplit_once("\nfn ").unwrap();
        course.solve(
            "subsets",
            &format!("{entry_point}\nfn {}", search.replacen("{\n", &deletion, 1)),
        );
        course
    }
}

#[rstest]
#[case::bubblewrap(run_with_any_sandbox)]
#[case::landlock(run_without_bubblewrap)]
fn why_repairs_a_program_that_reads_writes_and_deletes_files(#[case] runner: Runner) {
    let (code, text) =
        HomeDirectory::new().run_standalone(runner, FILE_DELETING_PROGRAM, &["why", "--show"]);
    assert_eq!(code, 1, "{text}");
    assert!(text.contains("*step <= left") && text.contains("It ran in a sandbox"), "{text}");
}

#[rstest]
#[case::bubblewrap(run_with_any_sandbox)]
#[case::landlock(run_without_bubblewrap)]
fn a_copy_has_its_own_working_directory_and_no_other_access(#[case] runner: Runner) {
    let (home, listener) = (HomeDirectory::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    // These use up the budget for files that the program does not name.
    (0..200).for_each(|index| home.write(&format!("filler-{index}"), "10\n"));
    let (notes, address) = (home.get_path("../notes.txt"), listener.local_addr().unwrap());
    let code = format!(
        r#"use std::fs;
        {RECURSIVE_FUNCTION}
        fn main() {{
            descend(1);
            let is_input = |path: &str| fs::read_to_string(path).is_ok_and(|text| text == "10\n");
            let allowed = [
                is_input("input.txt") && is_input("data/grid.txt") && is_input("../notes.txt"),
                is_input({notes:?}) && (0..200).all(|index| is_input(&format!("filler-{{index}}"))),
                fs::copy("input.txt", "data/copy.txt").is_ok() && is_input("data/copy.txt"),
                fs::write("input.txt", "").is_ok() && fs::write("../notes.txt", "").is_ok(),
                fs::write(std::env::temp_dir().join("own"), "").is_ok(),
                fs::remove_dir_all("data").is_ok(),
            ];
            (0..200).for_each(|index| _ = fs::write(format!("filler-{{index}}"), ""));
            let denied = [
                fs::write({notes:?}, "").is_ok(),
                fs::remove_file({notes:?}).is_ok(),
                fs::rename({notes:?}, "moved").is_ok(),
                fs::hard_link({notes:?}, "linked").is_ok(),
                fs::set_times({notes:?}, fs::FileTimes::new().set_modified(std::time::UNIX_EPOCH)).is_ok(),
                std::process::Command::new("true").status().is_ok(),
                std::net::TcpStream::connect("{address}").is_ok(),
            ];
            println!("{{:?}} {{:?}}", allowed.map(u8::from), denied.map(u8::from));
        }}"#
    );
    // The program runs several times, and only a fresh directory gives the same result each time.
    let (code, text) = home.run_standalone(runner, &code, &["trace"]);
    assert_eq!(code, 0, "{text}");
    assert!(text.contains("[1, 1, 1, 1, 1, 1] [0, 0, 0, 0, 0, 0, 0]"), "{text}");
    listener.set_nonblocking(true).unwrap();
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[rstest]
#[case::bubblewrap(run_with_any_sandbox)]
#[case::landlock(run_without_bubblewrap)]
fn a_program_is_not_blamed_for_what_the_sandbox_denies(#[case] runner: Runner) {
    let home = HomeDirectory::new();
    let call = format!("std::fs::write({:?}, \"\").unwrap()", home.get_path("output.txt"));
    let (code, text) = home.run_standalone(runner, RECURSIVE_FUNCTION, &["why", "--call", &call]);
    assert_eq!(code, 2, "{text}");
    assert!(text.contains("cannot be analyzed. It runs in a sandbox"), "{text}");
}

#[test]
fn a_compile_error_is_repaired_in_the_sandbox_too() {
    let code = FILE_DELETING_PROGRAM.replace("return 1;", "return 1u32;");
    let (code, text) = HomeDirectory::new().run_standalone(run_with_any_sandbox, &code, &["why"]);
    assert_eq!(code, 1, "{text}");
    assert!(text.contains("A small change makes it compile"), "{text}");
}

#[test]
fn without_a_sandbox_only_a_program_with_no_system_access_is_copied() {
    let home = HomeDirectory::new();
    for command in ["why", "trace"] {
        let (code, text) =
            home.run_standalone(run_without_sandbox, FILE_DELETING_PROGRAM, &[command]);
        assert_eq!(code, 2, "{text}");
        assert!(text.contains("It uses `fs`") && text.contains("dev container"), "{text}");
    }
    let arguments = ["trace", "--call", "descend(2)"];
    let (code, text) = home.run_standalone(run_without_sandbox, RECURSIVE_FUNCTION, &arguments);
    assert!(code == 0 && text.contains("3 calls"), "{text}");
}

#[test]
fn copies_of_a_kata_solution_run_in_the_sandbox() {
    let home = HomeDirectory::new();
    let course = home.create_course();
    for (command, expected) in
        [("check", "never taken off"), ("why", "one small change"), ("trace", "calls")]
    {
        let mut kata = course.command(KATA);
        let (_, text) =
            home.run_and_assert_unchanged(run_with_any_sandbox, kata.args([command, "subsets"]));
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn without_a_sandbox_a_kata_solution_gets_its_verdict_and_the_reason_once() {
    let home = HomeDirectory::new();
    let course = home.create_course();
    for (command, expected_code) in [("check", 1), ("why", 2), ("trace", 2)] {
        let mut kata = course.command(KATA);
        let (code, text) =
            home.run_and_assert_unchanged(run_without_sandbox, kata.args([command, "subsets"]));
        assert_eq!(code, expected_code, "{text}");
        assert_eq!(text.matches("No altered copy of this code was run").count(), 1, "{text}");
    }
}

#[test]
fn the_mirror_keeps_file_types_modification_times_and_linked_directories() {
    let home = HomeDirectory::new();
    (0..200).for_each(|index| home.write(&format!("cases/{index}.txt"), "5"));
    std::os::unix::fs::symlink("data", home.get_path("linked")).unwrap();
    let times = fs::FileTimes::new().set_modified(SystemTime::UNIX_EPOCH);
    fs::set_times(home.get_path("output.txt"), times).unwrap();
    let code = r#"use std::fs;
        #[test]
        fn sees_the_same_files() {
            let entries = fs::read_dir("cases").unwrap().flatten();
            assert_eq!(entries.filter(|entry| entry.file_type().unwrap().is_file()).count(), 200);
            assert_eq!(fs::metadata("output.txt").unwrap().modified().unwrap(), std::time::UNIX_EPOCH);
            fs::write(format!("cases/{}.txt", 199), "").unwrap();
            fs::write("linked/new.txt", "").unwrap();
        }"#;
    let (code, text) = home.run_standalone(run_with_any_sandbox, code, &["why"]);
    assert_eq!(code, 0, "{text}");
}

#[test]
fn the_handling_of_a_denied_write_is_not_repaired() {
    let home = HomeDirectory::new();
    let code = format!(
        "fn save() -> bool {{ if std::fs::write({:?}, \"\").is_err() {{ return false; }} true }}
        #[test] fn saves() {{ assert!(save()); }}",
        home.get_path("output.txt")
    );
    let (_, text) = home.run_standalone(run_with_any_sandbox, &code, &["why"]);
    assert!(text.contains("can fail here and still be correct"), "{text}");
    assert!(!text.contains("makes every case pass"), "{text}");
}
