// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&[(u64, u64)], u64) -> Vec<usize>;
const SOLUTION: Signature = knapsack::best_load; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_greed_fails() {
    assert_snapshot!(SUITE.call((vec![(6, 9), (5, 7), (5, 6)], 10)), @"[1,2]: weight 10, value 13");
}

#[once_started]
#[test]
fn example_nothing_fits() {
    assert_snapshot!(SUITE.call((vec![(4, 9)], 3)), @"[]: weight 0, value 0");
}

/// Items are (weight, value). Each of these has only one best load.
#[rstest]
#[case::no_items_make_an_empty_load(vec![], 0, vec![])]
#[case::a_load_may_weigh_exactly_the_capacity(vec![(1, 1)], 1, vec![0])]
#[case::indices_are_those_of_the_list_as_given(vec![(1, 1), (1, 2)], 1, vec![1])]
#[case::an_item_that_fits_may_be_left_behind(vec![(1, 2), (2, 3)], 2, vec![1])]
#[case::the_bound_counts_part_of_an_item(vec![(1, 1), (2, 3)], 1, vec![0])]
#[case::the_bound_takes_the_best_items_first(vec![(1, 1), (1, 1), (1, 2)], 1, vec![2])]
#[case::ratios_are_compared_exactly(vec![(1, 1), (1, 1), (2, 3)], 2, vec![2])]
#[once_started]
fn regression(#[case] items: Vec<(u64, u64)>, #[case] capacity: u64, #[case] expected: Vec<usize>) {
    let run = SUITE.call((items, capacity));
    assert_eq!(sorted(run.answer()), sorted(expected));
}

/// Each item is worth its weight, and eight of them fill the knapsack exactly.
#[rstest]
#[case::a_long_search_is_not_given_up(
    [
        587496037, 960294340, 984769194, 940007735, 923063656, 992674996, 999293926, 600640444,
        993238236, 858547368, 631138892, 666967139, 964675126, 920508430, 949172981, 742955969,
    ],
    6_727_204_141
)]
#[case::many_greedy_loads_may_all_miss_the_best(
    [
        623508911, 541256590, 676983554, 619219429, 816627016, 604970813, 566482794, 910314740,
        787145976, 634108595, 851276788, 538289544, 579172583, 604120536, 783154853, 836629720,
    ],
    5_288_909_967
)]
#[once_started]
fn exact_fit(#[case] weights: [u64; 16], #[case] capacity: u64) {
    let run = SUITE.call((weights.map(|weight| (weight, weight)).into(), capacity));
    let value: u64 = run.answer().iter().filter_map(|&index| weights.get(index)).sum();
    assert_eq!(value, capacity);
    assert_eq!(run.flaw(), None);
}

/// Random weights and values of up to a billion, and room for half the weight.
#[once_started]
#[test]
fn a_branch_that_cannot_win_is_dropped() {
    let run = SUITE.named("56 items, capacity = 14227889369");
    let (items, _) = run.input();
    let value: u64 = run.answer().iter().filter_map(|&index| Some(items.get(index)?.1)).sum();
    assert_eq!(value, 22_714_144_349);
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
