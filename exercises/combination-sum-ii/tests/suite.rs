// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&[u32], u32) -> Vec<Vec<u32>>;
const SOLUTION: Signature = combination_sum_ii::combination_sum_ii; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_two_ways() {
    assert_snapshot!(SUITE.call((vec![2, 1, 4, 2, 1], 5)), @"
    2 combinations
    [1, 4]
    [1, 2, 2]
    ");
}

#[once_started]
#[test]
fn example_no_way() {
    assert_snapshot!(SUITE.call((vec![3, 3], 9)), @"no combinations");
}

#[rstest]
#[case::the_first_and_the_last_candidate_count(vec![1], 1, vec![vec![1]])]
#[case::no_candidate_is_used_twice(vec![1], 2, vec![])]
#[case::only_later_candidates_follow(vec![1, 2], 4, vec![])]
#[case::undo_takes_the_candidate_off_the_path(vec![1, 2], 2, vec![vec![2]])]
#[case::equal_candidates_give_one_combination(vec![1, 1], 1, vec![vec![1]])]
#[case::equal_candidates_may_be_used_together(vec![1, 1], 2, vec![vec![1, 1]])]
#[case::equal_candidates_need_not_be_neighbours(vec![1, 2, 1], 1, vec![vec![1]])]
#[case::a_smaller_candidate_may_follow_a_larger(vec![2, 1], 1, vec![vec![1]])]
#[case::repeats_are_never_built(vec![1; 100], 30, vec![vec![1; 30]])]
#[once_started]
fn regression(#[case] candidates: Vec<u32>, #[case] target: u32, #[case] expected: Vec<Vec<u32>>) {
    assert_eq!(SUITE.call((candidates, target)).sorted(), sorted(expected));
}

/// Two each of 1 to 50, shuffled. Nearly every choice among them adds up to more than 30.
#[once_started]
#[test]
fn a_path_ends_once_it_passes_the_target() {
    let candidates = vec![
        34, 35, 44, 1, 34, 28, 27, 47, 22, 31, 11, 40, 44, 14, 19, 16, 26, 3, 28, 41, 12, 21, 13,
        16, 39, 38, 42, 7, 25, 23, 48, 32, 32, 15, 46, 12, 3, 5, 37, 18, 39, 42, 50, 8, 43, 2, 41,
        2, 49, 13, 38, 43, 45, 46, 20, 14, 6, 33, 15, 22, 45, 9, 29, 29, 8, 33, 10, 47, 35, 21, 36,
        24, 10, 9, 18, 48, 20, 49, 23, 24, 19, 26, 17, 37, 27, 40, 36, 5, 31, 25, 30, 7, 17, 1, 11,
        4, 6, 30, 50, 4,
    ];
    let run = SUITE.call((candidates, 30));
    assert_eq!(run.answer().len(), 1225);
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
