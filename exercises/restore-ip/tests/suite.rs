// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&str) -> Vec<String>;
const SOLUTION: Signature = restore_ip::addresses; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_six_addresses() {
    assert_snapshot!(SUITE.read("172010"), @r#"
    6 addresses
    "1.7.20.10"
    "1.7.201.0"
    "1.72.0.10"
    "17.2.0.10"
    "17.20.1.0"
    "172.0.1.0"
    "#);
}

#[once_started]
#[test]
fn example_no_address() {
    assert_snapshot!(SUITE.read("256256256256"), @"no addresses");
}

#[rstest]
#[case::three_numbers_are_too_few("111", vec![])]
#[case::zero_is_a_number("0000", vec!["0.0.0.0"])]
#[case::no_number_has_a_leading_zero("00000", vec![])]
#[case::every_digit_is_used_and_every_cut_undone(
    "11111", vec!["1.1.1.11", "1.1.11.1", "1.11.1.1", "11.1.1.1"]
)]
#[case::the_largest_number_is_255("255255255255", vec!["255.255.255.255"])]
#[case::the_search_stops_at_four_numbers("1".repeat(60), vec![])]
#[once_started]
fn regression(#[case] digits: String, #[case] expected: Vec<&str>) {
    assert_eq!(SUITE.call(digits).sorted(), sorted(expected));
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
