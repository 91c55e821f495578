//! The output directories of earlier releases open whole.

use std::fs;
use std::path::Path;

use kata_course::files::list_recursively;
use kata_grade::Mark;
use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::fixture::{Fixture, assert_contains, format_reviews};

/// Whether `new` has every key and value of `old`, recursively.
fn is_json_superset(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => old.iter().all(|(key, old)| is_json_superset(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len()
                && new.iter().zip(old).all(|(new, old)| is_json_superset(new, old))
        }
        // A symptom that was stored as plain text is migrated to paragraphs.
        (Value::Array(_), Value::String(old)) => {
            serde_json::from_value::<kata_core::RichText>(new.clone()).unwrap().to_string() == *old
        }
        _ => new == old,
    }
}

/// `released/` was written by the first release, for `Ann Lee` and `Ann-Lee`, with `--seed 7 --why`.
#[test]
fn a_directory_from_the_first_release_keeps_its_marks_seed_and_page_names() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let fixture = Fixture::with_files(&[
        ("out/feedback/Ann-Lee.html", ""),
        ("out/feedback/Ann-Lee-2.html", ""),
    ]);
    fixture.write("out/grades.csv", fs::read_to_string(released.join("grades.csv")).unwrap());
    let mut stored = Vec::new();
    for file in list_recursively(&released.join("marks"), &|_| false).unwrap() {
        let (name, text) =
            (file.file_name().unwrap().display(), fs::read_to_string(&file).unwrap());
        fixture.write(&format!("out/.marks/{name}"), &text);
        stored.push((format!("out/.marks/{name}"), text));
    }
    let contents = stored.iter().map(|(_, text)| serde_json::from_str::<Value>(text).unwrap());
    let cached_marks =
        Vec::from_iter(contents.map(|file| file["content"].clone()).filter(Value::is_object));
    assert_eq!(cached_marks.len(), 2);
    for old in cached_marks.iter().map(|cached| &cached["mark"]) {
        let mark: Mark = serde_json::from_value(old.clone()).unwrap();
        assert!(is_json_superset(&serde_json::to_value(mark).unwrap(), old), "{old}");
    }

    let correct = cached_marks.iter().find(|cached| cached["mark"]["mistake"].is_null()).unwrap();
    fixture.write("class/Ann-Lee.rs", correct["code"].as_str().unwrap());
    let error = fixture.import_student("class/Ann-Lee.rs", "Ann-Lee").unwrap_err();
    assert!(error.to_string().contains("Grade the whole class"), "{error}");
    assert_eq!(fixture.import("class").seed, 7);
    assert_eq!(fixture.read_marks(), ["Ann Lee ?", "Ann-Lee 100"]);
    assert_contains(&fixture.read("out/feedback/Ann-Lee-2.html"), "<h1>Ann-Lee</h1>");
    stored.iter().for_each(|(path, text)| assert_eq!(fixture.read(path), *text));
    // Nothing records what that release wrote, so its reports are saved once before they are replaced.
    let old_grades = fs::read_to_string(released.join("grades.csv")).unwrap();
    assert_eq!(fixture.read("out/replaced/1/grades.csv"), old_grades);
    assert_eq!(fixture.run(None, |_| ()).unwrap().notes, [""; 0]);
}

/// A fixture with the files of `tests/NAME`, whose `marks/` becomes `out/.marks/`.
fn load_released_directory(name: &str) -> Fixture {
    let (released, fixture) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name), Fixture::with_files(&[]));
    for file in list_recursively(&released, &|_| false).unwrap() {
        let name = file.strip_prefix(&released).unwrap().to_str().unwrap().replace('\\', "/");
        let name = if name == "settings.toml" {
            name
        } else {
            format!("out/{}", name.replace("marks/", ".marks/"))
        };
        fixture.write(&name, fs::read(&file).unwrap());
    }
    fixture
}

fn read_stored_code(fixture: &Fixture, file_stem: &str) -> String {
    let attempts: Value =
        serde_json::from_str(&fixture.read(&format!("out/.marks/work/{file_stem}.json"))).unwrap();
    attempts["content"][0]["gathered"]["files"][0]["code"]["Ok"].as_str().unwrap().to_owned()
}

/// `released_with_roster/` has the state after the download below was graded, and `bo` and `cy` were
/// then graded with `--student`. Its `settings.toml` has every key of that release.
#[test]
fn a_stored_roster_gives_the_same_marks_wherever_their_time_was_known() {
    let fixture = load_released_directory("released_with_roster");
    let (released_marks, released_grades) = (fixture.read_marks(), fixture.read("out/grades.csv"));
    let summary = fixture.run(None, |_| ()).unwrap();
    assert_eq!((summary.seed, fixture.read("out/replaced/1/grades.csv")), (7, released_grades));
    assert_eq!(fixture.read_marks(), ["ada 32", "bo 36", "cy ?", "di 30"]);
    assert_contains(&format_reviews(&summary), "[students.\"cy\"]\nhanded_in");
    fixture
        .apply_settings(&(fixture.read("settings.toml") + "[students.cy]\nhanded_in = 2026-10-12"));
    assert_eq!(fixture.read_marks(), released_marks);

    let correct = read_stored_code(&fixture, "ada");
    for (student, day, name, contents) in [
        ("ada", 14, "lib.rs", correct.as_bytes()),
        // The stored error names line 1. A different message must not count as a new upload.
        ("bo", 12, "subsets.rs", b"pub fn subsets() {}\n// caf\xe9\n"),
        ("bo", 12, "old.rar", b""),
        ("cy", 12, "work/subsets.rs", b"mod search;\npub use search::subsets;\n"),
        ("cy", 12, "work/search.rs", b"pub fn subsets() -> u8 { \"\" }\n"),
        ("di", 12, "lib.rs", b"pub fn subsets() {\n"),
    ] {
        fixture
            .write(&format!("class/Lab_{student}_attempt_2026-10-{day}-09-00-00_{name}"), contents);
    }
    fixture.import("class");
    assert_eq!(fixture.read_marks(), released_marks);
}

/// In `released_with_regrades/`, one student began n-queens, and three were graded with `--student`,
/// one of them new. A second download then replaced the work of `ngal`, and lacked `roecy`.
#[test]
fn stored_regrades_katas_and_page_names_are_kept() {
    let fixture = load_released_directory("released_with_regrades");
    let (released_marks, roster) = (fixture.read_marks(), fixture.read("out/.marks/roll.json"));
    assert_eq!(released_marks, ["looida 100 0", "luoye 100 0", "ngal 0 0", "Zoë Quist 100 0"]);
    assert_eq!(format_reviews(&fixture.run(None, |_| ()).unwrap()), "");
    assert_eq!(fixture.read_marks(), released_marks);

    fixture.write("class/luoye_42_702_lib.rs", read_stored_code(&fixture, "luoye-42"));
    fixture.write("class/quistzoë_47_710_notes.pdf", "");
    fixture.import("class");
    assert_eq!(fixture.read_marks(), [&released_marks[..3], &["quistzoë 100 ?".into()]].concat());
    assert_contains(&fixture.read("out/feedback/Zoë-Quist.html"), "<h1>quistzoë</h1>");
    assert_eq!(fixture.read("out/.marks/roll.json"), roster);
}
