// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_judge::domain::queens;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(usize) -> Vec<Vec<String>>;
const SOLUTION: Signature = n_queens::solve_n_queens; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_one_queen() {
    assert_snapshot!(SUITE.call(1), @"
    1 board
    Q
    ");
}

#[once_started]
#[test]
fn example_four_queens() {
    assert_snapshot!(SUITE.call(4), @"
    2 boards

    ..Q.
    Q...
    ...Q
    .Q..

    .Q..
    ...Q
    Q...
    ..Q.
    ");
}

#[once_started]
#[test]
fn example_of_an_attack() {
    assert_eq!(SUITE.call(2).answer().len(), 0);
    let attack = queens::attack(2, &[(0, 0), (1, 1)]).expect("an attack");
    assert_snapshot!(attack, @r"
    The queens at (0,0) and (1,1) share a \ diagonal: row - col is 0 for both.

         0  1
      0 [Q] .
      1  . [Q]
    ");
}

#[rstest]
#[case::a_board_has_n_rows_of_n_squares(1, vec![vec!["Q"]])]
#[case::the_column_and_both_diagonals_are_checked(2, vec![])]
#[case::each_diagonal_is_checked_with_its_own_key(3, vec![])]
#[case::undo_frees_the_column_and_both_diagonals(
    4, vec![vec![".Q..", "...Q", "Q...", "..Q."], vec!["..Q.", "Q...", "...Q", ".Q.."]]
)]
#[once_started]
fn regression(#[case] n: usize, #[case] expected: Vec<Vec<&str>>) {
    assert_eq!(SUITE.call(n).sorted(), sorted(expected));
}

#[rstest]
#[case::the_search_goes_on_after_the_first_board(5, 10)]
#[case::hopeless_boards_are_dropped_early(9, 352)]
#[once_started]
fn count(#[case] n: usize, #[case] boards: usize) {
    assert_eq!(SUITE.call(n).answer().len(), boards);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
