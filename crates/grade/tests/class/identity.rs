//! A mark goes to its own student, or needs review.

use pretty_assertions::assert_eq;

use crate::fixture::{
    CORRECT, Fixture, LATE_POLICY, QUEENS, WRONG, assert_contains, format_reviews,
};

const GROUP_WORKSHEET: &str =
    "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)
Participant 3,Ida Loo,Submitted,Team B,,10.00,-
Participant 4,Oye Lu,Submitted,Team A,,10.00,-
Participant 5,Al Ng,Submitted,Team A,,10.00,-
Participant 6,Cy Roe,Submitted,Default group,,10.00,-
Participant 7,Bo Li,No submission,Team C,,10.00,-
";
const CANVAS_EXPORT: &str = "Student,ID,Section,Lab (7)
Points Possible,,,10
\"Loo, Ida\",4103,A,
\"Roe, Cy\",45,A,
\"Ng, Al\",46,A,
";

fn create_moodle_groups() -> Fixture {
    Fixture::with_files(&[
        ("class/Team A_3_assignsubmission_file/lib.rs", &CORRECT),
        ("class/Team B_4_assignsubmission_file/lib.rs", &WRONG),
        ("class/Default group_assignsubmission_file/lib.rs", &CORRECT),
        ("fixed.rs", &CORRECT),
    ])
}

#[test]
fn each_member_of_a_moodle_group_gets_the_mark_of_their_group() {
    let fixture = create_moodle_groups().with_gradebook("Grade", GROUP_WORKSHEET);
    assert_eq!(format_reviews(&fixture.import("class")), "");
    assert_eq!(
        fixture.read_gradebook_rows(),
        ["Participant 3,0,-", "Participant 4,10,-", "Participant 5,10,-", "Participant 6,10,-"]
    );
    fixture.apply_settings("[students.'Team A']\noverride.subsets = { points = 80 }");
    fixture.import_student("fixed.rs", "Ida Loo").unwrap();
    assert_eq!(fixture.read_marks(), ["Al Ng 80", "Cy Roe 100", "Ida Loo 100", "Oye Lu 80"]);
    fixture.import_student("class", "Ida Loo").unwrap();
    assert_eq!(fixture.read_marks()[2], "Ida Loo 0");
}

#[test]
fn an_import_for_one_member_of_a_group_changes_no_other_and_survives_a_rename() {
    let fixture = create_moodle_groups().with_gradebook("Grade", GROUP_WORKSHEET);
    fixture.import("class");
    fixture.write("newer/Team A_3_assignsubmission_file/lib.rs", &*WRONG);
    fixture.write("newer/Team C_5_assignsubmission_file/lib.rs", &*CORRECT);
    for (path, student) in [("newer", "Al Ng"), ("newer", "Bo Li"), ("fixed.rs", "Ida Loo")] {
        fixture.import_student(path, student).unwrap();
    }
    fixture.write("export.csv", GROUP_WORKSHEET.replace("Ida Loo", "Ida Berg"));
    assert_eq!(format_reviews(&fixture.run(None, |_| ()).unwrap()), "");
    assert_eq!(
        fixture.read_marks(),
        ["Al Ng 0", "Bo Li 100", "Cy Roe 100", "Ida Berg 100", "Oye Lu 100"]
    );
}

#[test]
fn a_moodle_group_id_is_never_taken_for_a_participant_number() {
    let worksheet = GROUP_WORKSHEET.replace("Team ", "Lab ");
    let fixture = create_moodle_groups().with_gradebook("Grade", &worksheet);
    assert_contains(&format_reviews(&fixture.import("class")), "Team A (3): No row");
    assert_eq!(fixture.read_gradebook_rows(), ["Participant 6,10,-"]);
}

#[test]
fn an_id_match_whose_name_disagrees_is_no_match() {
    let export = "First name,Last name,ID number,Assignment: Lab (Real)\nIda,Loo,STU7,-\nAl,Ng,STU11,-\nCy,Roe,12,-\nOye,Lu,9,-\n";
    let mut fixture = Fixture::with_files(&[
        ("class/Ida Loo_11_assignsubmission_file/lib.rs", &CORRECT),
        ("class/Oye Lu_12_assignsubmission_file/lib.rs", &WRONG),
    ])
    .with_gradebook("Lab", export);
    fixture.column = Some(("Lab", Some(20.0)));
    fixture.import("class");
    assert_eq!(fixture.read_gradebook_rows(), ["STU7,20", "9,0"]);

    let fixture = Fixture::with_files(&[("class/quillana_45_701_lib.rs", &CORRECT)]);
    let fixture = fixture.with_gradebook("Lab", CANVAS_EXPORT);
    assert_contains(&format_reviews(&fixture.import("class")), "gradebook_id");
    assert_eq!(fixture.read_gradebook_rows(), [""; 0]);
    fixture.apply_settings("[students.45]\noverride.subsets.points = 50");
    assert_eq!(
        (fixture.read_marks(), fixture.read_gradebook_rows()),
        (vec!["quillana 50".into()], vec![])
    );
    fixture.apply_settings("[students.quillana]\ngradebook_id = 45");
    assert_eq!(fixture.read_gradebook_rows(), ["\"Roe, Cy\",45,A,10"]);
}

#[test]
fn a_canvas_name_and_the_full_name_are_one_student() {
    let fixture = Fixture::with_files(&[
        ("class/looida_LATE_4103_701_lib.rs", &WRONG),
        ("class/roecy_45_702_lib.rs", &WRONG),
        ("ida.rs", &CORRECT),
    ]);
    let student = "[students.'Ida Loo']\ndeadline = 2026-10-15\nhanded_in = 2026-10-15 09:00";
    fixture.write("settings.toml", format!("{LATE_POLICY}{student}"));
    fixture.import("class");
    fixture.import_student("ida.rs", "Ida Loo").unwrap();
    assert_eq!(fixture.read_marks(), ["looida 100", "roecy 0"]);
}

#[test]
fn a_canvas_group_whose_name_ends_in_a_number_has_the_id_of_a_member() {
    let fixture = Fixture::with_files(&[
        ("class/team_1_45_707_lib.rs", &CORRECT),
        ("class/looida_4103_708_2026_lib.rs", &WRONG),
    ])
    .with_gradebook("Lab", CANVAS_EXPORT);
    fixture.import("class");
    assert_eq!(fixture.read_gradebook_rows(), ["\"Loo, Ida\",4103,A,0", "\"Roe, Cy\",45,A,10"]);
    fixture.apply_settings("[students.team_1]\nbelongs_to = [45, 'Al Ng']");
    assert_eq!(fixture.read_gradebook_rows()[1..], ["\"Roe, Cy\",45,A,10", "\"Ng, Al\",46,A,10"]);
}

#[test]
fn an_exact_spelling_wins_and_namesakes_need_review() {
    let export = "OrgDefinedId,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator
#901,Hùng,Lê,,#\n#902,Hưng,Lê,,#\n#903,Li,Bo,,#\n#904,Li,Bo,,#\n#905,Núñez,Cy,,#\n";
    let name =
        |id: u32, name: &str| format!("class/{id}-880 - {name} - Oct 9, 2026 905 PM - lib.rs");
    let fixture = Fixture::with_files(&[
        (&name(61, "Lê Hùng"), &CORRECT),
        (&name(62, "Lê Hưng"), &WRONG),
        (&name(63, "Bo Li"), &CORRECT),
        (&name(903, "Cy Nunez"), &WRONG),
    ])
    .with_gradebook("Lab", export);
    assert_contains(&format_reviews(&fixture.import("class")), "[students.\"63\"]\ngradebook_id");
    assert_eq!(fixture.read_gradebook_rows(), ["#901,20,#", "#902,0,#", "#905,0,#"]);
    fixture.apply_settings("[students.'Bo Li']\ngradebook_id = '904'");
    assert_eq!(fixture.read_gradebook_rows()[2], "#904,20,#");
}

#[test]
fn an_override_applies_to_a_student_who_submitted_nothing() {
    let fixture = Fixture::with_files(&[("class/looida_4103_701_lib.rs", &CORRECT)]);
    let fixture = fixture.with_gradebook("Lab", CANVAS_EXPORT);
    fixture.write("settings.toml", "[students.'Al Ng']\noverride.subsets = { points = 70 }");
    assert_eq!(format_reviews(&fixture.import("class")), "");
    assert_eq!(fixture.read_gradebook_rows(), ["\"Loo, Ida\",4103,A,10", "\"Ng, Al\",46,A,7"]);
    assert_contains(&fixture.read("out/feedback/looida-4103.html"), "<h1>Loo, Ida</h1>");
}

#[test]
fn a_near_miss_creates_no_student_and_holds_back_the_mark_that_it_may_change() {
    let fixture = Fixture::with_files(&[
        ("class/looida_4103_701_lib.rs", &WRONG),
        ("class/roecy_45_702_lib.rs", &WRONG),
        ("new.rs", &CORRECT),
    ]);
    fixture.import("class");
    for query in ["Ida Lo", "Ida", "4130"] {
        let error = fixture.import_student("new.rs", query).unwrap_err().to_string();
        assert_contains(&error, "Did you mean looida (4103)?");
    }
    let summary = fixture.apply_settings("[students.'Ida Lo']\noverride.subsets = { points = 9 }");
    assert_contains(&format_reviews(&summary), "a table for `Ida Lo`");
    assert_eq!(fixture.read_marks(), ["looida ?", "roecy 0"]);
    fixture.apply_settings("[students.'Ida Lo']\ndistinct = true");
    fixture.import_student("new.rs", "Ida Lo").unwrap();
    assert_eq!(fixture.read_marks(), ["Ida Lo 100", "looida 0", "roecy 0"]);
}

#[test]
fn a_misspelled_or_stray_entry_needs_review_until_the_settings_place_it() {
    let fixture = Fixture::with_files(&[
        ("first/Ada Byron.rs", &WRONG),
        ("first/Bo Marsh.rs", &CORRECT),
        ("first/Bo Marsh_queens.rs", &QUEENS),
        ("first/Cy Roe.rs", &WRONG),
        ("second/Ada Byrom.rs", &CORRECT),
        ("second/roe, cy.rs", &CORRECT),
    ])
    .with_katas(&["subsets", "n-queens"]);
    fixture.import("first");
    let reviews = format_reviews(&fixture.import("second"));
    assert_contains(&reviews, "[students.\"Bo Marsh_queens\"]\nbelongs_to = [\"Bo Marsh\"]");
    assert_eq!(
        fixture.read_marks(),
        ["Ada Byrom ? ?", "Ada Byron ? ?", "Bo Marsh ? ?", "Bo Marsh_queens ? ?", "Cy Roe 100 0"]
    );
    assert!(!fixture.read("out/feedback/Ada-Byron.html").contains("Byrom"));
    fixture.apply_settings(
        "students.'Ada Byrom'.belongs_to = ['Ada Byron']\nstudents.'Bo Marsh_queens'.belongs_to = ['Bo Marsh']",
    );
    assert_eq!(fixture.read_marks(), ["Ada Byron 100 0", "Bo Marsh 100 100", "Cy Roe 100 0"]);
}

#[test]
fn a_student_keeps_their_row_and_page_when_renamed_or_first_added_by_name() {
    let fixture = Fixture::with_files(&[
        ("first/looida_41_701_lib.rs", &WRONG),
        ("second/bergida_41_702_lib.rs", &CORRECT),
        ("second/roecy_45_703_lib.rs", &WRONG),
        ("cy.rs", &CORRECT),
    ]);
    fixture.import("first");
    fixture.import_student("cy.rs", "Cy Roe").unwrap();
    fixture.import("second");
    assert_eq!(fixture.read_marks(), ["bergida 100", "roecy 0"]);
    let pages = Vec::from_iter(fixture.read_reports().into_keys());
    assert_eq!(pages[..2], ["feedback/Cy-Roe.html", "feedback/looida-41.html"]);
}

#[test]
fn two_entries_that_name_one_gradebook_row_need_review() {
    let export = "Last Name,First Name,Username,Lab [Total Pts: 10 Score] |1\nOde,Kim,kode,\n";
    let fixture =
        Fixture::with_files(&[("class/ode, kim/lib.rs", &CORRECT), ("class/kode.rs", &WRONG)]);
    let fixture = fixture.with_gradebook("Lab", export);
    assert_contains(&format_reviews(&fixture.import("class")), "may be the work of Kim Ode (kode)");
    assert_eq!(fixture.read_gradebook_rows(), [""; 0]);
}

#[test]
fn a_canvas_group_stays_one_group_when_another_member_resubmits() {
    let fixture = Fixture::with_files(&[
        ("first/crabs_45_701_lib.rs", &WRONG),
        ("second/crabs_46_702_lib.rs", &CORRECT),
    ]);
    let fixture = fixture.with_gradebook("Lab", CANVAS_EXPORT);
    fixture.write("settings.toml", "[students.45]\nbelongs_to = [45, 46]");
    fixture.import("first");
    fixture.import("second");
    assert_eq!(fixture.read_gradebook_rows(), ["\"Roe, Cy\",45,A,10", "\"Ng, Al\",46,A,10"]);
}

#[test]
fn a_username_with_a_wrong_number_holds_back_the_only_student_it_resembles() {
    let fixture =
        Fixture::with_files(&[("class/tberg22.rs", &CORRECT), ("class/aquill3.rs", &CORRECT)]);
    fixture.write("settings.toml", "[students.tberg2]\noverride.subsets.points = 5");
    fixture.import("class");
    assert_eq!(fixture.read_marks(), ["aquill3 100", "tberg22 ?"]);
}
