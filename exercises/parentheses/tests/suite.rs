// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(usize) -> Vec<String>;
const SOLUTION: Signature = parentheses::parentheses; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_three_pairs() {
    assert_snapshot!(SUITE.call(3), @r#"
    5 strings
    "((()))"
    "(()())"
    "(())()"
    "()(())"
    "()()()"
    "#);
}

#[once_started]
#[test]
fn example_no_pairs() {
    assert_snapshot!(SUITE.call(0), @r#"
    1 string
    ""
    "#);
}

#[rstest]
#[case::each_pair_is_opened_and_then_closed(1, vec!["()"])]
#[case::both_choices_are_tried_and_undone(2, vec!["(())", "()()"])]
#[once_started]
fn regression(#[case] pairs: usize, #[case] expected: Vec<&str>) {
    assert_eq!(SUITE.call(pairs).sorted(), sorted(expected));
}

#[once_started]
#[test]
fn ten_pairs_make_16796_strings() {
    assert_eq!(SUITE.call(10).answer().len(), 16_796);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
