// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_judge::domain::sudoku::make::{self, SOLVED};
use kata_judge::domain::sudoku::{Cell, draw};
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::rules::{DEAD_END, NEWSPAPER};

type Signature = fn(&mut [[u8; 9]; 9]) -> bool;
const SOLUTION: Signature = sudoku::solve_sudoku; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_newspaper() {
    assert_snapshot!(SUITE.read(NEWSPAPER), @"
       0  1  2   3  4  5   6  7  8
    0  5  3  4 | 6  7  8 | 9  1  2
    1  6  7  2 | 1  9  5 | 3  4  8
    2  1  9  8 | 3  4  2 | 5  6  7
      ---------+---------+---------
    3  8  5  9 | 7  6  1 | 4  2  3
    4  4  2  6 | 8  5  3 | 7  9  1
    5  7  1  3 | 9  2  4 | 8  5  6
      ---------+---------+---------
    6  9  6  1 | 5  3  7 | 2  8  4
    7  2  8  7 | 4  1  9 | 6  3  5
    8  3  4  5 | 2  8  6 | 1  7  9
    ");
}

/// These cells of a solved board are emptied, and must be filled as they were.
#[rstest]
#[case::a_full_board_is_a_success(&[])]
#[case::a_digit_that_fits_stays_on_the_board(&[(0, 0)])]
#[case::nine_is_tried_too(&[(0, 6)])]
#[case::the_last_cell_is_filled(&[(8, 8)])]
#[case::a_cell_is_checked_against_its_own_box(&[(0, 4)])]
#[case::only_the_box_may_rule_a_digit_out(&[(0, 0), (0, 8), (7, 0), (7, 8)])]
#[case::a_wrong_guess_is_taken_back(&[(0, 0), (0, 7), (2, 0)])]
#[once_started]
fn regression(#[case] empty: &[Cell]) {
    let run = SUITE.call(make::without(SOLVED, empty));
    let (is_solved, board) = run.answer();
    assert_eq!(draw(&board, &[]), draw(&SOLVED, &[]));
    assert!(is_solved);
}

#[once_started]
#[test]
fn a_dead_end_returns_false_and_leaves_the_board_unchanged() {
    let run = SUITE.read(DEAD_END);
    let (is_solved, board) = run.answer();
    assert_eq!(draw(&board, &[]), draw(&run.input(), &[]));
    assert!(!is_solved);
}

#[once_started]
#[test]
fn an_empty_board_is_filled_by_the_rules() {
    assert_eq!(SUITE.call([[0; 9]; 9]).flaw(), None);
}

/// In reading order this takes about 200,000 steps.
#[once_started]
#[test]
fn a_long_search_is_not_given_up() {
    let run = SUITE.read(
        "..5....2.
         ........5
         .92.8.1.4
         ......21.
         2........
         .59....4.
         ...69...2
         9...71.86
         6..8.2.3.",
    );
    let (is_solved, _) = run.answer();
    assert!(is_solved);
    assert_eq!(run.flaw(), None);
}

/// The rows and columns would let the missing 8s and 9s trade places. The boxes do not.
#[once_started]
#[test]
fn no_cell_of_a_box_is_overlooked() {
    let run = SUITE.read(
        ".76.54321
         583291764
         421376985
         .67.43512
         395182647
         214567893
         749625138
         632718459
         158439276",
    );
    let (is_solved, board) = run.answer();
    assert_eq!([board[0][0], board[0][3], board[3][0], board[3][3]], [9, 8, 8, 9]);
    assert!(is_solved);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
