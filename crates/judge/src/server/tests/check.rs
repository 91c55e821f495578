//! Tests checking, counting, screening and scoring against the key.

use super::*;
use crate::server::check::count_passed_cases;
use crate::server::score::score_workers;
use crate::server::screen::screen_workers;

/// The numbers of passed and of all cases, and the failing input.
fn summarize_check(request: CheckRequest) -> (usize, usize, Option<String>) {
    let verdict = run_suite(PAIRS, &request).unwrap();
    (verdict.passed, verdict.total, verdict.failure.map(|failure| failure.input))
}

#[test]
fn a_check_runs_the_whole_suite_with_scaled_time_limits() {
    let key_file = write_key_file(&build_key_json());
    assert_eq!(summarize_check(build_check_request("0:sleep=30", &key_file)), (9, 9, None));
}

#[test]
fn a_single_stage_is_checked_against_its_part_of_the_key() {
    let key_file = write_key_file(&build_key_json());
    let check_edges = |faults| {
        summarize_check(CheckRequest {
            stage: Some(Stage::Edges),
            ..build_check_request(faults, &key_file)
        })
    };
    assert_eq!(check_edges("2:omit 9:omit"), (2, 2, None));
    assert_eq!(check_edges("6:omit"), (1, 2, Some("6".into())));
}

#[test]
fn extra_cases_run_last_and_are_counted() {
    let key_file = write_key_file(&build_key_json());
    let extra_cases = [8, 7].map(|n| (build_input(n), get_expected(n))).into();
    let request = CheckRequest { extra_cases, ..build_check_request("7:omit", &key_file) };
    assert_eq!(summarize_check(request), (10, 11, Some("7".into())));
}

#[test]
fn an_expired_wall_timeout_or_a_missing_key_is_an_error() {
    let key_file = write_key_file(&build_key_json());
    let request = build_check_request("", &key_file);
    let zero_timeout = CheckRequest { wall_timeout: Some(Duration::ZERO), ..request.clone() };
    assert!(run_suite(PAIRS, &zero_timeout).unwrap_err().contains("machine is overloaded"));
    let missing_key = CheckRequest { key_file: "no-such-key".into(), ..request };
    assert!(run_suite(PAIRS, &missing_key).unwrap_err().starts_with("cannot read no-such-key"));
}

#[test]
fn the_distance_falls_with_fewer_faults_and_scoring_stops_at_zero() {
    let key_file = write_key_file(&build_key_json());
    let faults = ["2:exit", "2:panic 4:omit", "2:omit 4:omit", "4:omit", "6:omit", "", "0:panic"];
    let request = ScoreRequest {
        extra_case: None,
        workers: faults.map(build_worker).into(),
        key_file: key_file.path().into(),
        failing_case: 2,
        priority_cases: vec![7],
        max_distance: 1.0,
        cpu_budget: Duration::MAX,
        time_scale: 1000.0,
    };
    let scores = score_workers(PAIRS, &request).unwrap();
    assert!(scores.is_sorted_by(|left, right| left.distance > right.distance), "{scores:?}");
    let fixes: Vec<bool> = scores[..5].iter().map(|score| score.fixes_failing_case).collect();
    assert_eq!(fixes, [false, false, false, true, true]);
    assert_eq!((scores.len(), scores[4].other_failing_case, scores[5].distance), (6, Some(7), 0.0));
}

#[test]
fn screening_finds_the_first_worker_to_pass_the_probes_and_the_priority_cases() {
    let key_file = write_key_file(&build_key_json());
    let screen = |faults: &[&str]| {
        let request = ScreenRequest {
            extra_case: None,
            workers: faults.iter().copied().map(build_worker).collect(),
            key_file: key_file.path().into(),
            priority_cases: vec![7, 9],
            time_scale: 1000.0,
        };
        screen_workers(PAIRS, &request)
    };
    assert_eq!(screen(&["4:omit", "6:omit", "9:omit 0:sleep=30", ""]), Ok(Some(2)));
    assert_eq!(screen(&["0:panic"]), Ok(None));
}

#[test]
fn counting_continues_after_wrong_answers_and_crashes() {
    let key_file = write_key_file(&build_key_json());
    let count =
        |faults| count_passed_cases(PAIRS, &build_check_request(faults, &key_file)).unwrap();
    assert_eq!(count(""), CaseCounts { passed: 9, total: 9 });
    assert_eq!(count("0:panic 4:exit 6:omit"), CaseCounts { passed: 6, total: 9 });
}
