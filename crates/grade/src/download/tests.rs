//! Tests each platform's download, as a directory and as a ZIP.

use std::io::{Cursor, Write};

use kata_course::files::write_atomically;
use kata_workspace_tests::real_course;
use pretty_assertions::assert_eq;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::submission::{Submission, UploadContents};

const OLD_SUBSETS: &[u8] = b"pub fn subsets() {} // old";
const NEW_SUBSETS: &[u8] = b"pub fn subsets() {} // new";
const QUEENS: &[u8] = b"pub fn solve_n_queens() {} // queens";

fn create_zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The platform, the notes, and a line for each upload with the comment of each selected file.
fn describe_download(path: &Path) -> Result<Vec<String>> {
    let course = real_course();
    let katas = ["subsets", "n-queens"].map(|name| course.find_kata(name).unwrap());
    let classifier = FileClassifier::new(&course, &katas)?;
    let download =
        Download::open(path, Path::new("out"), &classifier, &Toolchain::detect(&course)?)?;
    let mut lines = [vec![format!("{:?}", download.platform)], download.notes.clone()].concat();
    for (student, upload) in download
        .uploads
        .iter()
        .flat_map(|(student, uploads)| uploads.iter().map(move |upload| (student, upload)))
    {
        let submission = Submission::from_contents(&UploadContents::read(upload), &classifier);
        let solutions = katas.iter().filter_map(|kata| {
            let code = submission.solutions.get(kata.name())?.solution.code();
            code.map_or(Some(" ?"), |code| code.split("//").nth(1))
        });
        let timestamp = upload.time.timestamp.map(|time| format!(" at {time}")).unwrap_or_default();
        let late_flag = if upload.time.is_late { " late" } else { "" };
        let name_flag = if upload.has_doubtful_name { "?" } else { "" };
        lines.push(format!(
            "{student}{name_flag}:{}{timestamp}{late_flag}",
            Vec::from_iter(solutions).join(",")
        ));
    }
    Ok(lines)
}

/// Reads `files` as a directory, as a ZIP and, if they are from a platform, as a directory that
/// has only that ZIP.
#[track_caller]
fn assert_download_eq(files: &[(&str, &[u8])], expected: &[&str]) {
    let root = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        write_atomically(&root.path().join("directory").join(name), contents).unwrap();
    }
    write_atomically(&root.path().join("wrapper/download.ZIP"), &create_zip(files)).unwrap();
    let paths = ["directory", "wrapper/download.ZIP", "wrapper"];
    for path in &paths[..if expected[0] == "None" { 2 } else { 3 }] {
        assert_eq!(describe_download(&root.path().join(path)).unwrap(), expected, "{path}");
    }
}

#[test]
fn reads_canvas_download() {
    let nested_zip =
        create_zip(&[("week.zip", &create_zip(&[("a/subsets/src/lib.rs", NEW_SUBSETS)]))]);
    assert_download_eq(
        &[
            ("vanloo_ida_41_701_subsets.rs", NEW_SUBSETS),
            ("vanloo_ida_41_702_n-queens-1.rs", QUEENS),
            ("peñaraúl_LATE_42_703_2_week.zip", &nested_zip),
            ("LATE_anon_x7Qz_704_lib.rs", NEW_SUBSETS),
            ("oyelu_43_text.html", b""),
            ("by hand.rs", NEW_SUBSETS),
        ],
        &[
            "Some(Canvas)",
            "anon (x7Qz): new late",
            "by hand?: new",
            "oyelu (43): ?, ?",
            "peñaraúl (42): new late",
            "vanloo_ida (41): new, queens",
        ],
    );
}

#[test]
fn reads_moodle_download_with_directories_or_files() {
    assert_download_eq(
        &[
            ("Ida Loo_51_assignsubmission_file/lib.rs", NEW_SUBSETS),
            ("Ida Loo_51_assignsubmission_onlinetext/onlinetext.html", b""),
            ("Ida Loo_52_assignsubmission_file_/week.7z", b""),
            ("Participant_53_assignsubmission_file_lib (1).rs", QUEENS),
        ],
        &["Some(Moodle)", "Ida Loo (51): new", "Ida Loo (52): ?, ?", "Participant (53): queens"],
    );
}

#[test]
fn reads_blackboard_download_with_attempts_and_a_renamed_file() {
    assert_download_eq(
        &[
            ("Lab_3_i_loo_attempt_2026-10-09-21-05-33.txt", b"Name: Ida Loo (i_loo)\n"),
            ("Lab_3_i_loo_attempt_2026-10-09-21-05-33_lib.rs", OLD_SUBSETS),
            ("Lab_3_i_loo_attempt_2026-10-09-21-05-33_q.rs", QUEENS),
            ("Lab_3_i_loo_attempt_2026-10-12-08-00-00.txt", b"Files:\n\tFilename: x9f.rs\n"),
            ("x9f.rs", NEW_SUBSETS),
            ("Lab_3_i_loo_attempt_2026-10-12-08-00-00_q.rs", QUEENS),
            ("Lab_3_oye_lu_attempt_2026-10-10-10-00-00_lib.rs", NEW_SUBSETS),
        ],
        &[
            "Some(Blackboard)",
            "Ida Loo (i_loo): old, queens at 2026-10-09 21:05",
            "Ida Loo (i_loo): new, queens at 2026-10-12 08:00",
            "oye_lu: new at 2026-10-10 10:00",
        ],
    );
}

#[test]
fn reads_brightspace_download_with_directories_or_files() {
    assert_download_eq(
        &[
            ("index.html", b""),
            ("61-880 - Ida Loo-Berg - Oct 9, 2026 1205 AM - a - b.rs", OLD_SUBSETS),
            ("61-880 - Ida Loo-Berg - Oct 9, 2026 100 PM - lib.rs", NEW_SUBSETS),
            ("62-880 - 900123 - Oye Lu- Oct 12, 2026 905 PM/q.rs", QUEENS),
        ],
        &[
            "Some(Brightspace)",
            "Ida Loo-Berg (61): new at 2026-10-09 13:00",
            "Ida Loo-Berg (61): old at 2026-10-09 00:05",
            "Oye Lu (62): queens at 2026-10-12 21:05",
        ],
    );
}

#[test]
fn reads_gradescope_export_with_a_group() {
    let metadata = "---
submission_1:
  :submitters:
  - :name: \"Ida L\\xF6\"
    :sid: '007'
  - :name: Oye Lu
    :sid:
    :email: lu@example.edu
  :created_at: &1 2026-10-12 17:34:00.861687000 -07:00
  :history:
  - :created_at: *1
";
    assert_download_eq(
        &[
            ("assignment_5_export/submission_metadata.yml", metadata.as_bytes()),
            ("assignment_5_export/submission_1/lib.rs", NEW_SUBSETS),
        ],
        &[
            "Some(Gradescope)",
            "Ida Lö (007): new at 2026-10-12 17:34",
            "Oye Lu (lu@example.edu): new at 2026-10-12 17:34",
        ],
    );
}

#[test]
fn plain_names_with_numbers_match_no_platform() {
    assert_download_eq(
        &[("ada_2026_10_subsets.rs", NEW_SUBSETS), ("bo_2026_10_subsets.rs", OLD_SUBSETS)],
        &["None", "ada_2026_10: new", "bo_2026_10: old"],
    );
}

#[test]
fn class_zip_skips_parent_paths_and_single_student_zip_is_rejected() {
    let root = tempfile::tempdir().unwrap();
    let describe_zip = |files: &[(&str, &[u8])]| {
        write_atomically(&root.path().join("class.zip"), &create_zip(files)).unwrap();
        describe_download(&root.path().join("class.zip"))
    };
    assert_eq!(
        describe_zip(&[("class/ada.rs", NEW_SUBSETS), ("class/../../bo.rs", NEW_SUBSETS)]).unwrap(),
        [
            "None",
            "class/../../bo.rs could not be extracted: it points outside its ZIP.",
            "ada: new"
        ]
    );
    let error = describe_zip(&[("week/exercises/subsets/src/lib.rs", NEW_SUBSETS)]).unwrap_err();
    assert!(error.to_string().contains("--student NAME"), "{error}");
}

#[test]
fn a_number_between_a_canvas_name_and_its_ids_belongs_to_the_likelier_part() {
    assert_download_eq(
        &[
            ("looida_4103_77001_20261234_lib.rs", NEW_SUBSETS),
            ("pandas_2_4104_77002_lib.rs", NEW_SUBSETS),
            ("group_101_4105_text.html", b""),
            ("team_3_LATE_4106_77003_1_lib.rs", NEW_SUBSETS),
        ],
        &[
            "Some(Canvas)",
            "group_101 (4105): ?, ?",
            "looida (4103): new",
            "pandas_2 (4104): new",
            "team_3 (4106): new late",
        ],
    );
}

#[test]
fn a_legacy_name_or_a_corrupt_entry_in_the_class_zip_is_reported() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in [("Ren#/lib.rs", NEW_SUBSETS), ("bo/lib.rs", OLD_SUBSETS)] {
        let options =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        zip.start_file(name, options).unwrap();
        zip.write_all(contents).unwrap();
    }
    let mut bytes = zip.finish().unwrap().into_inner();
    // 0x82 is é in code page 437. The other change breaks a checksum.
    for index in 3..bytes.len() {
        if let b"Ren#" | b" old" = &bytes[index - 3..=index] {
            bytes[index] = 0x82;
        }
    }
    let root = tempfile::tempdir().unwrap();
    write_atomically(&root.path().join("class.zip"), &bytes).unwrap();
    let lines = describe_download(&root.path().join("class.zip")).unwrap();
    assert_eq!(lines, ["None", LEGACY_NAMES_NOTE, "René?: new", "bo: ?, ?"]);
}
