// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&[i32]) -> Vec<Vec<i32>>;
const SOLUTION: Signature = permutations_ii::distinct_permutations; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_two_equal_items() {
    assert_snapshot!(SUITE.call(vec![1, 2, 1]), @"
    3 permutations
    [1, 1, 2]
    [1, 2, 1]
    [2, 1, 1]
    ");
}

#[once_started]
#[test]
fn example_no_items() {
    assert_snapshot!(SUITE.call(vec![]), @"
    1 permutation
    []
    ");
}

#[rstest]
#[case::undo_frees_the_item(vec![1, 2], vec![vec![1, 2], vec![2, 1]])]
#[case::equal_items_have_one_order(vec![1, 1], vec![vec![1, 1]])]
#[case::equal_items_need_not_be_neighbours(
    vec![2, 1, 2], vec![vec![1, 2, 2], vec![2, 1, 2], vec![2, 2, 1]]
)]
#[case::repeats_are_never_built(vec![7; 16], vec![vec![7; 16]])]
#[once_started]
fn regression(#[case] items: Vec<i32>, #[case] expected: Vec<Vec<i32>>) {
    assert_eq!(SUITE.call(items).sorted(), sorted(expected));
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
