// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&[i32]) -> Vec<Vec<i32>>;
const SOLUTION: Signature = subsets_ii::distinct_subsets; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_two_equal_items() {
    assert_snapshot!(SUITE.call(vec![2, 1, 2]), @"
    6 subsets
    []
    [1]
    [2]
    [1, 2]
    [2, 2]
    [1, 2, 2]
    ");
}

#[once_started]
#[test]
fn example_no_items() {
    assert_snapshot!(SUITE.call(vec![]), @"
    1 subset
    []
    ");
}

#[rstest]
#[case::undo_takes_the_item_off_the_path(vec![1, 2], vec![vec![], vec![1], vec![2], vec![1, 2]])]
#[case::equal_items_differ_only_by_their_number(vec![1, 1], vec![vec![], vec![1], vec![1, 1]])]
#[case::the_loop_goes_on_after_a_repeat(
    vec![1, 1, 2], vec![vec![], vec![1], vec![2], vec![1, 1], vec![1, 2], vec![1, 1, 2]]
)]
#[once_started]
fn regression(#[case] items: Vec<i32>, #[case] expected: Vec<Vec<i32>>) {
    assert_eq!(SUITE.call(items).sorted(), sorted(expected));
}

#[once_started]
#[test]
fn repeats_are_never_built() {
    assert_eq!(SUITE.call(vec![7; 40]).answer().len(), 41);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
