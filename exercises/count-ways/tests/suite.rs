// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&[u32], u32) -> u64;
const SOLUTION: Signature = count_ways::count_ways; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_five() {
    assert_snapshot!(SUITE.call((vec![1, 2, 5], 5)), @"4 ways");
}

#[once_started]
#[test]
fn example_impossible() {
    assert_snapshot!(SUITE.call((vec![4, 2], 7)), @"no ways");
}

#[once_started]
#[test]
fn example_coins() {
    assert_snapshot!(SUITE.call((vec![1, 2, 5, 10, 20, 50, 100, 200], 200)), @"73682 ways");
}

#[rstest]
#[case::a_candidate_can_be_used_again(vec![1], 2, 1)]
#[case::a_candidate_may_be_larger_than_what_is_left(vec![2], 1, 0)]
#[case::the_candidates_need_not_be_sorted(vec![2, 1], 1, 1)]
#[case::order_does_not_make_another_way(vec![1, 2], 3, 2)]
#[case::a_key_holds_the_whole_question(vec![1, 2], 4, 3)]
#[case::each_question_is_worked_out_once_in_64_bits((1..=12).collect(), 500, 57_746_170_429_523)]
#[case::a_count_of_zero_is_remembered_too((2..=24).step_by(2).collect(), 999, 0)]
#[once_started]
fn regression(#[case] candidates: Vec<u32>, #[case] target: u32, #[case] expected: u64) {
    assert_eq!(SUITE.call((candidates, target)).answer(), expected);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
