// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&[u32], u32) -> Vec<Vec<u32>>;
const SOLUTION: Signature = combination_sum::combination_sum; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_three_ways() {
    assert_snapshot!(SUITE.call((vec![3, 2, 7], 9)), @"
    3 combinations
    [2, 7]
    [3, 3, 3]
    [2, 2, 2, 3]
    ");
}

#[once_started]
#[test]
fn example_no_way() {
    assert_snapshot!(SUITE.call((vec![4, 6], 7)), @"no combinations");
}

#[rstest]
#[case::an_exact_fit_is_recorded(vec![1], 1, vec![vec![1]])]
#[case::a_candidate_may_be_used_again(vec![1], 2, vec![vec![1, 1]])]
#[case::a_candidate_may_be_larger_than_what_is_left(vec![2], 1, vec![])]
#[case::the_search_undoes_its_choice_and_goes_on(vec![1, 2], 2, vec![vec![2], vec![1, 1]])]
#[case::each_combination_is_built_once_and_whole(vec![1, 2], 3, vec![vec![1, 2], vec![1, 1, 1]])]
#[case::the_candidates_need_not_be_sorted(vec![2, 1], 1, vec![vec![1]])]
#[once_started]
fn regression(#[case] candidates: Vec<u32>, #[case] target: u32, #[case] expected: Vec<Vec<u32>>) {
    assert_eq!(SUITE.call((candidates, target)).sorted(), sorted(expected));
}

#[once_started]
#[test]
fn other_orders_are_never_explored() {
    assert_eq!(SUITE.call((vec![1, 2], 60)).answer().len(), 31);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
