// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&str, i64) -> Vec<String>;
const SOLUTION: Signature = add_operators::expressions; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_with_a_zero() {
    assert_snapshot!(SUITE.read("2305 6"), @r#"
    2 expressions
    "2*3+0*5"
    "2*3-0*5"
    "#);
}

#[once_started]
#[test]
fn example_ten() {
    assert_snapshot!(SUITE.read("1234 10"), @r#"
    2 expressions
    "1*2*3+4"
    "1+2+3+4"
    "#);
}

#[rstest]
#[case::the_first_number_has_no_sign("2", -2, vec![])]
#[case::a_number_may_have_several_digits("23", 23, vec!["23"])]
#[case::zero_is_a_number_and_leads_none("00", 0, vec!["0+0", "0-0", "0*0"])]
#[case::a_product_goes_before_a_sum("234", 14, vec!["2+3*4"])]
#[case::a_product_is_subtracted_whole("234", -10, vec!["2-3*4"])]
#[case::a_product_may_have_three_factors("2345", 62, vec!["2+3*4*5"])]
#[case::a_number_may_outgrow_32_bits("2147483648", -2_147_483_648, vec![])]
#[once_started]
fn regression(#[case] digits: String, #[case] target: i64, #[case] expected: Vec<&str>) {
    assert_eq!(SUITE.call((digits, target)).sorted(), sorted(expected));
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
