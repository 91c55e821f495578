// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(usize, &[Vec<usize>]) -> u64;
const SOLUTION: Signature = exact_cover::count_covers; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_two_covers() {
    assert_snapshot!(SUITE.read("4: [0,1] [2,3] [1,2] [0] [3]"), @"2 covers");
}

#[once_started]
#[test]
fn example_all_overlap() {
    assert_snapshot!(SUITE.read("3: [0,1] [1,2] [0,2]"), @"no covers");
}

#[once_started]
#[test]
fn example_dominoes() {
    assert_snapshot!(SUITE.read("dominoes 2x3"), @"3 covers");
}

#[rstest]
#[case::an_item_in_no_option_leaves_no_cover(1, vec![], 0)]
#[case::the_order_of_choosing_does_not_count(2, vec![vec![0], vec![1]], 1)]
#[case::equal_options_make_different_covers(1, vec![vec![0], vec![0]], 2)]
#[case::options_may_overlap_on_no_item(3, vec![vec![0, 1], vec![0, 2]], 0)]
#[once_started]
fn regression(#[case] items: usize, #[case] options: Vec<Vec<usize>>, #[case] expected: u64) {
    assert_eq!(SUITE.call((items, options)).answer(), expected);
}

#[once_started]
#[test]
fn the_search_branches_on_an_item() {
    assert_eq!(SUITE.read("dominoes 6x6").answer(), 6728);
}

#[once_started]
#[test]
fn a_long_search_is_not_given_up() {
    assert_eq!(SUITE.read("dominoes 3x14").answer(), 7953);
}

#[once_started]
#[test]
fn options_that_share_several_items_are_restored() {
    let run = SUITE.read(
        "5: [0,2] [4,3] [2,3] [3,0,4] [4,2] [4,0,2] [4,0] [4,2] [0,1] [0] [0,1,2] \
         [2,0] [3,1] [1,0,3] [2,3] [1,2] [2,0] [3] [4,2] [3,1,2] [2,1,4]",
    );
    assert_eq!(run.answer(), 16);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
