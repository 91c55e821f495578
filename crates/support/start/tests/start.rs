//! The launcher in a small course, with a shell script as a fake cargo.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::time::SystemTime;

use tempfile::TempDir;

/// `sh build --quiet ...` runs this. The programs that it builds are `echo`.
const BUILD: &str =
    r#"echo "cargo builds $4 $7"; test ! -e broken && ln -sf /bin/echo "target/$6""#;
const STUB: &str = "pub fn first() { todo!() }";

struct Course(TempDir);

impl Course {
    fn new() -> Self {
        let course = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        course.write("build", BUILD);
        course.write("Cargo.toml", r#"members = ["exercises/first", "exercises/second"]"#);
        course.write("crates/cli/main.rs", "fn main() {}");
        course.write("exercises/first/README.md", "# First\n```text\n[1]\n```\nGo on.\n");
        course.write("exercises/first/stub.rs", STUB);
        course.write("exercises/first/src/lib.rs", STUB);
        fs::create_dir(course.path("target")).unwrap();
        fs::hard_link(env!("CARGO_BIN_EXE_kata-start"), course.path("target/kata-start")).unwrap();
        symlink("/bin/sh", course.path("cargo")).unwrap();
        course
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    /// The exit code, and what a terminal is sent.
    fn start(&self, arguments: &[&str]) -> (Option<i32>, String) {
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        let mut child = pty_process::blocking::Command::new(self.path("target/kata-start"))
            .args(arguments)
            .current_dir(self.0.path())
            .env("CARGO", self.path("cargo"))
            .env("CARGO_MANIFEST_DIR", self.path("crates/support/start"))
            .spawn(pts)
            .unwrap();
        let mut printed = Vec::new();
        let _ = pty.read_to_end(&mut printed);
        (child.wait().unwrap().code(), String::from_utf8_lossy(&printed).replace('\r', ""))
    }
}

#[test]
fn cargo_runs_again_only_when_a_crate_or_the_program_has_changed() {
    let course = Course::new();
    let (built, not_built) =
        ("cargo builds kata-cli --features=commands\nlist a b\n", "list a b\n");
    let list = || course.start(&["list", "a b"]).1;
    assert_eq!([list(), list()], [built, not_built]);

    course.write("exercises/first/src/lib.rs", "a learner's save");
    assert_eq!(list(), not_built);
    let source = File::options().write(true).open(course.path("crates/cli/main.rs")).unwrap();
    source.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    assert_eq!([list(), list()], [built, not_built]);
    course.write("Cargo.lock", "");
    assert_eq!(list(), built);
    fs::remove_file(course.path("target/kata")).unwrap();
    assert_eq!(list(), built);
}

#[test]
fn after_a_failed_build_the_old_program_is_not_run() {
    let course = Course::new();
    course.start(&["list"]);
    course.write("crates/cli/main.rs", "fn main(");
    course.write("broken", "");
    let expected_output = "cargo builds kata-cli --features=commands\nerror: cannot start kata: kata-cli was not built\n";
    for _ in 0..2 {
        assert_eq!(course.start(&["list"]), (Some(2), expected_output.into()));
    }
}

#[test]
fn a_new_learner_has_the_first_statement_before_the_build() {
    let (_, printed) = Course::new().start(&[]);
    assert!(printed.starts_with("\n# First\n    [1]\nGo on.\n\nYou can begin now."), "{printed}");
    assert!(printed.ends_with("cargo builds kata-cli --features=\n\n"), "{printed}");

    for modified_file in ["exercises/first/src/lib.rs", ".kata/state.json"] {
        let course = Course::new();
        course.write(modified_file, "{}");
        assert_eq!(course.start(&[]).1, "cargo builds kata-cli --features=\n\n");
    }
}

#[test]
fn the_commands_are_built_on_first_use_and_then_serve_the_watch_screen_too() {
    let course = Course::new();
    course.start(&[]);
    assert_eq!(course.start(&[]).1, "cargo builds kata-cli --features=\n\n");
    assert_eq!(course.start(&["list"]).1, "cargo builds kata-cli --features=commands\nlist\n");
    assert_eq!(course.start(&[]).1, "\n");
}
