// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

// TODO(author): a test for each example, and a row for each property that mistakes break.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(usize) -> Vec<String>;
// Keep the stub's name and signature.
const SOLUTION: Signature = lamps::lamp_rows;
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_three_lamps() {
    assert_snapshot!(SUITE.call(3), @"
    5 rows
    *.*
    *..
    .*.
    ..*
    ...
    ");
}

#[rstest]
#[case::the_last_lamp_is_decided_too(1, vec![".", "*"])]
#[case::neighbours_are_never_both_on(2, vec!["..", ".*", "*."])]
#[case::undo_takes_the_lamp_off_the_row(3, vec!["...", "..*", ".*.", "*..", "*.*"])]
#[once_started]
fn regression(#[case] n: usize, #[case] expected: Vec<&str>) {
    assert_eq!(SUITE.call(n).sorted(), sorted(expected));
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
