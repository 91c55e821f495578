//! A late penalty follows the true time of each kata's code, or the cell needs review.

use pretty_assertions::assert_eq;

use crate::fixture::{
    CORRECT, Fixture, LATE_POLICY, QUEENS, WRONG, assert_contains, format_reviews,
};

fn create_class(files: &[(&str, &str)]) -> Fixture {
    let fixture = Fixture::with_files(files);
    fixture.write("settings.toml", LATE_POLICY);
    fixture
}

fn format_worksheet(ida_time: &str) -> String {
    format!(
        "Identifier,Full name,Grade,Maximum Grade,Last modified (submission),Last modified (grade)
Participant 51,Ida Loo,,100.00,\"{ida_time}\",-
Participant 52,Oye Lu,,100.00,\"Saturday, 17 October 2026, 9:05 PM\",-\n"
    )
}

#[test]
fn a_late_canvas_download_penalizes_only_the_new_kata_and_keeps_the_old() {
    for repeats_first_kata in [true, false] {
        let fixture = create_class(&[
            ("first/looida_41_701_subsets.rs", &CORRECT),
            ("second/looida_LATE_41_802_q.rs", &QUEENS),
        ]);
        if repeats_first_kata {
            fixture.write("second/looida_LATE_41_801_subsets-1.rs", &*CORRECT);
        }
        fixture.import("first");
        let reviews = format_reviews(&fixture.import("second"));
        assert_contains(&reviews, "[students.\"41\"]\nhanded_in = YYYY-MM-DD HH:MM");
        assert_eq!(fixture.read_marks(), ["looida 100 ?"]);
        fixture
            .apply_settings(&format!("{LATE_POLICY}[students.41]\nhanded_in = 2026-10-17 09:00"));
        assert_eq!(fixture.read_marks(), ["looida 100 50"]);
    }
}

#[test]
fn an_unknown_time_needs_review_only_where_it_could_change_the_points() {
    let fixture = create_class(&[
        ("class/looida_LATE_41_701_lib.rs", &CORRECT),
        ("class/luoye_LATE_42_702_lib.rs", &WRONG),
    ]);
    fixture.import("class");
    assert_eq!(fixture.read_marks(), ["looida ?", "luoye 0"]);
    for (settings, expected) in [
        (format!("{LATE_POLICY}at_most = 10"), "looida 90"),
        (format!("{LATE_POLICY}at_most = 10\n[students.41]\ndeadline = 2026-10-14"), "looida ?"),
        (format!("{LATE_POLICY}assume_on_time = true"), "looida ?"),
        (String::new(), "looida 100"),
    ] {
        fixture.apply_settings(&settings);
        assert_eq!(fixture.read_marks()[0], expected, "{settings}");
    }
}

#[test]
fn a_given_time_does_not_pass_to_a_later_upload() {
    let fixture = create_class(&[
        ("first/looida_LATE_41_701_subsets.rs", &CORRECT),
        ("second/looida_LATE_41_801_q.rs", &QUEENS),
    ]);
    fixture.write("settings.toml", format!("{LATE_POLICY}[students.41]\nhanded_in = 2026-10-13"));
    fixture.import("first");
    assert_eq!(fixture.read_marks(), ["looida 90"]);
    let reviews = format_reviews(&fixture.import("second"));
    assert_eq!(fixture.read_marks(), ["looida ? ?"]);
    let lines = reviews.lines().filter_map(|line| Some(&line[line.find("handed_in.")?..]));
    let lines = lines
        .zip(["2026-10-13", "2026-10-16"])
        .map(|(line, day)| line.replace("YYYY-MM-DD HH:MM", day) + "\n");
    fixture.apply_settings(&format!("{LATE_POLICY}[students.41]\n{}", String::from_iter(lines)));
    assert_eq!(fixture.read_marks(), ["looida 90 60"]);
}

#[test]
fn moodle_times_come_from_the_worksheet_of_the_same_upload() {
    let fixture = create_class(&[
        ("class/Ida Loo_51_assignsubmission_file/subsets.rs", &CORRECT),
        ("class/Oye Lu_52_assignsubmission_file/subsets.rs", &CORRECT),
    ])
    .with_katas(&["subsets", "n-queens"]);
    assert_contains(&format_reviews(&fixture.import("class")), "grade --gradebook WORKSHEET.csv");
    assert_eq!(fixture.read_marks(), ["Ida Loo ? 0", "Oye Lu ? 0"]);
    let fixture =
        fixture.with_gradebook("Grade", &format_worksheet("Montag, 12. Oktober 2026, 23:59"));
    fixture.run(None, |_| ()).unwrap();
    assert_eq!(fixture.read_marks(), ["Ida Loo 100 0", "Oye Lu 50 0"]);

    fixture.write("class/Ida Loo_51_assignsubmission_file/q.rs", &*QUEENS);
    fixture.import("class");
    assert_eq!(fixture.read_marks(), ["Ida Loo 100 ?", "Oye Lu 50 0"]);
    fixture.write("export.csv", format_worksheet("Wednesday, 14 October 2026, 1:00 AM"));
    fixture.run(None, |_| ()).unwrap();
    assert_eq!(fixture.read_marks(), ["Ida Loo 100 80", "Oye Lu 50 0"]);
}

#[test]
fn work_given_for_one_student_keeps_the_time_of_its_code_or_needs_review() {
    let fixture = create_class(&[
        ("class/Lab_ida_attempt_2026-10-14-09-00-00_lib.rs", &CORRECT),
        ("class/Lab_oye_attempt_2026-10-14-09-00-00_lib.rs", &WRONG),
        ("mail.rs", &CORRECT),
    ]);
    fixture.import("class");
    fixture.import_student("mail.rs", "ida").unwrap();
    assert_contains(
        &format_reviews(&fixture.import_student("mail.rs", "oye").unwrap()),
        "handed_in",
    );
    assert_eq!(fixture.read_marks(), ["ida 80", "oye ?"]);

    // Once it is undone, the file does not make the same code earlier than its own upload.
    fixture.import_student("class", "oye").unwrap();
    fixture.write("class/Lab_oye_attempt_2026-10-15-09-00-00_lib.rs", &*CORRECT);
    fixture.import("class");
    assert_eq!(fixture.read_marks(), ["ida 80", "oye 70"]);
}

#[test]
fn a_change_of_whitespace_is_new_code_only_inside_a_literal() {
    let create_code = |separator: &str| format!("{}const _: &str = \"{separator}\";", *CORRECT);
    let fixture = create_class(&[
        ("class/Lab_ida_attempt_2026-10-12-09-00-00_lib.rs", &create_code("")),
        ("class/Lab_ida_attempt_2026-10-14-09-00-00_lib.rs", &create_code(" ")),
        ("class/Lab_oye_attempt_2026-10-12-09-00-00_lib.rs", &CORRECT.replace("    ", "\t")),
        ("class/Lab_oye_attempt_2026-10-14-09-00-00_lib.rs", &CORRECT),
    ]);
    fixture.import("class");
    assert_eq!(fixture.read_marks(), ["ida 80", "oye 100"]);
}

#[test]
fn a_brightspace_date_gives_the_penalty_or_needs_review() {
    let fixture = create_class(&[
        ("class/61-880 - Ana - 17 October 2026 905 PM - lib.rs", &CORRECT),
        ("class/62-880 - Bo - Oct 17, 2026 2105 - lib.rs", &CORRECT),
        ("class/63-880 - Cy - 17. Okt. 2026 2105 - lib.rs", &CORRECT),
        ("class/64-880 - Di - 17 paź 2026 2105 - lib.rs", &CORRECT),
    ]);
    fixture.import("class");
    assert_eq!(fixture.read_marks(), ["Ana 50", "Bo 50", "Cy 50", "Di ?"]);
}

#[test]
fn a_plain_directory_is_on_time_only_if_the_settings_say_so() {
    let fixture = create_class(&[("class/ada.rs", &CORRECT), ("class/bo.rs", &CORRECT)]);
    assert_contains(
        &format_reviews(&fixture.import("class")),
        "table [late]: assume_on_time = true",
    );
    assert_eq!(fixture.read_marks(), ["ada ?", "bo ?"]);
    fixture.apply_settings(&format!(
        "{LATE_POLICY}assume_on_time = true\n[students.bo]\nhanded_in = 2026-10-13"
    ));
    assert_eq!(fixture.read_marks(), ["ada 100", "bo 90"]);
}

#[test]
fn a_corrected_time_does_not_pass_to_a_resubmission() {
    for (first, second) in [
        (
            "Lab_ida_attempt_2026-10-13-00-05-00_lib.rs",
            "Lab_ida_attempt_2026-10-19-09-00-00_lib.rs",
        ),
        ("ida_41_701_lib.rs", "ida_LATE_41_702_lib.rs"),
    ] {
        let fixture = create_class(&[
            (&format!("first/{first}"), &WRONG),
            (&format!("second/{second}"), &CORRECT),
        ]);
        fixture.write(
            "settings.toml",
            format!("{LATE_POLICY}[students.ida]\nhanded_in = 2026-10-12 23:55"),
        );
        fixture.import("first");
        assert_contains(&format_reviews(&fixture.import("second")), "the time of several uploads");
        assert_eq!(fixture.read_marks(), ["ida ?"]);
    }
}

#[test]
fn an_extension_in_the_worksheet_applies_or_needs_review() {
    let fixture = create_class(&[("class/Ida Loo_51_assignsubmission_file/lib.rs", &CORRECT)]);
    let fixture = fixture.with_gradebook("Grade", "");
    for (date, expected) in
        [("Friday, 16 October 2026, 11:59 PM", "Ida Loo 90"), ("16 paź 2026, 23:59", "Ida Loo ?")]
    {
        let export = format!(
            "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade)
Participant 51,Ida Loo,\"Submitted for grading - Extension granted until: {date}\",,10,\"17 October 2026, 9:05 PM\",-"
        );
        fixture.write("export.csv", export);
        fixture.import("class");
        assert_eq!(fixture.read_marks(), [expected]);
    }
}

#[test]
fn a_worksheet_that_shows_a_newer_upload_holds_back_the_mark_until_the_next_download() {
    let fixture = Fixture::with_files(&[("class/Ida Loo_51_assignsubmission_file/lib.rs", &WRONG)]);
    let fixture = fixture.with_gradebook("Grade", &format_worksheet("10 October 2026, 9:00 AM"));
    fixture.import("class");
    fixture.write("export.csv", format_worksheet("11 October 2026, 9:00 AM"));
    assert_contains(
        &format_reviews(&fixture.run(None, |_| ()).unwrap()),
        "an upload at 2026-10-11 09:00",
    );
    assert_eq!(fixture.read_marks(), ["Ida Loo ?"]);
    fixture.import("class");
    assert_eq!(fixture.read_marks(), ["Ida Loo 0"]);
}
