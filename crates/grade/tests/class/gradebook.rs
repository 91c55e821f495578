//! `gradebook.csv` has the right marks on the right scale, and changes no other cell.

use kata_grade::Gradebook;
use pretty_assertions::assert_eq;

use crate::fixture::{CORRECT, Fixture, WRONG, assert_contains, format_reviews};

const CANVAS_FILE: &str = "class/looida_41_701_lib.rs";
const MOODLE_FILE: &str = "class/Ida Loo_51_assignsubmission_file/lib.rs";
const BLACKBOARD_FILE: &str = "class/Lab_iloo_attempt_2026-10-09-09-00-00_lib.rs";

/// The `gradebook.csv` and the reviews for one student, whose `file` is given 62.5 of 100 points.
fn fill_export(file: &str, title: &'static str, export: impl AsRef<[u8]>) -> (String, String) {
    let fixture = Fixture::with_files(&[(file, &CORRECT)]).with_gradebook(title, "");
    fixture.write("export.csv", export);
    let student = if file == BLACKBOARD_FILE { "iloo" } else { "Ida Loo" };
    fixture.write(
        "settings.toml",
        format!("[students.'{student}']\noverride.subsets = {{ points = 62.5 }}"),
    );
    let reviews = format_reviews(&fixture.import("class"));
    (fixture.read("out/gradebook.csv"), reviews)
}

#[test]
fn each_export_gives_only_the_columns_of_its_import_on_its_own_scale() {
    for (file, title, export, expected) in [
        (
            CANVAS_FILE,
            "week 3",
            "\u{feff}Student,ID,SIS User ID,Section,Week 3 (77),Week 30 (78),Final Score\r\n,,,,Manual Posting,,\r\n    \
             Points Possible,,,,10.00,5.00,(read only)\r\n\"Loo, Ida\",41,42,A,,4,80\r\n\"Lu, Oye\",42,41,A,3.00,,\r\n",
            "Student,ID,Section,Week 3 (77)\n\"Loo, Ida\",41,A,6.25\n",
        ),
        (
            CANVAS_FILE,
            "Lab",
            "Lab\n\nID;Section;Student;Lab (7)\n;;Points\u{a0}Possible;10\n41;A;Ida Loo\n42;A;Oye Lu;;ask about this\n",
            "Student;ID;Section;Lab (7)\nIda Loo;41;A;6,25\n",
        ),
        (
            MOODLE_FILE,
            "Bewertung",
            "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar\n\
             Teilnehmer/in51,Ida Loo,Abgegeben,,\"250,00\",\"Montag, 12. Oktober 2026, 09:00\",-,Gut\n",
            "ID,Bewertung,Zuletzt geändert (Bewertung)\nTeilnehmer/in51,\"156,25\",-\n",
        ),
        (
            MOODLE_FILE,
            "Bewertung",
            "ID,Name,Bewertung,Bestwertung\nTeilnehmer/in51,Ida Loo,,\"200,00\"\n",
            "ID,Bewertung\nTeilnehmer/in51,125\n",
        ),
        (
            BLACKBOARD_FILE,
            "Lab",
            "\"Last Name\",\"First Name\",\"Username\",\"Lab [Total Pts: 1,000 Score] |123\"\n\"Loo\",\"Ida\",\"ILoo\",\"Needs Grading\"\n",
            "\"Username\",\"Lab [Total Pts: 1,000 Score] |123\"\n\"ILoo\",\"625\"\n",
        ),
        (
            BLACKBOARD_FILE,
            "Lab",
            "Username;Lab [Total Pts: 1,000 Score] |123\niloo;\n",
            "\"Username\";\"Lab [Total Pts: 1,000 Score] |123\"\n\"iloo\";\"625\"\n",
        ),
        (
            MOODLE_FILE,
            "Grade",
            "Identifier,Grade,Maximum grade\n,points,points\nParticipant 51,,８\nTotal,0,16\n",
            "Identifier,Grade\nParticipant 51,5\n",
        ),
        (
            "class/Ida Loo.rs",
            "Lab",
            "OrgDefinedId,Last Name,First Name,Email,Lab Points Grade <Numeric MaxPoints:8>,End-of-Line Indicator\n#901,Loo,Ida,i@example.edu,,#\n",
            "OrgDefinedId,Lab Points Grade <Numeric MaxPoints:8>,End-of-Line Indicator\n#901,5,#\n",
        ),
    ] {
        assert_eq!(fill_export(file, title, export), (expected.to_owned(), String::new()));
    }
    let export = "\u{feff}Username\tLab [Total Pts: 8 Score] |1\niloo\t\n";
    let utf16_bytes = Vec::from_iter(export.encode_utf16().flat_map(u16::to_le_bytes));
    assert_contains(&fill_export(BLACKBOARD_FILE, "Lab", utf16_bytes).0, "\"iloo\"\t\"5\"\n");
}

#[test]
fn no_cell_is_filled_without_a_certain_maximum() {
    for (file, export) in [
        (MOODLE_FILE, "First name,Last name,ID number,Assignment: Lab (Real)\nIda,Loo,7,-\n"),
        (BLACKBOARD_FILE, "Username,Lab [Total Pts: 1.000 Score] |1\niloo,\n"),
        (BLACKBOARD_FILE, "Username,Lab [Total Pts: 50 Percentage] |1\niloo,\n"),
    ] {
        let (text, reviews) = fill_export(file, "Lab", export);
        assert_eq!(text.lines().count(), 1, "{text}");
        assert_contains(&reviews, "grade --out-of N");
    }
}

#[test]
fn only_a_mark_that_the_grader_wrote_is_replaced_unless_it_is_told_to() {
    let format_export = |marks: [&str; 4]| {
        let rows = ["Ana,41", "Bo,42", "Cy,43", "Di,44"].into_iter().zip(marks);
        let rows = String::from_iter(rows.map(|(student, mark)| format!("{student},A,{mark}\n")));
        format!("Student,ID,Section,Lab (7)\nPoints Possible,,,10\n{rows}")
    };
    let write_class = |fixture: &Fixture, code: &str| {
        for student in ["ana_41", "bo_42", "cy_43", "di_44"] {
            fixture.write(&format!("class/{student}_701_lib.rs"), code);
        }
    };
    let fixture =
        Fixture::with_files(&[]).with_gradebook("Lab", &format_export(["", "7.5", "10", "EX"]));
    write_class(&fixture, &CORRECT);
    assert_contains(&fixture.import("class").notes.join("\n"), "replaces: Bo (42) has 7.5.");
    assert_eq!(fixture.read_gradebook_rows(), ["Ana,41,A,10", "Cy,43,A,10"]);

    fixture.write("export.csv", format_export(["10.00", "7.5", "10.00", "EX"]));
    write_class(&fixture, &WRONG);
    fixture.import("class");
    assert_eq!(fixture.read_gradebook_rows(), ["Ana,41,A,0"]);
    fixture.run(None, |request| request.replaced_marks = vec!["Bo".into()]).unwrap();
    fixture.run(None, |_| ()).unwrap();
    assert_eq!(fixture.read_gradebook_rows(), ["Ana,41,A,0", "Bo,42,A,0"]);
    fixture.run(None, |request| request.replaced_marks = vec![String::new()]).unwrap();
    assert_eq!(fixture.read_gradebook_rows(), ["Ana,41,A,0", "Bo,42,A,0", "Cy,43,A,0"]);

    // Once the 0 is on the platform, a 10 there is the instructor's.
    for (mark, expected) in [("0", "Ana,41,A,0"), ("10", "Bo,42,A,0")] {
        fixture.write("export.csv", format_export([mark, "0", "0", "EX"]));
        fixture.run(None, |_| ()).unwrap();
        assert_eq!(fixture.read_gradebook_rows()[0], expected);
    }
}

#[test]
fn an_unusable_export_is_an_error_that_names_the_cause() {
    for (export, title, expected) in [
        (&b"ID,Lab 1\n1,\n"[..], "Lab", "name one of:\n  ID\n  Lab 1"),
        (b"ID,Lab (1),Lab (2)\n1,,\n", "Lab", "any of:\n  Lab (1)\n  Lab (2)"),
        (b"ID,Lab (resit) (881),Quiz: Lab (882)\n1,,\n", "Lab", "it has no column `Lab`"),
        (b"ID,Lab\n1,\n", "ID", "identifies the students"),
        (b"PK\x03\x04\xff", "Lab", "save it as CSV UTF-8"),
        (b"", "Lab", "not a table"),
    ] {
        let fixture = Fixture::with_files(&[]);
        fixture.write("export.csv", export);
        let error = Gradebook::read(&fixture.get_path("export.csv"), title, None).unwrap_err();
        assert_contains(&format!("{error:#}"), expected);
    }
}
