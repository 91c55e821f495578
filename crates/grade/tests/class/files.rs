//! A file that cannot be read, found or told from another never counts as 0.

use pretty_assertions::assert_eq;

use crate::fixture::{CORRECT, Fixture, QUEENS, WRONG, assert_contains, format_reviews};

#[test]
fn modules_that_canvas_renamed_are_found() {
    let (root, uuid) =
        ("mod search;\npub use search::subsets;\n", "3f2c1a9e-5b7d-4c3e-9a1f-0d2e4b6c8a10");
    let fixture = Fixture::with_files(&[
        ("class/ana_41_701_lib-1.rs", root),
        ("class/ana_41_702_search-1.rs", &CORRECT),
        (&format!("class/bo_42_703_lib-{uuid}.rs"), root),
        (&format!("class/bo_42_704_search-{uuid}.rs"), &CORRECT),
        ("class/cy_43_705_lib-2.rs", root),
    ]);
    assert_contains(
        &format_reviews(&fixture.import("class")),
        "the module `search`, whose file is missing",
    );
    assert_eq!(fixture.read_marks(), ["ana 100", "bo 100", "cy ?"]);
}

#[test]
fn a_text_entry_or_invalid_utf_8_needs_review_until_a_file_is_given() {
    let fixture = Fixture::with_files(&[
        ("class/oyelu_44_text.html", "<p>See my email</p>"),
        ("class/looida_41_702_q.rs", &QUEENS),
        ("correct.rs", &CORRECT),
    ])
    .with_katas(&["subsets", "n-queens"]);
    fixture.write("class/looida_41_701_lib.rs", [CORRECT.as_bytes(), b"// caf\xe9\n"].concat());
    let reviews = format_reviews(&fixture.import("class"));
    assert_contains(&reviews, "not saved as UTF-8");
    assert_contains(&reviews, "grade FILE.rs --student 41");
    assert_eq!(fixture.read_marks(), ["looida ? 100", "oyelu ? ?"]);
    assert_contains(
        &fixture.read("out/report.html"),
        "</header><section class=\"card notice ungraded\" id=\"review\">",
    );
    fixture.import_student("correct.rs", "41").unwrap();
    assert_eq!(fixture.read_marks()[0], "looida 100 100");
}

#[test]
fn uploads_in_an_unknown_order_need_review_whatever_their_files_are_called() {
    let fixture = Fixture::with_files(&[
        ("class/61-880 - Ida - 9 paź 2026 1205/subsets/src/lib.rs", &WRONG),
        ("class/61-880 - Ida - 12 paź 2026 1300 - subsets.rs", &CORRECT),
    ]);
    assert_contains(&format_reviews(&fixture.import("class")), "which is later is unknown");
    assert_eq!(fixture.read_marks(), ["Ida ?"]);
}

#[test]
fn a_file_that_may_hold_a_better_solution_needs_review_and_any_other_does_not() {
    let fixture = Fixture::with_files(&[
        ("class/ana/subsets/src/lib.rs", &WRONG),
        ("class/ana/final.rs", &CORRECT),
        ("class/bo/subsets/src/lib.rs", &CORRECT),
        ("class/bo/old.rs", &WRONG),
        ("class/cy/subsets.rs", &WRONG),
        ("class/cy/work.rar", ""),
        ("class/di/subsets.rs", &WRONG),
        ("class/di/notes.txt", "Sorry that it is late."),
        ("class/di/report.pdf", ""),
        ("class/di/main.rs", "fn main() {}"),
        ("class/ed/subsets.rs", &CORRECT),
        ("class/ed/N Queens.docx", ""),
        ("class/flo/subsets.rs", &CORRECT),
        ("class/flo/rest.txt", &QUEENS),
        ("class/gus.7z", ""),
        ("class/jo/subsets.rs", &WRONG),
        ("class/jo/n-queens.rs", "mod board;"),
        ("class/hal/n-queens/src/lib.rs", &CORRECT),
        ("class/ivo/subsets.rs", "\n"),
        ("class/ivo/n-queens.rs", r"{\rtf1 pub fn solve_n_queens() \{\}}"),
    ])
    .with_katas(&["subsets", "n-queens"]);
    fixture.import("class");
    assert_eq!(
        fixture.read_marks(),
        [
            "ana ? 0",
            "bo 100 0",
            "cy ? ?",
            "di 0 0",
            "ed 100 ?",
            "flo 100 ?",
            "gus ? ?",
            "hal ? ?",
            "ivo ? ?",
            "jo 0 ?"
        ]
    );
}

#[test]
fn a_later_upload_that_cannot_be_read_holds_back_an_earlier_mark() {
    let fixture = Fixture::with_files(&[
        ("class/Lab_ida_attempt_2026-10-09-09-00-00_lib.rs", &WRONG),
        ("class/Lab_ida_attempt_2026-10-10-09-00-00_work.rar", ""),
        ("class/Lab_oye_attempt_2026-10-09-09-00-00_lib.rs", &WRONG),
        ("class/Lab_oye_attempt_2026-10-10-09-00-00_report.pdf", ""),
        ("class/Lab_uma_attempt_2026-10-09-09-00-00_lib.rs", &CORRECT),
        ("class/Lab_uma_attempt_2026-10-10-09-00-00_subsets.pdf", ""),
    ]);
    fixture.import("class");
    assert_eq!(fixture.read_marks(), ["ida ?", "oye ?", "uma 100"]);
}

#[test]
fn a_table_of_answers_needs_review() {
    let table = "pub fn count_n_queens(n: usize) -> u64 {
        [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200][n]
    }";
    let fixture = Fixture::with_files(&[("class/ada.rs", table)]);
    assert_contains(
        &format_reviews(&fixture.import("class")),
        "override.n-queens-ii = { points = N }",
    );
    assert_eq!(fixture.read_marks(), ["ada ?"]);
}

#[test]
fn a_compile_error_is_told_from_a_failure() {
    let fixture =
        Fixture::with_files(&[("class/ada.rs", "pub fn subsets() {"), ("class/bo.rs", &WRONG)]);
    fixture.import("class");
    assert_contains(
        &fixture.read("out/grades.csv"),
        "ada,0,0,100,0,subsets: does not compile.\nbo,0,0,100,0,\n",
    );
    assert_eq!(fixture.read("out/report.html").matches("0<small>does not compile").count(), 1);
}

#[test]
fn a_compile_lesson_is_prose_outside_the_compilers_output() {
    let code = "pub fn subsets(_: &[i32]) -> Vec<Vec<i32>> {
        let mut path = vec![0];
        for _ in 0..2 { path.push(1); extend(path); }
        vec![]
    }
    fn extend(_path: Vec<i32>) {}";
    let fixture = Fixture::with_files(&[("class/ada.rs", code)]);
    fixture.import("class");
    let page = fixture.read("out/feedback/ada.html");
    let (excerpt, lesson) = page.split_once("</pre>").unwrap();
    assert_contains(excerpt, "error[E0382]");
    assert!(
        lesson.starts_with("<p class=\"lines\">") && lesson.contains("docs/rust.md#moved-values"),
        "{lesson}"
    );
}
