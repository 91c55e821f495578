// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(usize) -> Option<Vec<usize>>;
const SOLUTION: Signature = min_conflicts::place_queens; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_six_queens() {
    let run = SUITE.call(6);
    assert_eq!(run.flaw(), None);
    // Yours may be another board.
    assert_snapshot!(run.also_right(Some(vec![1, 3, 5, 0, 2, 4])), @"
    Some([1,3,5,0,2,4])

       0  1  2  3  4  5
    0  .  Q  .  .  .  .
    1  .  .  .  Q  .  .
    2  .  .  .  .  .  Q
    3  Q  .  .  .  .  .
    4  .  .  Q  .  .  .
    5  .  .  .  .  Q  .
    ");
}

/// Any board will do, if it has this many queens and none attacks another.
#[rstest]
#[case::a_queen_is_not_in_conflict_with_herself(1, Some(1))]
#[case::a_board_with_conflicts_is_no_answer(2, None)]
#[case::three_queens_have_no_board(3, None)]
#[case::both_diagonals_are_counted(5, Some(5))]
#[case::a_search_that_is_stuck_starts_afresh(6, Some(6))]
#[case::repair_reaches_what_backtracking_cannot(100, Some(100))]
#[case::a_move_is_judged_without_recounting_the_board(10_000, Some(10_000))]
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
