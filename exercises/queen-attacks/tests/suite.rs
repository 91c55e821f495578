// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signatures = (fn((usize, usize), (usize, usize)) -> bool, fn(&[(usize, usize)]) -> bool);
// Keep the stub's names and signatures.
const SOLUTION: Signatures = (queen_attacks::attacks, queen_attacks::is_safe);
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_diagonal() {
    assert_snapshot!(SUITE.read("attacks (0,2) (2,0)"), @"
    true

       0  1  2
    0  .  .  Q
    1  .  .  .
    2  Q  .  .
    ");
}

#[once_started]
#[test]
fn example_knights_move() {
    assert_snapshot!(SUITE.read("attacks (0,0) (1,2)"), @"
    false

       0  1  2
    0  Q  .  .
    1  .  .  Q
    2  .  .  .
    ");
}

#[once_started]
#[test]
fn example_three_queens() {
    assert_snapshot!(SUITE.read("is_safe (0,1) (1,3) (2,0)"), @"
    true

       0  1  2  3
    0  .  Q  .  .
    1  .  .  .  Q
    2  Q  .  .  .
    3  .  .  .  .
    ");
}

#[rstest]
#[case::the_row_is_checked("attacks (0,0) (0,1)", true)]
#[case::the_falling_diagonal_is_checked("attacks (0,0) (1,1)", true)]
#[case::the_rising_diagonal_is_checked("attacks (0,1) (1,0)", true)]
#[case::diagonals_either_side_of_the_main_one_differ("attacks (0,1) (3,2)", false)]
#[case::a_queen_does_not_attack_herself("is_safe (0,0)", true)]
#[case::a_queen_is_checked_against_every_earlier_one("is_safe (2,2) (4,5) (2,1)", false)]
#[case::keys_spare_comparing_every_pair("is_safe stairs 200000", true)]
#[once_started]
fn regression(#[case] call: &str, #[case] expected: bool) {
    assert_eq!(SUITE.read(call).answer(), expected);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
