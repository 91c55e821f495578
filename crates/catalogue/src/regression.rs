//! Runs the regression test that a mistake names, with the mistake substituted for the solution.

use std::env;
use std::process::{Command, Output};

use anyhow::{Context, Result, bail, ensure};
use kata_course::{JudgeClient, Mistake, TEACHING_APPROACH};
use kata_judge::internal::{TIMED_OUT_CASE_ENV_VAR, WORKER_OVERRIDE_ENV_VAR};
use kata_suite::internal::{ASSERTION_FAILED, NO_ANSWER};

/// Fails unless the test that `mistake` names fails on it, by an assertion. `timed_out_case` is the
/// index of a case on which the mistake is known to time out, and which is not run again.
pub fn verify_test_fails(
    client: &JudgeClient,
    mistake: &Mistake,
    timed_out_case: Option<usize>,
) -> Result<()> {
    let id = &mistake.variant.id;
    let name = mistake.test.as_deref().with_context(|| {
        format!("`{id}` needs `test = \"NAME\"`: the test or row of tests/suite.rs that it fails")
    })?;
    let test = find_test_path(name)?;
    let source = client.target().open_solution()?.read_variant(&mistake.variant)?;
    let worker = client.compiler().compile_catalogue_variant(&source)??;
    let command = worker.command(0);
    let worker_override =
        format!("{}\n{}", command.program.display(), command.arguments.join("\n"));

    let mut environment = vec![(WORKER_OVERRIDE_ENV_VAR, worker_override)];
    environment.extend(timed_out_case.map(|case| (TIMED_OUT_CASE_ENV_VAR, case.to_string())));
    let output = run_test_binary(&[&test, "--exact"], environment)?;
    let printed = String::from_utf8_lossy(&output.stdout);
    ensure!(!output.status.success(), "`{id}` passes {name}, which should catch it");
    ensure!(
        printed.contains(ASSERTION_FAILED) || printed.contains(NO_ANSWER),
        "{name} fails on `{id}`, but not by its own assertion:\n{printed}"
    );
    Ok(())
}

/// The path of the one test of the teaching solution that is called `name`.
fn find_test_path(name: &str) -> Result<String> {
    let listing = run_test_binary(&["--list", "--format=terse"], Vec::new())?.stdout;
    let listing = String::from_utf8_lossy(&listing);
    let tests = listing.lines().filter_map(|line| line.strip_suffix(": test"));
    let is_match = |test: &&str| {
        test.starts_with(&format!("{TEACHING_APPROACH}::")) && strip_test_path(test) == name
    };
    match tests.filter(is_match).collect::<Vec<_>>()[..] {
        [test] => Ok(test.to_owned()),
        [] => bail!("the exercise's tests/suite.rs has no test or row called {name}"),
        _ => bail!("several tests in the exercise's tests/suite.rs are called {name}"),
    }
}

/// The end of a test's path, without the number that rstest gives a row.
fn strip_test_path(test: &str) -> &str {
    let last = test.rsplit("::").next().unwrap_or(test);
    let row = last.strip_prefix("case_").and_then(|rest| rest.split_once('_'));
    row.filter(|(number, _)| number.parse::<u32>().is_ok()).map_or(last, |(_, name)| name)
}

fn run_test_binary(arguments: &[&str], environment: Vec<(&str, String)>) -> Result<Output> {
    let mut command = Command::new(env::current_exe()?);
    command.args(arguments).envs(environment);
    command.env_remove("KATA_DEBUG").output().context("cannot start the test program")
}
