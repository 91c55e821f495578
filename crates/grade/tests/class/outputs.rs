//! The grader replaces and removes only the files that it wrote.

use std::fs;

use anyhow::Result;
use kata_grade::RunSummary;
use pretty_assertions::assert_eq;

use crate::fixture::{Fixture, WRONG, assert_contains};

const EXPORT: &str = "Student,Lab\nada,\nbo,\n";

fn create_class() -> Fixture {
    Fixture::with_files(&[("class/ada.rs", &WRONG), ("class/bo.rs", &WRONG)])
        .with_gradebook("Lab", EXPORT)
}

/// Writes every kind of report.
fn write_reports(fixture: &Fixture) -> Result<RunSummary> {
    fixture.run(Some("class"), |request| request.exports_code = true)
}

fn has_backups(summary: &RunSummary) -> bool {
    summary.notes.iter().any(|note| note.starts_with("Saved "))
}

#[test]
fn a_users_file_at_the_path_of_any_report_is_refused_and_kept() {
    let complete = create_class();
    write_reports(&complete).unwrap();
    let reports = Vec::from_iter(complete.read_reports().into_keys());
    assert_eq!(reports.len(), 12, "{reports:?}");
    for report in reports {
        let name = &format!("out/{report}");
        let fixture = create_class();
        fixture.write(name, "mine");
        // The first run must not make the file look like the grader's own to the second.
        for _ in 0..2 {
            let error = write_reports(&fixture).unwrap_err().to_string();
            assert!(error.contains("left alone"), "{name}: {error}");
            assert_eq!(fixture.read(name), "mine");
        }
    }
}

#[test]
fn the_gradebook_is_never_its_own_output() {
    for (name, is_second_run) in
        [("class/../out/grades.csv", false), ("class/../out/gradebook.csv", true)]
    {
        let mut fixture = create_class();
        if is_second_run {
            write_reports(&fixture).unwrap();
        }
        fixture.write(name, EXPORT);
        fixture.gradebook = name;
        let error = write_reports(&fixture).unwrap_err().to_string();
        assert!(error.contains("is an input of this run"), "{error}");
        assert_eq!(fixture.read(name), EXPORT);
    }
}

#[test]
fn edited_reports_are_saved_and_added_files_stay() {
    let fixture = create_class();
    write_reports(&fixture).unwrap();
    assert!(!has_backups(&write_reports(&fixture).unwrap()));

    let added = "out/code/subsets/students/bo/notes.txt";
    for name in ["out/grades.csv", "out/feedback/bo.html", added] {
        fixture.write(name, "mine");
    }
    fs::remove_file(fixture.get_path("class/bo.rs")).unwrap();
    let summary = fixture.run(Some("class"), |request| request.replaces_class = true).unwrap();
    assert_contains(&summary.notes.concat(), "Saved 2 files");
    for name in ["out/replaced/1/grades.csv", "out/replaced/1/feedback/bo.html", added] {
        assert_eq!(fixture.read(name), "mine");
    }
    assert!(fixture.read("out/grades.csv").contains("ada,0"));
    for name in ["out/feedback/bo.html", "out/code/subsets/students/bo/lib.rs"] {
        assert!(!fixture.get_path(name).exists(), "{name}");
    }
}

#[test]
fn a_directory_with_no_log_is_saved_once_and_gives_the_same_marks() {
    let fixture = create_class();
    write_reports(&fixture).unwrap();
    let grades = fixture.read("out/grades.csv");
    fs::remove_file(fixture.get_path("out/.marks/written-v1.jsonl")).unwrap();

    assert_contains(&write_reports(&fixture).unwrap().notes.concat(), "Saved 12 files");
    assert_eq!(fixture.read("out/replaced/1/grades.csv"), grades);
    assert_eq!(fixture.read("out/grades.csv"), grades);
    assert!(!has_backups(&write_reports(&fixture).unwrap()));
}
