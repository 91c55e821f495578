//! The reports depend on what was imported, and no import loses or changes other work.

use std::fs;
use std::io::{Cursor, Write};

use pretty_assertions::assert_eq;
use zip::write::SimpleFileOptions;

use crate::fixture::{CORRECT, Fixture, QUEENS, WRONG, assert_contains, format_reviews};

fn create_class() -> Fixture {
    Fixture::with_files(&[
        ("class/looida_4106_701_subsets.rs", &WRONG),
        ("class/looida_4106_702_q.rs", &QUEENS),
        ("class/luoye_4107_703_subsets.rs", &CORRECT),
        ("class/luoye_4107_704_q.rs", &QUEENS),
        ("class/ngal_4108_705_subsets.rs", &CORRECT),
        ("correct.rs", &CORRECT),
        ("wrong.rs", &WRONG),
        ("q.rs", &QUEENS),
    ])
}

#[test]
fn only_the_katas_that_most_students_began_are_graded() {
    let fixture = create_class();
    fs::remove_file(fixture.get_path("class/looida_4106_702_q.rs")).unwrap();
    let summary = fixture.import("class");
    assert_eq!(fixture.read_marks(), ["looida 0", "luoye 100", "ngal 100"]);
    assert_contains(
        &summary.notes[0],
        "n-queens by 1. To grade those too, add --katas subsets,n-queens",
    );
    assert_eq!(fixture.import_student("q.rs", "4108").unwrap().katas, ["subsets"]);

    let fixture = Fixture::with_files(&[("class/ada.rs", &CORRECT), ("class/bo.rs", &QUEENS)]);
    let error = fixture.run(Some("class"), |_| ()).unwrap_err().to_string();
    assert_contains(&error, "--katas subsets,n-queens");
}

#[test]
fn a_regrade_of_some_katas_changes_only_those_of_that_student() {
    let fixture = create_class();
    fixture.import("class");
    let before = fixture.read_reports();
    fixture.write("ida/subsets.rs", &*CORRECT);
    fixture.write("ida/q.rs", "pub fn solve_n_queens() {");
    let summary = fixture.run(Some("ida"), |request| {
        (request.student, request.student_katas) = (Some("4106"), vec!["subsets".into()]);
    });
    assert_eq!(summary.unwrap().notes[0], "Updated looida (4106).");
    assert_eq!(fixture.read_marks(), ["looida 100 100", "luoye 100 100", "ngal 100 0"]);
    for page in ["feedback/luoye-4107.html", "feedback/ngal-4108.html"] {
        assert_eq!(fixture.read_reports()[page], before[page]);
    }
}

#[test]
fn a_mistaken_regrade_is_undone_by_naming_the_download() {
    let fixture = create_class();
    fixture.import("class");
    let before = fixture.read_reports();
    fixture.import_student("wrong.rs", "4107").unwrap();
    fixture.import("class");
    assert_eq!(fixture.read_marks()[1], "luoye 0 100");
    fixture.import_student("class", "4107").unwrap();
    assert_eq!(fixture.read_reports(), before);

    fixture.import_student("q.rs", "4108").unwrap();
    let summary = fixture.import_student("class", "4108").unwrap();
    assert_contains(&format_reviews(&summary), "came only from a file given with --student");
    assert_eq!(fixture.read_marks()[2], "ngal 100 ?");
}

#[test]
fn a_regrade_counts_until_a_download_has_other_code_for_that_kata() {
    let fixture = create_class();
    fixture.import("class");
    fixture.import_student("correct.rs", "4106").unwrap();
    fixture.write("second/looida_4106_801_subsets-1.rs", &*WRONG);
    fixture.import("second");
    assert_eq!(fixture.read_marks()[0], "looida 100 100");
    fixture.write("third/looida_4106_901_subsets-2.rs", format!("{}// Again.", *WRONG));
    fixture.import("third");
    assert_eq!(fixture.read_marks()[0], "looida 0 100");
}

#[test]
fn a_smaller_download_at_the_same_path_removes_nothing() {
    let fixture = create_class();
    fixture.import("class");
    let before = fixture.read_reports();
    fs::remove_dir_all(fixture.get_path("class")).unwrap();
    fixture.write("class/ngal_4108_705_subsets.rs", &*CORRECT);
    fixture.import("class");
    assert_eq!(fixture.read_reports(), before);

    fixture.run(Some("class"), |request| request.replaces_class = true).unwrap();
    assert_eq!(fixture.read_marks(), ["ngal 100"]);
    assert!(!fixture.get_path("out/feedback/luoye-4107.html").exists());
    assert_eq!(fs::read_dir(fixture.get_path("out/.marks/uploads")).unwrap().count(), 3);
}

#[test]
fn an_older_download_never_replaces_a_newer_one() {
    let names = [
        ["looida_41_701_lib.rs", "looida_41_702_lib.rs"],
        [
            "Lab_ida_attempt_2026-10-09-09-00-00_lib.rs",
            "Lab_ida_attempt_2026-10-10-09-00-00_lib.rs",
        ],
        ["Ida_51_assignsubmission_file/lib.rs"; 2],
    ];
    let orders = [&["new", "old"][..], &["new", "old"], &["old", "new", "old"]];
    for ([old, new], order) in names.into_iter().zip(orders) {
        let fixture = Fixture::with_files(&[
            (&format!("old/{old}"), &WRONG),
            (&format!("new/{new}"), &CORRECT),
        ]);
        order.iter().for_each(|path| drop(fixture.import(path)));
        assert_contains(&fixture.read_marks()[0], " 100");
    }
}

#[test]
fn a_directory_that_is_edited_back_counts_as_it_is() {
    let fixture = Fixture::with_files(&[]);
    for (code, expected) in [(&CORRECT, "ada 100"), (&WRONG, "ada 0"), (&CORRECT, "ada 100")] {
        fixture.write("class/ada.rs", &***code);
        fixture.import("class");
        assert_eq!(fixture.read_marks(), [expected]);
    }
}

#[test]
fn an_import_that_cannot_be_meant_is_refused_and_changes_nothing() {
    let fixture = create_class();
    fixture.import("class");
    let before = fixture.read_reports();
    fixture.write("moodle/Ida_51_assignsubmission_file/lib.rs", &*CORRECT);
    fixture.write("essay.pdf", "");
    for (result, expected) in [
        (fixture.run(Some("moodle"), |_| ()), "from Moodle, and the class is from Canvas"),
        (fixture.import_student("class", "Ana Quill"), "no student in it matches `Ana Quill`"),
        (fixture.import_student("essay.pdf", "4106"), "has no solution to any kata"),
    ] {
        assert_contains(&result.unwrap_err().to_string(), expected);
    }
    fixture.run(None, |_| ()).unwrap();
    assert_eq!(fixture.read_reports(), before);
}

#[test]
fn a_damaged_history_or_a_second_run_is_an_error() {
    let fixture = create_class();
    fixture.import("class");
    fixture.import_student("correct.rs", "4106").unwrap();
    let get_error = || fixture.run(None, |_| ()).unwrap_err().to_string();
    let lock = fs::File::open(fixture.get_path("out/.marks/lock")).unwrap();
    lock.lock().unwrap();
    assert_contains(&get_error(), "another `kata grade`");
    lock.unlock().unwrap();
    fixture.write("out/.marks/history/000001.json", "{");
    assert_contains(&get_error(), "000001.json is corrupt");
    fs::remove_file(fixture.get_path("out/.marks/history/000001.json")).unwrap();
    assert_contains(&get_error(), "are not numbered from 1");
}

#[test]
fn a_later_download_takes_no_kata_away() {
    let fixture = create_class();
    fixture.import("class");
    fixture.write("more/roecy_4109_801_lib.rs", &*CORRECT);
    fixture.write("more/libo_4110_802_lib.rs", &*CORRECT);
    assert_eq!(fixture.import("more").katas, ["subsets", "n-queens"]);
}

#[test]
fn files_given_for_a_student_who_is_in_no_download_can_be_withdrawn() {
    let fixture = create_class();
    fixture.import("class");
    let before = fixture.read_reports();
    fixture.import_student("wrong.rs", "Ana Quill").unwrap();
    assert_contains(
        &fixture.import_student("class", "Ana Quill").unwrap().notes[0],
        "no longer count",
    );
    assert_eq!(fixture.read_reports(), before);
}

#[test]
fn a_moodle_download_that_is_older_or_of_another_assignment_is_refused() {
    let fixture = Fixture::with_files(&[]);
    let import_zip = |day: u8, submitter: &str, code: &str| {
        let time = zip::DateTime::from_date_and_time(2026, 10, day, 9, 0, 0).unwrap();
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().last_modified_time(time);
        zip.start_file(format!("{submitter}_assignsubmission_file/lib.rs"), options).unwrap();
        zip.write_all(code.as_bytes()).unwrap();
        fixture.write("class.zip", zip.finish().unwrap().into_inner());
        fixture.run(Some("class.zip"), |_| ()).map_err(|error| error.to_string())
    };
    import_zip(12, "Ida Loo_51", &CORRECT).unwrap();
    assert_contains(
        &import_zip(11, "Ida Loo_51", &WRONG).unwrap_err(),
        "this ZIP is from 2026-10-11",
    );
    assert_contains(&import_zip(13, "Ida Loo_87", &WRONG).unwrap_err(), "of another assignment");
    assert_eq!(fixture.read_marks(), ["Ida Loo 100"]);

    // The first ZIP again changes nothing, whereas a new one with its files is a resubmission.
    for (day, code, expected) in
        [(13, &WRONG, "Ida Loo 0"), (12, &CORRECT, "Ida Loo 0"), (14, &CORRECT, "Ida Loo 100")]
    {
        import_zip(day, "Ida Loo_51", code).unwrap();
        assert_eq!(fixture.read_marks(), [expected]);
    }
}
