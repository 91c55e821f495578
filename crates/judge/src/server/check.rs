//! Runs the suite or one stage of it, for a verdict or for the number of passing cases.

use std::ops::ControlFlow;
use std::time::Duration;

use kata_core::protocol::{CaseCounts, ChallengeRequest, CheckRequest};
use kata_core::{Limits, SUITE_TIMEOUT_SECONDS, Stage, Verdict};

use super::key_file::read_key;
use crate::call::Call;
use crate::challenge_run::ChallengeRun;
use crate::dyn_rules::{Case, DynRules};
use crate::executor::{Executor, Target, require_no_wall_timeout};
use crate::failure::find_flaw;
use crate::key::AnswerKey;
use crate::suite_run::{SuiteResult, SuiteRun};

/// After this many fatal calls, the remaining cases count as failed.
const MAX_FATAL_CALLS: usize = 3;

/// Judges `request.worker` on the cases that `request` selects.
pub fn run_suite(rules: &dyn DynRules, request: &CheckRequest) -> Result<Verdict, String> {
    let (cases, key) = select_cases(rules, request)?;
    let default_timeout = Duration::from_secs_f64(SUITE_TIMEOUT_SECONDS * request.time_scale);
    let run = SuiteRun {
        rules,
        cases: &cases,
        key: &key,
        target: Target::Worker(&request.worker),
        source: &request.source,
        cues: request.cues.as_deref(),
        time_scale: request.time_scale,
        wall_timeout: request.wall_timeout.unwrap_or(default_timeout),
        diagnose: request.diagnose,
    };
    let SuiteResult { mut verdict, call_results, .. } = run.execute()?;
    if request.wall_timeout.is_some() {
        call_results.get(verdict.passed).map_or(Ok(()), require_no_wall_timeout)?;
    }
    verdict.total += request.skipped_cases.len();
    for &skipped_case in &request.skipped_cases {
        verdict.passed += usize::from(skipped_case <= verdict.passed);
    }
    Ok(verdict)
}

/// Runs the challenge cases of `request`.
pub fn run_challenges(rules: &dyn DynRules, request: &ChallengeRequest) -> Result<Verdict, String> {
    let ChallengeRequest { worker, source, groups, effort, time_scale } = request;
    ChallengeRun { rules, worker, source, time_scale: *time_scale }.execute(groups, *effort)
}

/// Counts the passing cases among those that `request` selects, continuing after failures.
pub fn count_passed_cases(
    rules: &dyn DynRules,
    request: &CheckRequest,
) -> Result<CaseCounts, String> {
    let (cases, key) = select_cases(rules, request)?;
    let get_limits = |stage| Limits::for_stage(stage, rules.cpu_seconds(), request.time_scale);
    let calls: Vec<Call> = cases
        .iter()
        .map(|case| Call { input: &case.input, limits: get_limits(case.stage) })
        .collect();
    let executor = Executor { max_workers: MAX_FATAL_CALLS, ..Executor::new(&request.worker) };
    let mut passed = 0;
    let results = executor.run(&calls, &mut |index, outcome| {
        passed +=
            usize::from(find_flaw(rules, calls[index], outcome, &key.expected[index]).is_none());
        ControlFlow::Continue(())
    })?;
    results.iter().try_for_each(require_no_wall_timeout)?;
    Ok(CaseCounts { passed, total: cases.len() })
}

/// The cases that `request` selects and adds, with the matching part of the key.
fn select_cases(
    rules: &dyn DynRules,
    request: &CheckRequest,
) -> Result<(Vec<Case>, AnswerKey), String> {
    let all_cases = rules.cases();
    let mut key = read_key(rules, &request.key_file, &all_cases)?;
    let is_selected = |index: usize, case: &Case| {
        request.stage.is_none_or(|stage| stage == case.stage)
            && request.skipped_cases.binary_search(&index).is_err()
    };
    let selected = (all_cases.into_iter().zip(key.expected).enumerate()).filter_map(
        |(index, (case, expected))| is_selected(index, &case).then_some((case, expected)),
    );
    let mut cases: Vec<Case>;
    (cases, key.expected) = selected.unzip();
    if request.stage.is_some() || !request.skipped_cases.is_empty() {
        // A mistake's failure signature covers the whole suite.
        key.mistakes.clear();
    }
    for (input, expected) in request.extra_cases.iter().cloned() {
        cases.push(Case { stage: Stage::Edges, input, size: 0, traits: Vec::new() });
        key.expected.push(expected);
    }
    Ok((cases, key))
}
