// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&str) -> Vec<Vec<String>>;
const SOLUTION: Signature = palindrome_partitioning::partition; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_noon() {
    assert_snapshot!(SUITE.read("noon"), @r#"
    3 partitions
    ["noon"]
    ["n", "oo", "n"]
    ["n", "o", "o", "n"]
    "#);
}

#[once_started]
#[test]
fn example_accents() {
    assert_snapshot!(SUITE.read("été"), @r#"
    2 partitions
    ["été"]
    ["é", "t", "é"]
    "#);
}

#[rstest]
#[case::the_last_piece_ends_with_the_text("a", vec![vec!["a"]])]
#[case::pieces_are_in_the_order_of_the_text("ab", vec![vec!["a", "b"]])]
#[case::undo_takes_the_piece_off_the_path("aa", vec![vec!["aa"], vec!["a", "a"]])]
#[case::each_piece_begins_where_the_last_ended("aab", vec![vec!["aa", "b"], vec!["a", "a", "b"]])]
#[case::a_run_is_cut_in_every_way(
    "aaa", vec![vec!["aaa"], vec!["a", "aa"], vec!["aa", "a"], vec!["a"; 3]]
)]
#[case::a_palindrome_may_begin_with_a_piece_that_is_none(
    "aba", vec![vec!["aba"], vec!["a", "b", "a"]]
)]
#[case::every_pair_of_a_piece_is_compared("abca", vec![vec!["a", "b", "c", "a"]])]
#[case::case_matters("Aa", vec![vec!["A", "a"]])]
#[case::a_char_may_take_several_bytes("é", vec![vec!["é"]])]
#[once_started]
fn regression(#[case] text: String, #[case] expected: Vec<Vec<&str>>) {
    assert_eq!(SUITE.call(text).sorted(), sorted(expected));
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
