// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_judge::domain::sudoku::Board;
use kata_judge::domain::sudoku::make::{self, SOLVED};
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::rules::{DEAD_CELL, TRAPS, TWO_WAYS};

type Signature = fn(&[[u8; 9]; 9], usize) -> usize;
const SOLUTION: Signature = sudoku_propagation::count_solutions; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_two_ways() {
    assert_snapshot!(SUITE.call((make::board(TWO_WAYS), 5)), @"
    2 completions

       0  1  2   3  4  5   6  7  8
    0  5  3  4 | 6  7  8 | 9  1  2
    1  6  7  2 | 1  9  5 | 3  4  8
    2  1  9  8 | 3  4  2 | 5  6  7
      ---------+---------+---------
    3  8  5  9 | 7  6  . | 4  2  .
    4  4  2  6 | 8  5  . | 7  9  .
    5  7  1  3 | 9  2  4 | 8  5  6
      ---------+---------+---------
    6  9  6  1 | 5  3  7 | 2  8  4
    7  2  8  7 | 4  1  9 | 6  3  5
    8  3  4  5 | 2  8  6 | 1  7  9
    ");
}

#[rstest]
#[case::a_full_board_has_one_completion(SOLVED, 2, 1)]
#[case::the_search_stops_at_the_limit([[0; 9]; 9], 2, 2)]
#[case::a_long_search_is_not_given_up([[0; 9]; 9], 1000, 1000)]
#[case::the_branches_share_one_limit(
    SOLVED.map(|row| row.map(|digit| if digit < 7 { digit } else { 0 })), 4, 4
)]
#[case::givens_that_clash_have_no_completion([[5; 9]; 9], 2, 0)]
#[case::a_cell_without_candidates_ends_the_branch(make::board(DEAD_CELL), 2, 0)]
#[case::hidden_singles_are_filled(make::board(TRAPS[0]), 2, 0)]
#[once_started]
fn regression(#[case] board: Board, #[case] limit: usize, #[case] expected: usize) {
    assert_eq!(SUITE.call((board, limit)).answer(), expected);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
