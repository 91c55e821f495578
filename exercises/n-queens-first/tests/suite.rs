// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(usize) -> Option<Vec<usize>>;
const SOLUTION: Signature = n_queens_first::first_board; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_one_queen() {
    assert_snapshot!(SUITE.call(1), @"
    Some([0])

       0
    0  Q
    ");
}

#[once_started]
#[test]
fn example_four_queens() {
    let run = SUITE.call(4);
    assert_eq!(run.flaw(), None);
    // Yours may be the mirror image.
    assert_snapshot!(run.also_right(Some(vec![1, 3, 0, 2])), @"
    Some([1,3,0,2])

       0  1  2  3
    0  .  Q  .  .
    1  .  .  .  Q
    2  Q  .  .  .
    3  .  .  Q  .
    ");
}

/// Any board will do, if it has this many queens and none attacks another.
#[rstest]
#[case::a_success_reaches_the_caller_with_its_queens(1, Some(1))]
#[case::a_dead_end_is_a_failure(2, None)]
#[case::three_queens_have_no_board(3, None)]
#[case::a_dead_end_is_undone_and_the_next_column_tried(4, Some(4))]
#[case::the_search_stops_at_the_first_board(20, Some(20))]
#[case::a_long_search_is_not_given_up(20, Some(20))]
#[once_started]
fn regression(#[case] n: usize, #[case] queens: Option<usize>) {
    let run = SUITE.call(n);
    assert_eq!(run.answer().map(|columns| columns.len()), queens);
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
