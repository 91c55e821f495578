//! Tests a kata through its type-erased rules.

use super::toy::{HALF, Half, PAIRS, Pairs, build_input};
use crate::dyn_rules::{Case, DynRules, call_with_json};
use crate::{Kata, Rng, Stage, json};

fn describe_case_order(rules: &dyn DynRules) -> String {
    let cases = rules.cases();
    let describe = |case: &Case| format!("{:?}{}", case.stage, case.input.json);
    cases.iter().map(describe).collect::<Vec<_>>().join(" ")
}

#[test]
fn cases_run_by_stage_and_size_with_the_largest_example_again_after_the_probes() {
    assert_eq!(
        describe_case_order(PAIRS),
        "Small0 Small1 Examples2 Examples3 Small4 Examples3 Edges5 Edges6 Speed9"
    );
    assert_eq!(describe_case_order(HALF), "Small7 Edges4 Speed2");
}

#[test]
fn a_case_has_every_representation_of_its_input() {
    let case = PAIRS.cases().pop().unwrap();
    assert_eq!((case.stage, case.input, case.size), (Stage::Speed, build_input(9), 9));
    assert_eq!(case.traits, ["odd"]);
    assert_eq!(PAIRS.parse("n = 9"), Ok(build_input(9)));
    assert!(PAIRS.parse("100").is_err());
}

#[test]
fn an_answer_is_checked_as_json_and_one_of_another_type_is_an_error() {
    let check = |answer| HALF.check(&build_input(4), answer, "2");
    assert_eq!(call_with_json::<Half>(|n| n / 2, "4").0, "2");
    assert!(check("2").unwrap().is_none());
    assert_eq!(check("3").unwrap().unwrap().fingerprint, "3");
    assert!(check("\"2\"").is_err() && HALF.check(&build_input(4), "2", "").is_err());
}

#[test]
fn optional_methods_have_defaults() {
    assert_eq!(HALF.parse_many(" 4\n"), Ok(vec![build_input(4)]));
    assert_eq!(HALF.export("2").unwrap(), json!(2));
    assert_eq!((HALF.cpu_seconds(), HALF.draw_input(&build_input(4))), (2.0, None));
    assert!(HALF.cases()[0].traits.is_empty());
}

#[test]
fn an_input_is_arguments_or_a_tuple_of_them_and_keeps_the_katas_limits() {
    for text in ["pairs(3)", "to = 5, from = 2", "2, 5", "(2, 5)", "[2, 5]"] {
        assert_eq!(PAIRS.parse(text), Ok(build_input(3)), "{text}");
    }
    assert_eq!(PAIRS.parse("0, 100"), PAIRS.parse("100"));
    assert!(PAIRS.parse("[3]").is_err());
}

#[test]
fn a_parse_error_refers_to_the_intended_input_form() {
    for (text, error) in [
        ("5, 2", "the range runs backwards"),
        ("from = 2, end = 5", "`to` is missing. Left over: `end`"),
        ("{\"n\": []}", "`n` must be of type `usize`, but it is []"),
        ("pairs(x)", "text needs quotes, as in \"x\""),
    ] {
        assert_eq!(PAIRS.parse(text), Err(error.into()));
    }
    assert_eq!(PAIRS.parse("many").unwrap_err(), Pairs::parse("many").unwrap_err());
    assert_eq!(HALF.parse("n = 4"), Err("no number".into()));
}

#[test]
fn hard_inputs_are_the_speed_cases_unless_a_kata_has_others() {
    assert_eq!(Pairs::hard(&mut Rng::with_seed(1)), [9]);
}
