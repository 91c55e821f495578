// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(usize) -> u64;
const SOLUTION: Signature = n_queens_ii::count_n_queens; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_four_queens() {
    assert_snapshot!(SUITE.call(4), @"2 boards");
}

#[rstest]
#[case::one_queen_is_counted_once(1, 1)]
#[case::every_row_needs_a_safe_queen(2, 0)]
#[case::only_a_queen_that_was_placed_is_undone(3, 0)]
#[case::undo_frees_the_column_and_both_diagonals(4, 2)]
#[case::every_safe_square_adds_to_the_count(5, 10)]
#[case::the_middle_column_counts_once(7, 40)]
#[case::a_real_chessboard(8, 92)]
#[case::hopeless_boards_are_dropped_early(11, 2680)]
#[once_started]
fn regression(#[case] n: usize, #[case] expected: u64) {
    assert_eq!(SUITE.call(n).answer(), expected);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
