// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&mut [Vec<char>], &str) -> bool;
const SOLUTION: Signature = word_search::exists; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_stones() {
    assert_snapshot!(SUITE.read("STAR/TONE/APIS STONES"), @"
    true: (0,0) (0,1) (1,1) (1,2) (1,3) (2,3)

       0  1  2  3
    0 [S][T] A  R
    1  T [O][N][E]
    2  A  P  I [S]
    ");
}

/// Rows are written with `/` between them. The grid must come back as it was.
#[rstest]
#[case::the_grid_is_restored_after_a_success("ab", "ab", true)]
#[case::the_grid_is_restored_after_a_failure("ab", "aa", false)]
#[case::a_step_may_lead_off_the_grid("a", "aa", false)]
#[case::the_last_letter_is_compared("a", "b", false)]
#[case::a_cell_is_used_only_once("STAR/TONE/APIS", "STATS", false)]
#[case::steps_are_not_diagonal("STAR/TONE/APIS", "SON", false)]
#[case::steps_do_not_wrap_round_an_edge("abc", "ac", false)]
#[case::case_matters("aB", "A", false)]
#[case::every_start_is_tried("aab", "ab", true)]
#[case::a_dead_end_frees_its_cells("abb", "bba", true)]
#[case::a_long_search_is_not_given_up(
    "aaaaac/aaaaaa/caaaaa/aabaaa/caacac/caccac",
    "aaaaaaaaaaaaaaaaaaaaaab",
    true
)]
#[case::a_path_ends_at_its_first_wrong_letter(
    "abcdef/ghijkl/mnopqr/stuvwx/yzABCD/EFGHIJ",
    "EFGHIJDCBAzystuvwxrqponmghijklfedcba",
    true
)]
#[once_started]
fn regression(#[case] grid: &str, #[case] word: &str, #[case] expected: bool) {
    let rows: Vec<String> = grid.split('/').map(String::from).collect();
    let run = SUITE.call((rows.clone(), word.into()));
    assert_eq!(run.answer(), (expected, rows));
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
