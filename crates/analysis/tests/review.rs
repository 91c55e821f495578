//! The review of solutions that take shortcuts, and of good solutions.

use kata_analysis::{AnalysisDepth, Review, analyze};
use kata_core::Source;
use kata_workspace_tests::{build_client, teaching_solution};
use rstest::rstest;

fn review_code(kata: &str, code: &str) -> Review {
    let source = Source { name: "lib.rs".into(), text: code.into() };
    let report = analyze(&build_client(kata), &source, AnalysisDepth::Check).unwrap();
    report.review.clone().unwrap_or_else(|| panic!("{}", report.to_message()))
}

#[rstest]
#[case::table("n-queens-ii", include_str!("review/table.rs"), false, &[("lookup-table", 2)])]
#[case::restarts("n-queens-first", include_str!("review/restarts.rs"), false, &[("restarts", 3)])]
#[case::leaves("n-queens", include_str!("review/leaves.rs"), true, &[("checks-at-the-leaves", 3)])]
#[case::copies_and_scans("subsets", include_str!("review/copies.rs"), true, &[("scans-the-results", 2), ("copies-its-state", 6)])]
#[case::set("subsets", include_str!("review/set.rs"), true, &[("removes-repeats", 4)])]
#[case::forgetful("count-ways", include_str!("review/forgetful.rs"), true, &[("solves-a-state-again", 16)])]
fn shortcut_or_inefficiency_gets_a_note_at_its_line(
    #[case] kata: &str,
    #[case] code: &str,
    #[case] is_search: bool,
    #[case] expected_notes: &[(&str, usize)],
) {
    let review = review_code(kata, code);
    let notes: Vec<_> = review.notes.iter().map(|note| (note.id, note.line)).collect();
    assert_eq!((review.is_search, notes.as_slice()), (is_search, expected_notes));
}

#[test]
fn include_or_exclude_is_compared_with_the_same_approach() {
    let review =
        review_code("subsets", include_str!("../../../solutions/subsets/src/include_exclude.rs"));
    assert_eq!(
        (review.similar_approach.as_deref(), review.notes),
        (Some("include_exclude"), Vec::new())
    );
    let largest = review.work.last().unwrap();
    assert_eq!((largest.learner.calls, largest.reference.as_ref().unwrap().calls), (8191, 8191));
}

#[test]
fn eight_queens_has_the_known_call_count() {
    let review = review_code("n-queens-ii", &teaching_solution("n-queens-ii"));
    let eight_queens = review.work.iter().find(|row| row.input == "8").unwrap();
    assert_eq!((eight_queens.learner.calls, review.notes), (2057, Vec::new()));
}

#[test]
fn answers_in_a_unit_test_are_not_a_lookup_table() {
    let test = "#[test] fn known() { assert_eq!([7, 8, 9].map(count_n_queens), [40, 92, 352]); }";
    let review = review_code("n-queens-ii", &(teaching_solution("n-queens-ii") + test));
    assert_eq!((review.is_search, review.notes), (true, Vec::new()));
}
