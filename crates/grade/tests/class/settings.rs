//! The settings change points, and never what the reports say of the tests.

use std::fs;

use kata_grade::Settings;
use kata_workspace_tests::real_course;
use pretty_assertions::assert_eq;

use crate::fixture::{CORRECT, Fixture, WRONG, assert_contains, format_reviews};

#[test]
fn settings_apply_points_penalties_and_overrides_and_the_mean_omits_ungraded_work() {
    let file = |student, day| format!("class/Lab_{student}_attempt_2026-10-{day}-09-00-00_lib.rs");
    let fixture = Fixture::with_files(&[
        (&file("ada", 12), &*CORRECT),
        (&file("bo", 14), &*CORRECT),
        (&file("cy", 30), &*CORRECT),
    ]);
    fixture.write(&file("di", 14), &*CORRECT);
    fixture.write(&file("ed", 12).replace(".rs", ".rar"), "");
    let settings = "[points]\nsubsets = 40
        [late]\ndeadline = 2026-10-12\npercent_a_day = 10\nat_most = 50
        [students.di]\ndeadline = '2026-10-14 12:00'
        [students.nobody]\n";
    fixture.write("settings.toml", settings);
    let summary = fixture.import("class");
    let class = ["ada 40", "bo 32", "cy 20", "di 40"];
    assert_eq!(fixture.read_marks(), [&class[..], &["ed ?"]].concat());
    assert_contains(
        &format_reviews(&summary),
        "The settings: The settings have a table for `nobody`",
    );
    assert!(
        fixture.read("out/feedback/bo.html").contains("2 days late: 20% is taken off 40 points.")
    );
    assert!(!fixture.read("out/feedback/ed.html").contains("<b>0"));
    let report = fixture.read("out/report.html");
    assert!(report.contains("<b>83%</b> mean"), "{report}");
    assert!(
        report.contains("the course's <code>teaching</code> solution")
            && report.contains("4 of 4 solutions")
    );

    let score_override =
        "[students.ed.override]\nsubsets = { points = 30, comment = 'Read <b>by eye' }";
    fixture.write("settings.toml", format!("{settings}{score_override}"));
    fs::remove_dir_all(fixture.get_path("class")).unwrap();
    fixture.run(None, |_| ()).unwrap();
    assert_eq!(fixture.read_marks(), [&class[..], &["ed 30"]].concat());
    assert!(fixture.read("out/feedback/ed.html").contains("Read &lt;b&gt;by eye"));
}

#[test]
fn invalid_settings_are_rejected_with_the_cause() {
    for (settings, cause) in [
        ("partial = true", "unknown field `partial`"),
        ("partial-credit = true", "expected one of `partial_credit`"),
        ("[points]\nsubset = 5", "subsets"),
        ("[points]\nsubsets = -5", "from 0.1 to"),
        ("[late]\ndeadline = '12/10/2026'\npercent_a_day = 5", "not a time like"),
        ("[late]\ndeadline = 2026-10-12\npercent_a_day = 500", "from 0 to 100"),
        ("[students.ada]\ndeadline = 2026-10-12", "no [late]"),
        ("[students.ada.override]\nsubsets = { points = 101 }", "from 0 to 100 points"),
    ] {
        let fixture = Fixture::with_files(&[("settings.toml", settings)]);
        let error = Settings::read(&fixture.get_path("settings.toml"), &real_course()).unwrap_err();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
    }
}

#[test]
fn passed_and_failed_describe_the_tests_whatever_the_override() {
    let fixture = Fixture::with_files(&[("class/ada.rs", &CORRECT), ("class/bo.rs", &WRONG)]);
    let settings =
        "students.ada.override.subsets.points = 95\nstudents.bo.override.subsets.points = 100";
    fixture.write("settings.toml", settings);
    assert_eq!(fixture.import("class").passed_count, 1);
    assert_eq!(fixture.read_marks(), ["ada 95", "bo 100"]);
    assert_contains(&fixture.read("out/feedback/ada.html"), ">passed<");
    assert_contains(&fixture.read("out/feedback/bo.html"), ">failed<");
    assert_contains(
        &fixture.read("out/junit.xml"),
        r#"<testcase name="subsets" classname="ada"/>"#,
    );
    assert_contains(&fixture.read("out/junit.xml"), "failed: 100 of 100 points");
}
