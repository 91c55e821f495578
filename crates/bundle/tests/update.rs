//! Writing and updating, on a course small enough to read.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use kata_bundle::{Bundle, InstallReport, Selection, install};
use kata_course::{files, members};
use pretty_assertions::assert_eq;
use tempfile::TempDir;

const STARTED: &str = "exercises/begun/src/lib.rs";
const UNTOUCHED: &str = "exercises/untouched/src/lib.rs";
const RECEIPT: &str = ".kata-files.json";

/// Every file but `LICENSE` differs from one version to the next.
fn build_bundle(version: u32) -> Bundle {
    let mut bundle = Bundle::default();
    let mut members = String::new();
    for kata in ["begun", "untouched", &format!("only-in-{version}")] {
        members += &format!("    \"exercises/{kata}\",\n    \"solutions/{kata}\",\n");
        for file in ["exercises/_/Cargo.toml", "exercises/_/stub.rs", "solutions/_/Cargo.toml"] {
            bundle.insert(&file.replace('_', kata), format!("{kata} {version}").into_bytes());
        }
    }
    let manifest =
        format!("[workspace]\nmembers = [\n{members}    # Machinery\n    \"crates/judge\",\n]\n");
    bundle.insert("Cargo.toml", manifest.into_bytes());
    bundle.insert("README.md", format!("version {version}").into_bytes());
    bundle.insert(&format!("docs/{version}/page.md"), b"page");
    bundle.insert("LICENSE", b"licence");
    bundle
}

struct TestCourse(TempDir);

impl TestCourse {
    fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Version 1, with a solution begun.
    fn with_started_solution() -> Self {
        let directory = Self::empty();
        directory.install(1);
        directory.write(STARTED, "my work");
        directory
    }

    fn install(&self, version: u32) -> InstallReport {
        install(&build_bundle(version), &Selection::default(), self.0.path()).unwrap()
    }

    fn expect_error(&self) -> String {
        let before = self.contents();
        let error = install(&build_bundle(2), &Selection::default(), self.0.path()).unwrap_err();
        assert_eq!(self.contents(), before);
        error.to_string()
    }

    fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(file)
    }

    fn read(&self, file: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn write(&self, file: impl AsRef<Path>, text: &str) {
        files::write_atomically(&self.path(file), text.as_bytes()).unwrap();
    }

    fn contents(&self) -> BTreeMap<PathBuf, String> {
        let all = files::list_recursively(self.0.path(), &|_| false).unwrap();
        let name = |file: &PathBuf| file.strip_prefix(self.0.path()).unwrap().to_owned();
        all.iter().map(|file| (name(file), self.read(file))).collect()
    }
}

#[test]
fn an_update_keeps_solutions_and_renews_untouched_stubs() {
    let directory = TestCourse::with_started_solution();
    directory.write(".kata/hints.json", "seen");
    let report = directory.install(2);
    assert_eq!(directory.read(STARTED), "my work");
    assert_eq!(directory.read(UNTOUCHED), "untouched 2");
    assert_eq!(directory.read("exercises/untouched/stub.rs"), "untouched 2");
    assert_eq!(directory.read(".kata/hints.json"), "seen");
    assert_eq!((report.on_older_stubs, report.backed_up), (vec![STARTED.to_owned()], vec![]));
    assert!(!directory.path("docs/1").exists() && directory.path("docs/2/page.md").exists());
    assert_eq!(directory.install(2).changed, 0);
}

#[test]
fn a_stub_that_an_editor_only_reformatted_is_renewed() {
    let directory = TestCourse::with_started_solution();
    directory.write(UNTOUCHED, "\u{feff}untouched  1\r\n");
    directory.install(2);
    assert_eq!(directory.read(UNTOUCHED), "untouched 2");
}

#[test]
fn any_other_changed_file_is_kept_or_backed_up() {
    let directory = TestCourse::with_started_solution();
    for file in ["README.md", "LICENSE", "docs/1/page.md", "docs/2/page.md", "notes.txt"] {
        directory.write(file, "mine");
    }
    let first = directory.install(2);
    assert_eq!(first.backed_up, ["README.md", "docs/2/page.md"]);
    assert_eq!(directory.read("README.md"), "version 2");
    for file in ["LICENSE", "docs/1/page.md", "notes.txt"] {
        assert_eq!(directory.read(file), "mine", "{file}");
    }

    directory.write("README.md", "mine again");
    let second = directory.install(3);
    assert_eq!(directory.read(first.backup_directory.join("README.md")), "mine");
    assert_eq!(directory.read(second.backup_directory.join("README.md")), "mine again");
}

#[test]
fn without_a_receipt_nothing_is_replaced_unsaved() {
    let directory = TestCourse::with_started_solution();
    directory.write(RECEIPT, "{ damaged");
    let report = directory.install(2);
    assert_eq!(directory.read(STARTED), "my work");
    assert_eq!(directory.read(UNTOUCHED), "untouched 2");
    assert_eq!(directory.read(report.backup_directory.join("README.md")), "version 1");
}

#[test]
fn dropped_katas_and_the_user_s_own_stay_members() {
    let directory = TestCourse::with_started_solution();
    let own = "exercises/own".to_owned();
    directory.write("exercises/own/Cargo.toml", "own");
    let manifest = kata_authoring::members::add_members(
        &directory.read("Cargo.toml"),
        "Mine",
        std::slice::from_ref(&own),
    );
    directory.write("Cargo.toml", &manifest.unwrap());
    directory.install(2);
    let manifest = directory.read("Cargo.toml");
    assert_eq!(
        members::list_katas(&manifest).unwrap(),
        ["begun", "untouched", "only-in-2", "only-in-1", "own"]
    );
    assert_eq!(kata_authoring::members::find_track_heading(&manifest, &own), Some("Mine"));
    assert_eq!(directory.read("exercises/only-in-1/stub.rs"), "only-in-1 1");
    assert_eq!(directory.install(2).changed, 0);
}

/// Each step replaces one file whole, so a killed update leaves some files new and the rest old.
#[test]
fn an_update_that_was_killed_after_any_file_is_finished_by_the_next() {
    let finished = TestCourse::with_started_solution();
    finished.install(2);
    let expected = finished.contents();
    let mut updated_files: Vec<_> =
        expected.iter().filter(|(file, _)| !file.ends_with(RECEIPT)).collect();
    updated_files.sort_by_key(|(file, _)| (*file != "Cargo.toml", file.ends_with("stub.rs")));
    for completed_count in 0..=updated_files.len() {
        let directory = TestCourse::with_started_solution();
        for (file, text) in &updated_files[..completed_count] {
            directory.write(file, text);
        }
        directory.install(2);
        assert_eq!(directory.contents(), expected, "after {completed_count} files");
    }
}

#[test]
fn a_directory_that_is_no_course_is_refused_unless_it_is_empty() {
    for (file, text) in [("essay.txt", ""), ("Cargo.toml", "[package]\nname = \"mine\"")] {
        let directory = TestCourse::empty();
        directory.write(file, text);
        assert!(directory.expect_error().starts_with("it is not a course, and it is not empty"));
    }
    let directory = TestCourse::empty();
    directory.write(".git/HEAD", "");
    assert!(!directory.install(1).is_update);
}

#[test]
fn a_removed_crate_of_the_course_is_dropped_from_the_members_even_without_a_receipt() {
    let directory = TestCourse::with_started_solution();
    directory.write(RECEIPT, "");
    directory.write("crates/runner/Cargo.toml", "[package]\nname = \"kata-runner\"");
    directory.write("crates/mine/Cargo.toml", "[package]\nname = \"mine\"");
    let extra_members = "\"crates/runner\", \"crates/mine\", \"crates/judge\"";
    let manifest = directory.read("Cargo.toml").replace("\"crates/judge\"", extra_members);
    directory.write("Cargo.toml", &manifest);
    directory.install(2);
    let mut crates = members::list_members(&directory.read("Cargo.toml")).unwrap();
    crates.retain(|member| member.starts_with("crates/"));
    assert_eq!(crates, ["crates/mine", "crates/judge"]);
}

#[test]
fn a_course_from_a_newer_format_is_refused() {
    let directory = TestCourse::with_started_solution();
    directory.write(RECEIPT, r#"{"version": 2}"#);
    assert!(directory.expect_error().starts_with("a newer `kata` wrote it"));
}
