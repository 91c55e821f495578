// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&[u32], usize) -> Option<Vec<Vec<u32>>>;
const SOLUTION: Signature = equal_sum_partition::equal_groups; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_three_groups() {
    assert_snapshot!(SUITE.call((vec![4, 1, 3, 2, 5], 3)), @"
    sum 5: [1,4]
    sum 5: [2,3]
    sum 5: [5]
    ");
}

#[once_started]
#[test]
fn example_no_partition() {
    assert_snapshot!(SUITE.call((vec![3, 3, 2], 2)), @"None");
}

/// Any groups will do, if they hold each item once and have these sums.
#[rstest]
#[case::an_item_may_fill_its_group_exactly(vec![1], 1, Some(vec![1]))]
#[case::a_total_that_does_not_divide_has_no_partition(vec![1], 2, None)]
#[case::equal_items_are_all_dealt(vec![2, 2], 2, Some(vec![2, 2]))]
#[case::an_item_is_taken_back_from_the_wrong_group(vec![3, 3, 2, 2, 2, 2], 2, Some(vec![7, 7]))]
// Very few ways to deal these work.
#[case::a_rare_partition_is_not_left_to_chance(
    vec![5735, 2857, 5382, 3181, 4035, 6210, 6350, 3944, 2265, 4615, 3737, 4528, 2697, 4464],
    3,
    Some(vec![20_000; 3])
)]
// With the largest items first, the partition comes after 148,000 steps.
#[case::a_long_search_is_not_given_up(
    vec![
        7405, 2299, 4650, 5113, 3290, 2040, 3166, 3349, 3467, 4057, 4616, 5106, 2930, 837, 5609,
        6710, 5384, 2595, 4391, 6651, 3051, 7070, 4794, 1420,
    ],
    10,
    Some(vec![10_000; 10])
)]
// Twelve small items, and then the large partner of each.
#[case::large_items_are_placed_first(
    vec![
        2350, 630, 2090, 1540, 1900, 1180, 1070, 1740, 2200, 2640, 2650, 2970, 7350, 7030, 7800,
        8820, 8260, 7650, 8460, 7910, 8100, 7360, 9370, 8930,
    ],
    12,
    Some(vec![10_000; 12])
)]
// The same, but 631 and 1069 miss their partners by one.
#[case::groups_that_are_alike_are_tried_once(
    vec![
        2350, 631, 2090, 1540, 1900, 1180, 1069, 1740, 2200, 2640, 2650, 2970, 7350, 7030, 7800,
        8820, 8260, 7650, 8460, 7910, 8100, 7360, 9370, 8930,
    ],
    12,
    None
)]
#[once_started]
fn regression(#[case] items: Vec<u32>, #[case] k: usize, #[case] expected: Option<Vec<u32>>) {
    let run = SUITE.call((items, k));
    let sums = run.answer().map(|groups| groups.iter().map(|group| group.iter().sum()).collect());
    assert_eq!(sums, expected);
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
