//! The causes that `check` reports for code whose answers alone suggest the wrong cause.

use kata_analysis::{AnalysisDepth, Report, analyze};
use kata_core::{Certainty, Cue, Family, Source};
use kata_source::ast::detect_cues;
use kata_workspace_tests::{build_client, mistake, real_course, teaching_solution};
use rstest::rstest;

const WRONG_TABLE: &str = "pub fn count_n_queens(n: usize) -> u64 {
    [0, 0, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200][n]
}";

fn analyze_code(kata: &str, code: &str) -> Report {
    let source = Source { name: "lib.rs".into(), text: code.into() };
    analyze(&build_client(kata), &source, AnalysisDepth::Check).unwrap()
}

fn to_single_line(report: &Report) -> String {
    report.to_message().to_string().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[rstest]
#[case::breadth_first("shortest-path", include_str!("causes/queue.rs"), "marked-too-late", "backtrack")]
#[case::nothing_mutated("exact-cover", include_str!("causes/pure.rs"), "type-too-narrow", "undo")]
#[case::stuck_while("subsets", include_str!("causes/stuck.rs"), "stuck-loop", "recurs")]
#[case::table("n-queens-ii", WRONG_TABLE, "no-search", "base")]
fn first_cause_is_correct_and_no_cause_mentions_an_absent_construct(
    #[case] kata: &str,
    #[case] code: &str,
    #[case] expected_id: &str,
    #[case] absent_construct: &str,
) {
    let report = analyze_code(kata, code);
    assert_eq!(report.check_result.verdict().unwrap().causes[0].id, expected_id);
    assert!(!to_single_line(&report).contains(absent_construct), "{}", report.to_message());
}

#[rstest]
#[case("stops-a-row-early", Family::WrongBaseCase)]
#[case("starts-at-row-one", Family::WrongChoices)]
fn only_the_actual_one_of_two_mistakes_with_equal_answers_is_an_exact_match(
    #[case] id: &str,
    #[case] family: Family,
) {
    let report = analyze_code("n-queens", &mistake("n-queens", id));
    let causes = report.check_result.verdict().unwrap().causes.iter();
    let exact_matches = causes.filter(|cause| cause.certainty == Certainty::Exact);
    assert_eq!(
        Vec::from_iter(exact_matches.map(|cause| (cause.id.as_str(), cause.family))),
        [(id, family)]
    );
}

#[rstest]
#[case("count-ways", "visits-every-way", "solves-a-state-again", "solves the same state again")]
#[case(
    "subsets-ii",
    "repeats-removed-afterwards",
    "removes-repeats",
    "4,096 calls, and ours takes 13"
)]
#[case("combinations", "too-few-left-unnoticed", "too-few-left-unnoticed", "enters branches")]
fn timeout_is_explained_by_comparison_with_the_teaching_solution(
    #[case] kata: &str,
    #[case] id: &str,
    #[case] expected_id: &str,
    #[case] expected_text: &str,
) {
    let report = analyze_code(kata, &mistake(kata, id));
    assert_eq!(report.check_result.verdict().unwrap().causes[0].id, expected_id);
    assert!(to_single_line(&report).contains(expected_text), "{}", report.to_message());
}

#[test]
fn no_teaching_solution_has_a_cue_that_indicates_a_bug() {
    let bug_cues =
        [Cue::Lopsided, Cue::UndoesAmiss, Cue::StuckLoop, Cue::ChangesACopy, Cue::CountsInACopy];
    for kata in real_course().katas() {
        let cues = detect_cues(&teaching_solution(kata.name())).unwrap();
        assert!(!bug_cues.iter().any(|cue| cues.contains(cue)), "{}: {cues:?}", kata.name());
    }
}
