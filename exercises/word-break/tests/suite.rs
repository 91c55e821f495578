// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&str, &[&str]) -> Vec<String>;
const SOLUTION: Signature = word_break::sentences; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_nowhere() {
    assert_snapshot!(SUITE.read("nowhere no,now,here,where,nowhere"), @r#"
    3 sentences
    "no where"
    "now here"
    "nowhere"
    "#);
}

#[once_started]
#[test]
fn example_no_sentence() {
    assert_snapshot!(SUITE.read("seasons sea,son,season"), @"no sentences");
}

#[rstest]
#[case::spaces_stand_only_between_words("ab", &["a", "b"], vec!["a b"])]
#[case::a_word_may_be_used_again("aa", &["a"], vec!["a a"])]
#[case::a_word_may_be_longer_than_what_is_left("a", &["a", "aa"], vec!["a"])]
#[case::the_search_undoes_its_word_and_goes_on("aa", &["a", "aa"], vec!["aa", "a a"])]
#[case::a_position_that_led_to_a_sentence_is_searched_again(
    "aaa", &["a", "aa"], vec!["a aa", "aa a", "a a a"]
)]
#[case::one_failed_word_makes_no_dead_end("aaab", &["ab", "a", "aa"], vec!["aa ab", "a a ab"])]
#[case::a_dead_end_is_searched_once("a".repeat(60) + "b", &["a", "aa", "aaa"], vec![])]
#[once_started]
fn regression(#[case] text: String, #[case] words: &[&str], #[case] expected: Vec<&str>) {
    let words = words.iter().map(ToString::to_string).collect();
    assert_eq!(SUITE.call((text, words)).sorted(), sorted(expected));
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
