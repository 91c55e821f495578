//! Checks the chapters in `docs/` without building the site.

use std::path::PathBuf;
use std::process::Command;

use kata_core::Family;
use kata_course::{Course, files};

fn docs_directory() -> PathBuf {
    Course::from_current_directory().unwrap().root().join("docs")
}

fn list_chapters() -> Vec<PathBuf> {
    let is_chapter = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension == "md") && !path.ends_with("SUMMARY.md")
    };
    files::list_recursively(&docs_directory(), &|_| false)
        .unwrap()
        .into_iter()
        .filter(is_chapter)
        .collect()
}

#[test]
fn rust_samples_compile_and_run() {
    let rust_chapters: Vec<PathBuf> = list_chapters()
        .into_iter()
        .filter(|path| files::read_text(path).unwrap().contains("```rust"))
        .collect();
    assert!(!rust_chapters.is_empty());
    for chapter in rust_chapters {
        let output = Command::new("rustdoc")
            .args(["--test", "--edition=2024"])
            .arg(&chapter)
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    }
}

#[test]
fn every_chapter_is_in_the_summary() {
    let summary = files::read_text(&docs_directory().join("SUMMARY.md")).unwrap();
    for chapter in list_chapters() {
        let link = format!("({})", chapter.file_name().unwrap().display());
        assert!(summary.contains(&link), "SUMMARY.md lacks {link}");
    }
}

#[test]
fn every_family_has_the_section_that_failure_messages_point_to() {
    let chapter = files::read_text(&docs_directory().join("mistakes.md")).unwrap().to_lowercase();
    for family in Family::ALL {
        assert!(
            chapter.contains(&format!("\n## {}\n", family.name().replace('-', " "))),
            "{}",
            family.name()
        );
    }
}
