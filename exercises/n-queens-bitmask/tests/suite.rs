// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(usize, &[(usize, usize)]) -> u64;
// Keep the stub's name and signature.
const SOLUTION: Signature = n_queens_bitmask::count_placements;
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_one_block() {
    assert_snapshot!(SUITE.call((4, vec![(0, 1)])), @"
    1 placement

       0  1  2  3
    0  .  #  .  .
    1  .  .  .  .
    2  .  .  .  .
    3  .  .  .  .
    ");
}

#[once_started]
#[test]
fn example_corner_and_centre() {
    assert_snapshot!(SUITE.call((5, vec![(0, 0), (2, 2)])), @"
    6 placements

       0  1  2  3  4
    0  #  .  .  .  .
    1  .  .  .  .  .
    2  .  .  #  .  .
    3  .  .  .  .  .
    4  .  .  .  .  .
    ");
}

#[rstest]
#[case::the_board_is_n_bits_wide(1, vec![], 1)]
#[case::the_diagonals_move_in_opposite_ways(2, vec![], 0)]
#[case::each_square_starts_from_the_masks_of_its_row(4, vec![], 2)]
#[case::every_diagonal_moves_one_column_a_row(5, vec![], 10)]
#[case::a_block_closes_its_square(1, vec![(0, 0)], 0)]
#[case::a_block_closes_no_other_square(4, vec![(0, 0)], 2)]
#[case::a_row_may_have_several_blocks(4, vec![(0, 1), (0, 2)], 0)]
#[case::sixteen_columns_fit_the_mask(16, (0..256).map(|i| (i / 16, i % 16)).collect(), 0)]
#[once_started]
fn regression(#[case] n: usize, #[case] blocked: Vec<(usize, usize)>, #[case] expected: u64) {
    assert_eq!(SUITE.call((n, blocked)).answer(), expected);
}

/// Each row and each column has 11 open squares.
#[once_started]
#[test]
fn only_free_columns_are_visited() {
    assert_eq!(SUITE.named("n = 16, 80 squares blocked").answer(), 38_237);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
