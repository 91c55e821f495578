// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::rules::cases::one_stem;

type Signature = fn(&[Vec<char>], &[&str]) -> Vec<String>;
const SOLUTION: Signature = word_search_ii::words_in; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_four_words() {
    assert_snapshot!(SUITE.read("star/tone/apis star,stare,stone,stats,son,pin"), @r#"
    4 words
    "pin"
    "star"
    "stare"
    "stone"
    "#);
}

#[once_started]
#[test]
fn example_no_cell_is_used_twice() {
    assert_snapshot!(SUITE.read("ab aba"), @"no words");
}

#[rstest]
#[case::one_cell_can_be_a_word("a a", &["a"])]
#[case::the_beginning_of_a_word_is_not_enough("a ab", &[])]
#[case::a_word_with_two_paths_is_listed_once("aa aa", &["aa"])]
#[case::a_word_may_begin_with_another("ab a,ab", &["a", "ab"])]
#[case::a_cell_is_free_again_for_the_next_word("ab ab,ba", &["ab", "ba"])]
#[once_started]
fn regression(#[case] grid_and_words: &str, #[case] expected: &[&str]) {
    let run = SUITE.read(grid_and_words);
    let mut found = run.answer();
    found.sort();
    assert_eq!(found, expected);
}

/// Random letters, and words of up to 20 that are read off paths among them, some misspelt.
#[once_started]
#[test]
fn only_prefixes_of_words_are_followed() {
    let run = SUITE.named("356 words in a 12 by 12 grid");
    assert_eq!(run.answer().len(), 202);
    assert_eq!(run.flaw(), None);
}

/// A grid that is nearly all `a`, and 5,000 words that begin with seven of them.
#[once_started]
#[test]
fn a_shared_prefix_is_walked_once_for_all_its_words() {
    let run = SUITE.call(one_stem(7, 5000));
    assert_eq!(run.answer().len(), 80);
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
