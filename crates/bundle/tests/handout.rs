//! Hand-outs of the real course. `.ci/install` builds one and works in it.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use kata_bundle::{Bundle, InstallReport, Selection, install};
use kata_course::{Course, Kata, files};
use pretty_assertions::assert_eq;

/// This many consecutive lines of a solution count as a leak.
const PASSAGE_LINE_COUNT: usize = 5;

fn init_course(directory: &Path, katas: &[&str], without_solutions: bool) -> Result<InstallReport> {
    let katas = katas.iter().copied().map(From::from).collect();
    install(&Bundle::embedded(), &Selection { katas, without_solutions }, directory)
}

fn list_katas(directory: &Path) -> Vec<String> {
    Course::open(directory).unwrap().katas().iter().map(Kata::name).map(From::from).collect()
}

/// Every run of [`PASSAGE_LINE_COUNT`] lines of code, whether or not it is in a comment.
fn extract_passages(contents: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(contents);
    let lines = text.lines().map(|line| line.trim().trim_start_matches(['/', '!', ' ']));
    let lines: Vec<&str> = lines.filter(|line| line.contains(['(', '='])).collect();
    lines.windows(PASSAGE_LINE_COUNT).map(|run| run.join("\n")).collect()
}

#[test]
fn no_file_holds_a_passage_of_a_solution() {
    let directory = tempfile::tempdir().unwrap();
    init_course(directory.path(), &[], true).unwrap();
    let course = Bundle::embedded();
    let mut solution_passages = HashMap::new();
    for (path, contents) in course.files() {
        let is_approach = path.starts_with("solutions/") && path.contains("/src/");
        let is_solver = path.starts_with("crates/hunt/src/")
            || path.starts_with("solutions/") && path.ends_with("/hunt.rs");
        if is_approach || is_solver || path.contains("/unseen/") {
            solution_passages
                .extend(extract_passages(contents).into_iter().map(|passage| (passage, path)));
        }
    }
    assert!(solution_passages.len() > 20);
    // Solutions repeat the code of their stubs.
    for (_, stub) in course.files().filter(|(path, _)| path.ends_with("/stub.rs")) {
        extract_passages(stub).iter().for_each(|passage| _ = solution_passages.remove(passage));
    }
    // They also repeat the random number generator that one statement provides.
    let statement = fs::read_to_string(directory.path().join("exercises/min-conflicts/README.md"));
    let statement = statement.unwrap();
    let generator = statement.split("\n## ").find(|part| part.starts_with("Random numbers"));
    extract_passages(generator.unwrap().as_bytes())
        .iter()
        .for_each(|passage| _ = solution_passages.remove(passage));
    for file in files::list_recursively(directory.path(), &|_| false).unwrap() {
        let contents = fs::read(&file).unwrap();
        for passage in extract_passages(&contents) {
            assert_eq!(
                solution_passages.get(&passage),
                None,
                "{} holds:\n{passage}",
                file.display()
            );
        }
        let text = String::from_utf8_lossy(&contents);
        let is_crate_source = file.starts_with(directory.path().join("crates"))
            && file.extension().is_some_and(|extension| extension == "rs");
        let has_tests =
            text.contains("\n#[cfg(test)]") || text.lines().any(|line| line.trim() == "#[test]");
        assert!(!is_crate_source || !has_tests, "{}", file.display());
    }
    assert!(!directory.path().join("solutions").exists());
}

#[test]
fn a_handout_stays_one_and_can_grow() {
    let directory = tempfile::tempdir().unwrap();
    let root = directory.path();
    init_course(root, &["N_Queens"], true).unwrap();
    fs::remove_file(root.join(".kata-files.json")).unwrap();
    assert_eq!(init_course(root, &[], false).unwrap().changed, 0);
    assert_eq!(list_katas(root), ["n-queens"]);

    let report = init_course(root, &["subsets"], false).unwrap();
    assert_eq!(list_katas(root), ["subsets", "n-queens"]);
    assert!(report.backed_up.is_empty() && !root.join("solutions").exists());
}

#[test]
fn a_solution_brings_those_that_it_depends_on() {
    let mut course = Bundle::embedded();
    let file = "solutions/n-queens/Cargo.toml";
    let uses_subsets = "\n[build-dependencies]\nsubsets-solution = { path = \"../subsets\" }\n";
    course.insert(file, (course.text(file).unwrap().to_owned() + uses_subsets).into_bytes());
    for (without_solutions, has_subsets) in [(false, true), (true, false)] {
        let directory = tempfile::tempdir().unwrap();
        let selection = Selection { katas: vec!["n-queens".into()], without_solutions };
        install(&course, &selection, directory.path()).unwrap();
        assert_eq!(list_katas(directory.path()).contains(&"subsets".into()), has_subsets);
    }
}

#[test]
fn solutions_are_never_taken_out_of_a_directory_that_has_them() {
    let directory = tempfile::tempdir().unwrap();
    init_course(directory.path(), &["subsets"], false).unwrap();
    let error = init_course(directory.path(), &[], true).unwrap_err();
    assert!(error.to_string().starts_with("it already contains solutions"));
    assert!(directory.path().join("solutions/subsets/src/lib.rs").exists());
}

#[test]
fn an_unknown_kata_is_refused_before_anything_is_written() {
    let directory = tempfile::tempdir().unwrap();
    let error =
        init_course(&directory.path().join("new"), &["subsets", "n-queen"], true).unwrap_err();
    assert_eq!(error.to_string(), "there is no kata called `n-queen`. Did you mean `n-queens`?");
    assert!(!directory.path().join("new").exists());
}

#[test]
fn a_handout_without_hints_stays_so_when_a_kata_is_added() {
    let directory = tempfile::tempdir().unwrap();
    let selection = Selection { katas: vec!["subsets".into()], without_solutions: true };
    kata_bundle::install_without_hints(&Bundle::embedded(), &selection, directory.path()).unwrap();
    init_course(directory.path(), &["n-queens"], false).unwrap();
    let course = Course::open(directory.path()).unwrap();
    assert_eq!(
        Vec::from_iter(course.katas().iter().map(|kata| kata.read_hints().unwrap().len())),
        [0, 0]
    );
    let readme = fs::read_to_string(directory.path().join("README.md")).unwrap();
    assert!(readme.contains("cargo kata pack") && !readme.contains("hint"), "{readme}");
}
