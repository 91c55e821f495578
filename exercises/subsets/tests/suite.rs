// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{Stage, once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&[i32]) -> Vec<Vec<i32>>;
const SOLUTION: Signature = subsets::subsets; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_no_items() {
    assert_snapshot!(SUITE.call(vec![]), @"
    1 subset
    []
    ");
}

#[once_started]
#[test]
fn example_three_items() {
    assert_snapshot!(SUITE.call(vec![1, 2, 3]), @"
    8 subsets
    []
    [1]
    [2]
    [3]
    [1, 2]
    [1, 3]
    [2, 3]
    [1, 2, 3]
    ");
}

#[rstest]
#[case::the_empty_subset_is_recorded(vec![], vec![vec![]])]
#[case::an_item_is_taken_once_or_left_out(vec![1], vec![vec![], vec![1]])]
#[case::undo_takes_the_item_off_the_path(vec![1, 2], vec![vec![], vec![1], vec![2], vec![1, 2]])]
#[case::each_later_item_is_tried_next(vec![2, 1], vec![vec![], vec![1], vec![2], vec![1, 2]])]
#[case::no_value_is_special(vec![0, -1], vec![vec![], vec![-1], vec![0], vec![-1, 0]])]
#[once_started]
fn regression(#[case] items: Vec<i32>, #[case] expected: Vec<Vec<i32>>) {
    assert_eq!(SUITE.call(items).sorted(), sorted(expected));
}

#[once_started]
#[test]
fn each_item_doubles_the_subsets() {
    for run in SUITE.each_of(Stage::Speed) {
        assert_eq!(run.answer().len(), 1 << run.input().len());
    }
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
