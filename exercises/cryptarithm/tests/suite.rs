// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use std::collections::HashMap;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&[&str], &str, u32) -> Option<HashMap<char, u32>>;
const SOLUTION: Signature = cryptarithm::solve; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_send_more_money() {
    assert_snapshot!(SUITE.read("SEND+MORE=MONEY"), @"
    {D=7 E=5 M=1 N=6 O=0 R=8 S=9 Y=2}

       SEND       9567
    +  MORE    +  1085
    = MONEY    = 10652
    ");
}

#[once_started]
#[test]
fn example_no_solution() {
    assert_snapshot!(SUITE.read("A+B=AB"), @"None");
}

/// Any digits will do, if they differ and make the sum true.
#[rstest]
#[case::a_word_of_one_letter_may_be_zero("A+A=A", true)]
#[case::a_longer_word_may_not_begin_with_zero("A+B=AB", false)]
#[case::letters_differ_and_no_carry_is_left_over("A+A=B base 2", false)]
#[case::a_carry_goes_into_the_next_column("A+A=AB base 2", true)]
#[case::a_carry_may_be_more_than_one("A+A+A+A=ABB base 2", true)]
#[case::undo_frees_the_digit("A+A=B base 3", true)]
#[case::undo_frees_the_letter("A+B=A base 2", true)]
#[case::a_long_search_is_not_given_up("ABC+DEF=GHIJ", true)]
#[case::a_long_sum_is_checked_column_by_column(
    "RFUZOAUFCRIYCOI+CRAEPZZEFEEIIZO=OPFNIERXEKEYCKO base 14",
    false
)]
#[once_started]
fn regression(#[case] sum: &str, #[case] has_solution: bool) {
    let run = SUITE.read(sum);
    assert_eq!(run.answer().is_some(), has_solution);
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
