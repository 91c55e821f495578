//! Tests shrinking and comparing, with a correct toy solution as the oracle.

use kata_core::Failure;

use super::*;
use crate::dyn_rules::ErasedRules;
use crate::server::compare::compare_with_oracle;
use crate::server::shrink::shrink_input;

const EXTENDED_PAIRS: &ErasedRules<Pairs> = &ErasedRules::INSTANCE;

fn shrink_failure(faults: &str, n: usize, max_work: usize) -> Option<Failure> {
    let request = ShrinkRequest {
        worker: build_worker(faults),
        oracle: build_worker(""),
        source: Source::default(),
        input: build_input(n),
        limits: GENEROUS_LIMITS,
        max_work,
    };
    shrink_input(EXTENDED_PAIRS, &request).unwrap()
}

#[test]
fn an_input_shrinks_while_the_failure_kind_stays_the_same() {
    let failure = shrink_failure("20:omit 10:omit 9:omit 4:panic", 20, usize::MAX).unwrap();
    assert_eq!((failure.kind, &*failure.input), (FailureKind::WrongAnswer, "9"));
    assert!(shrink_failure("10:omit", 20, usize::MAX).is_none());
}

#[test]
fn without_a_budget_the_input_stays_and_a_long_list_still_names_a_missing_entry() {
    let failure = shrink_failure("40:omit 20:omit", 40, 0).unwrap();
    assert_eq!(failure.input, "40");
    let symptom = failure.symptom.to_string();
    assert!(symptom.ends_with("This one is missing:\n\n  38-39"), "{symptom}");
}

#[test]
fn a_smaller_input_must_fail_in_isolation() {
    let failure = shrink_failure("20:omit 10:if-called-before 10:omit", 20, usize::MAX).unwrap();
    assert_eq!(failure.input, "20");
}

fn compare_workers(oracle_faults: &str, worker_faults: &[&str]) -> Result<Comparison, String> {
    let request = CompareRequest {
        oracle: build_worker(oracle_faults),
        workers: worker_faults.iter().copied().map(build_worker).collect(),
        shapes: [["1", "3"], ["20", "30"]].map(|shape| shape.map(String::from).into()).into(),
        time_scale: 0.2,
    };
    compare_with_oracle(EXTENDED_PAIRS, &request)
}

#[test]
fn a_timeout_is_a_disagreement_only_on_an_input_as_small_as_a_probe() {
    let faults = ["30:reverse", "30:omit", "20:spin=9000", "3:spin=9000"];
    let Comparison { input_count, agreements } = compare_workers("", &faults).unwrap();
    let descriptions = agreements.iter().map(|agreement| match agreement {
        Agreement::Differs { shape, failure } => format!("{shape}: {}", failure.input),
        other => format!("{other:?}"),
    });
    assert_eq!(input_count, 4);
    assert_eq!(Vec::from_iter(descriptions), ["Agrees", "1: 30", "AgreesUntilTooSlow", "0: 3"]);
}

#[test]
fn an_oracle_may_time_out_but_may_not_panic() {
    assert_eq!(compare_workers("20:spin=9000", &[]).unwrap().input_count, 3);
    assert_eq!(compare_workers("20:panic", &[]).unwrap_err(), "the oracle fails on 20\nboom");
}
