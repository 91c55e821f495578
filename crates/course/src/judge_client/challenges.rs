//! Tests a solution that passes the suite on the kata's challenge cases, and shrinks a counterexample.

use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result};
use kata_core::challenge::{ChallengeCase, ChallengeEffort, ChallengeGroup, parse_groups};
use kata_core::protocol::{ChallengeRequest, CheckRequest, ShrinkRequest, TestInput};
use kata_core::{Limits, Verdict, WorkerCommand};

use super::JudgeClient;
use crate::{Kata, TEACHING_APPROACH};

/// A counterexample that needs longer than this, before scaling, is not shrunk.
const SHRINK_LIMITS: Limits =
    Limits { cpu_time: Duration::from_millis(200), memory_megabytes: 512 };
/// The [`ShrinkRequest::max_work`], which takes about half a second.
const MAX_SHRINK_WORK: usize = 500_000;

impl JudgeClient {
    /// The final verdict on the solution in `request`, which is `suite_verdict` if that is a failure. Unless
    /// `request.diagnose` is set, a counterexample is neither shrunk nor explained.
    pub fn run_challenges(
        &self,
        request: &CheckRequest,
        suite_verdict: Verdict,
    ) -> Result<Verdict> {
        if suite_verdict.failure.is_some() || self.target().as_kata().is_none() {
            return Ok(suite_verdict);
        }
        let groups = self.read_challenges()?;
        let mut verdict = self.run_groups(request, groups.clone(), ChallengeEffort::Standard)?;
        if verdict.failure.is_none() {
            let Some(search_limit) = self.find_search_limit(request)? else {
                return Ok(suite_verdict);
            };
            if self.compiler.policy.is_own_code() {
                (self.toolchain().on_slow_step)(
                    "the search can give up, so it is tested for longer",
                );
            }
            verdict = self.run_groups(request, groups, ChallengeEffort::Extended)?;
            if verdict.failure.is_none() {
                return Ok(Verdict { search_limit: Some(search_limit), ..suite_verdict });
            }
        }
        let mut verdict = suite_verdict.with_challenge_failure(verdict);
        if request.diagnose {
            verdict = self.apply_leetcode_limits(request, verdict)?;
            self.explain_counterexample(request, &mut verdict)?;
        }
        Ok(verdict)
    }

    /// The kata's recorded challenge cases. A file that cannot be read is an error, since a wrong
    /// solution would pass without them.
    pub(super) fn read_challenges(&self) -> Result<Vec<ChallengeGroup>> {
        let Some(file) = self.target().as_kata().map(Kata::challenges_file) else {
            return Ok(Vec::new());
        };
        match fs::read_to_string(&file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            text => {
                Ok(parse_groups(&text.with_context(|| format!("cannot read {}", file.display()))?))
            }
        }
    }

    /// Runs `groups` on the solution in `request`, up to the first failure.
    pub(super) fn run_groups(
        &self,
        request: &CheckRequest,
        groups: Vec<ChallengeGroup>,
        effort: ChallengeEffort,
    ) -> Result<Verdict> {
        if groups.is_empty() {
            return Ok(Verdict::default());
        }
        let CheckRequest { worker, source, time_scale, .. } = request.clone();
        self.send_request(ChallengeRequest { worker, source, groups, effort, time_scale })
    }

    /// Finds the limit that causes the counterexample in `verdict`, or else shrinks it. An input
    /// that exhausts a limit is hard for that search, and has no small equivalent.
    fn explain_counterexample(&self, request: &CheckRequest, verdict: &mut Verdict) -> Result<()> {
        verdict.search_limit = self.find_exhausted_limit(request, verdict)?;
        match &verdict.search_limit {
            Some(limit) => verdict.causes = vec![limit.to_cause()],
            None => self.shrink_counterexample(request, verdict)?,
        }
        Ok(())
    }

    /// Does nothing in a course without solutions, which has no oracle.
    fn shrink_counterexample(&self, request: &CheckRequest, verdict: &mut Verdict) -> Result<()> {
        let (Some(counterexample), Some(failure)) =
            (&mut verdict.counterexample, &mut verdict.failure)
        else {
            return Ok(());
        };
        let Some(oracle) = self.build_oracle()? else { return Ok(()) };
        let cpu_time = SHRINK_LIMITS.cpu_time.mul_f64(request.time_scale);
        let limits = Limits { cpu_time, ..SHRINK_LIMITS };
        let shrunk = self.send_request(ShrinkRequest {
            worker: request.worker.clone(),
            source: request.source.clone(),
            oracle: oracle.clone(),
            input: self.parse_input(&failure.input)?,
            limits,
            max_work: MAX_SHRINK_WORK,
        })?;
        let Some(shrunk) = shrunk.filter(|shrunk| shrunk.kind == failure.kind) else {
            return Ok(());
        };
        let inputs = vec![TestInput { input: self.parse_input(&shrunk.input)?, expected: None }];
        let expected = self.run_inputs(oracle, &request.source, inputs, limits)?.remove(0).expected;
        if let Some(expected) = expected
            && self.can_replace_failure(&request.source, failure, &shrunk)?
        {
            counterexample.case = ChallengeCase { input: shrunk.input.clone(), expected };
            *failure = shrunk;
        }
        Ok(())
    }

    /// The teaching solution, from the cache, or `None` in a course without solutions.
    pub fn build_oracle(&self) -> Result<Option<WorkerCommand>> {
        let Ok(solution) = self.target().open_solution() else { return Ok(None) };
        let text = solution.read_approach(TEACHING_APPROACH)?.text;
        let command = self.compiler().compile_batch_cached(&[text])?.command(0);
        command.context("the teaching solution does not compile").map(Some)
    }
}
