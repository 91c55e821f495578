//! Tests the judge under `cargo test`. It reads environment variables, so each run is a subprocess.

use std::process::Command;
use std::{env, fs, panic};

use kata_core::WorkerCommand;

use super::fake_workers::{FAULTS_ENV_VAR, build_test_command, solve_with_faults};
use super::toy::{PAIRS, Pairs, build_key_json};
use crate::dyn_rules::call_with_json;
use crate::suite::{Subject, Suite};
use crate::worker;

/// Selects what [`kata_test_main`] does.
const SCENARIO_ENV_VAR: &str = "TOY_SCENARIO";
const COMPILED_SOURCE: &str = "fn pairs() { mine() }";
const STARTED_FILES: &[(&str, &str)] =
    &[("stub.rs", "fn pairs() { todo!() }"), ("src/lib.rs", COMPILED_SOURCE)];
const STALE_FILES: &[(&str, &str)] = &[STARTED_FILES[0], ("src/lib.rs", "fn pairs() { older() }")];

#[test]
#[ignore = "other tests start it as a subprocess"]
fn kata_test_main() {
    let Ok(scenario) = env::var(SCENARIO_ENV_VAR) else { return };
    // A worker that did not recognize its role would start workers without end.
    assert_eq!(worker::is_worker(), env::var_os(WorkerCommand::ENV_VAR).is_some());
    let suite = Suite::new(Subject {
        rules: PAIRS,
        function: &|input| call_with_json::<Pairs>(solve_with_faults, input),
        key_json: if scenario == "stale-key" { "{}" } else { build_key_json().leak() },
        package_directory: "",
        dependencies: &["rand"],
        compiled_source: &COMPILED_SOURCE,
    });
    match scenario.split_once(' ').unwrap_or((&scenario, "")) {
        ("case", input) => {
            let result = suite.get_case_result(suite.find_case_by_text(input));
            if result.failure.is_some() {
                suite.fail_with_verdict();
            }
            println!("{}", suite.draw_answer(&result));
        }
        ("label", label) => println!("it is case {}", suite.find_case_by_label(label)),
        ("twice", _) => {
            let _ = panic::catch_unwind(panic::AssertUnwindSafe(|| suite.assert_all_cases_pass()));
            suite.assert_all_cases_pass();
        }
        _ => suite.assert_all_cases_pass(),
    }
}

/// Runs `scenario` in a package that has `files`, and returns whether it passed and its output.
fn run_scenario(
    scenario: &str,
    files: &[(&str, &str)],
    env_vars: &[(&str, &str)],
) -> (bool, String) {
    let directory = tempfile::tempdir().unwrap();
    fs::create_dir(directory.path().join("src")).unwrap();
    for (file, text) in files {
        fs::write(directory.path().join(file), text).unwrap();
    }
    let test = build_test_command("tests::suite::kata_test_main");
    let mut command = Command::new(test.program);
    for name in ["CARGO", "KATA_DEBUG", "KATA_DEBUG_INPUT", "KATA_TIME_SCALE"] {
        command.env_remove(name);
    }
    command
        .args(test.arguments)
        .env(SCENARIO_ENV_VAR, scenario)
        .env("CARGO_MANIFEST_DIR", directory.path());
    let output =
        command.env("RUST_BACKTRACE", "0").envs(env_vars.iter().copied()).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn run_with_faults(scenario: &str, faults: &str) -> (bool, String) {
    run_scenario(scenario, STARTED_FILES, &[(FAULTS_ENV_VAR, faults)])
}

#[track_caller]
fn assert_passes((passed, output): (bool, String), expected: &str) {
    assert!(passed && output.contains(expected), "{output}");
}

/// Also asserts that `expected` is printed only once.
#[track_caller]
fn assert_fails((passed, output): (bool, String), expected: &str) {
    assert!(!passed && output.matches(expected).count() == 1, "{output}");
}

#[test]
fn a_correct_solution_passes_and_a_failure_is_printed_once() {
    assert_passes(run_with_faults("all", ""), "1 passed");
    assert_fails(run_with_faults("all", "9:omit"), "pairs: wrong answer for n = 9");
    assert_fails(run_with_faults("twice", "9:omit"), "pairs: wrong answer for n = 9");
}

#[test]
fn the_result_of_a_test_depends_only_on_its_own_case() {
    assert_passes(run_with_faults("case 3", "2:omit"), "3 pairs\n0-1\n0-2\n1-2\n");
    assert_fails(run_with_faults("case 2", "2:omit"), "wrong answer for n = 2");
    // The shared run stops before this case.
    assert_passes(run_with_faults("case 9", "2:omit"), "1 passed");
    assert_fails(run_with_faults("case 9", "2:omit 9:omit"), "wrong answer for n = 2");
    assert_fails(run_with_faults("case 7", "2:omit"), "n = 7 is not among the kata's cases");
}

#[test]
fn a_case_is_found_by_a_unique_label() {
    assert_passes(run_with_faults("label n = 9", ""), "it is case 8");
    assert_fails(run_with_faults("label n = 7", ""), "none of the kata's cases is named \"n = 7\"");
    assert_fails(run_with_faults("label n = 3", ""), "several of the kata's cases are named");
}

#[test]
fn the_stub_is_not_started_whatever_its_whitespace() {
    let files = [("stub.rs", "\u{feff}fn pairs() {\r\n\tmine()\r\n}\r\n"), STARTED_FILES[1]];
    assert_fails(run_scenario("all", &files, &[]), "pairs: not started");
}

#[test]
fn a_package_that_uses_a_dependency_is_not_judged() {
    let files = [STARTED_FILES[0], STARTED_FILES[1], ("src/order.rs", "use rand;")];
    assert_fails(run_scenario("all", &files, &[]), "pairs: not judged");
}

#[test]
fn a_package_without_a_stub_is_a_solution_and_is_judged_as_compiled() {
    assert_passes(run_scenario("all", &STALE_FILES[1..], &[]), "1 passed");
}

#[test]
fn a_stale_build_a_stale_key_or_an_invalid_time_scale_gives_no_verdict() {
    assert_fails(
        run_scenario("all", STALE_FILES, &[]),
        "src/lib.rs has changed since it was compiled",
    );
    assert_fails(run_scenario("stale-key", STARTED_FILES, &[]), "cargo kata record pairs");
    assert_fails(
        run_scenario("all", STARTED_FILES, &[("KATA_TIME_SCALE", "slow")]),
        "must be a number",
    );
}

#[cfg(unix)]
#[test]
fn a_stale_build_reruns_cargo_once_and_takes_its_exit_status() {
    let cargo_arguments = "test --package pairs --test suite -- tests::suite::kata_test_main";
    assert_passes(run_scenario("all", STALE_FILES, &[("CARGO", "echo")]), cargo_arguments);
    assert!(!run_scenario("all", STALE_FILES, &[("CARGO", "false")]).0);
    let rerun_env_vars = [("CARGO", "echo"), ("KATA_INTERNAL_RERUN", "1")];
    assert_fails(run_scenario("all", STALE_FILES, &rerun_env_vars), "has changed");
}

#[test]
fn the_time_scale_applies_to_the_suite_timeout() {
    let run_scaled = |time_scale, faults| {
        run_scenario(
            "all",
            STARTED_FILES,
            &[("KATA_TIME_SCALE", time_scale), (FAULTS_ENV_VAR, faults)],
        )
    };
    assert_passes(run_scaled("1000", "0:sleep=30"), "1 passed");
    assert_fails(
        run_scaled("0.01", "0:sleep=20000"),
        "The time for all the cases together ran out",
    );
}

#[test]
fn debug_mode_calls_in_process_and_starts_with_the_debug_input() {
    let faults = (FAULTS_ENV_VAR, "7:print 0:print 2:omit 4:print");
    let run_debug = |value| {
        run_scenario(
            "all",
            STARTED_FILES,
            &[("KATA_DEBUG", value), ("KATA_DEBUG_INPUT", "7"), faults],
        )
    };
    let (passed, output) = run_debug("1");
    assert!(!output.contains("cause"), "{output}");
    assert_fails((passed, output), "at 7at 0\npairs: wrong answer for n = 2");
    for disabled in ["0", ""] {
        let (_, output) = run_debug(disabled);
        assert!(!output.contains("at 7") && output.contains("cause"), "{output}");
    }
}
