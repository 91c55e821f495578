// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(u32, u32) -> Vec<Vec<u32>>;
const SOLUTION: Signature = combinations::combinations; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_two_of_four() {
    assert_snapshot!(SUITE.call((4, 2)), @"
    6 combinations
    [1, 2]
    [1, 3]
    [1, 4]
    [2, 3]
    [2, 4]
    [3, 4]
    ");
}

#[once_started]
#[test]
fn example_none_of_three() {
    assert_snapshot!(SUITE.call((3, 0)), @"
    1 combination
    []
    ");
}

#[rstest]
#[case::the_numbers_run_from_one_to_n(1, 1, vec![vec![1]])]
#[case::undo_takes_the_number_off_the_path(2, 1, vec![vec![1], vec![2]])]
#[case::only_larger_numbers_follow(3, 2, vec![vec![1, 2], vec![1, 3], vec![2, 3]])]
#[once_started]
fn regression(#[case] n: u32, #[case] k: u32, #[case] expected: Vec<Vec<u32>>) {
    assert_eq!(SUITE.call((n, k)).sorted(), sorted(expected));
}

#[once_started]
#[test]
fn a_branch_with_too_few_numbers_left_is_dropped() {
    assert_eq!(SUITE.call((40, 38)).answer().len(), 780);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
