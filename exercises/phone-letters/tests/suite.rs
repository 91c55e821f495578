// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&str) -> Vec<String>;
const SOLUTION: Signature = phone_letters::phone_letters; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_two_digits() {
    assert_snapshot!(SUITE.read("23"), @r#"
    9 words
    "ad"
    "ae"
    "af"
    "bd"
    "be"
    "bf"
    "cd"
    "ce"
    "cf"
    "#);
}

#[once_started]
#[test]
fn example_no_digits() {
    assert_snapshot!(SUITE.read(""), @r#"
    1 word
    ""
    "#);
}

#[rstest]
#[case::no_digits_spell_the_empty_word("", vec![""])]
#[case::undo_takes_the_letter_off_the_word("2", vec!["a", "b", "c"])]
#[case::seven_has_four_letters("7", vec!["p", "q", "r", "s"])]
#[case::a_digit_may_repeat("22", vec!["aa", "ab", "ac", "ba", "bb", "bc", "ca", "cb", "cc"])]
#[once_started]
fn regression(#[case] digits: String, #[case] expected: Vec<&str>) {
    assert_eq!(SUITE.call(digits).sorted(), sorted(expected));
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
