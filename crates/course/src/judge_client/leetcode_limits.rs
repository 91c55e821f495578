//! Judges code with LeetCode's signature by LeetCode's constraints too, which are narrower than a
//! kata's. A failure within them is shown first, and code that has none is told so.

use std::fs;
use std::time::Duration;

use anyhow::Result;
use kata_core::challenge::{ChallengeEffort, ChallengeGroup, PromisedInputs};
use kata_core::message::MAX_SYMPTOM_LINES;
use kata_core::protocol::{CheckRequest, ParseEachRequest, TestInput};
use kata_core::{Certainty, Failure, Input, Limits, Source, Verdict};
use serde_json::Value;

use super::JudgeClient;
use crate::leetcode::{self, LeetCodeProblem};
use crate::{files, stub};

/// LeetCode builds with optimizations, which turn these checks off.
const LEETCODE_FLAGS: [&str; 2] = ["-Coverflow-checks=off", "-Cdebug-assertions=off"];
const OVERFLOW_PANIC_KINDS: [&str; 2] = ["overflow", "underflow"];
const ORACLE_LIMITS: Limits = Limits { cpu_time: Duration::from_secs(10), memory_megabytes: 512 };

/// A LeetCode problem's constraints, with the names of the kata's parameters.
struct SiteLimits {
    problem: LeetCodeProblem,
    parameters: Vec<String>,
    promised_inputs: PromisedInputs,
}

impl SiteLimits {
    /// The first constraint that `input` or the JSON of its `expected` answer violates.
    fn find_violation(&self, input: &Input, expected: &str) -> Option<String> {
        let parse = |json| serde_json::from_str::<Value>(json).unwrap_or_default();
        let parameters = Vec::from_iter(self.parameters.iter().map(String::as_str));
        let promise = self.problem.promise.as_ref();
        let broken_promise = promise.filter(|_| !self.promised_inputs.contains(&input.written));
        (self.problem.limits.find_violation(&parameters, &parse(&input.json), &parse(expected)))
            .or_else(|| {
                Some(format!("about inputs that lack the site's promise of {}", broken_promise?))
            })
    }
}

impl JudgeClient {
    /// For code with LeetCode's signature that fails beyond LeetCode's constraints, returns a failure
    /// within them or else adds a note to `verdict`. Any other `verdict` is unchanged.
    pub(super) fn apply_leetcode_limits(
        &self,
        request: &CheckRequest,
        mut verdict: Verdict,
    ) -> Result<Verdict> {
        let Some(failure) = &verdict.failure else { return Ok(verdict) };
        let Some(limits) = self.read_site_limits(&request.source)? else { return Ok(verdict) };
        let mut violations = self.find_case_violations(&limits)?;
        let skipped_cases =
            Vec::from_iter((0..violations.len()).filter(|&index| violations[index].is_some()));
        let (case_count, skipped_count) = (violations.len(), skipped_cases.len());
        let violation = match &verdict.counterexample {
            Some(found) => {
                limits.find_violation(&self.parse_input(&failure.input)?, &found.case.expected)
            }
            // The grader's hidden cases follow the kata's.
            None => violations.get_mut(verdict.passed).and_then(Option::take),
        };
        if violation.is_none() && !is_overflow(failure) || skipped_count == case_count {
            return Ok(verdict);
        }

        let request = CheckRequest { skipped_cases, extra_cases: Vec::new(), ..request.clone() };
        let groups = self.select_challenges(&limits)?;
        let (mut site_verdict, mut challenge_count) = self.run_within_limits(&request, &groups)?;
        let needs_wrapping = site_verdict.failure.as_ref().is_some_and(is_overflow);
        if needs_wrapping
            && let Ok(worker) =
                self.compiler().compile_with(&request.source, &[], &LEETCODE_FLAGS)?
        {
            let request = CheckRequest { worker: worker.command(0), ..request.clone() };
            let wrapping_result = self.run_within_limits(&request, &groups)?;
            if wrapping_result.0.failure.is_none() {
                (site_verdict, challenge_count) = wrapping_result;
            }
        }
        if site_verdict.failure.is_some() {
            if violation.is_none() {
                return Ok(verdict);
            }
            // Equal answers on every probe identify a mistake, whichever failure is shown.
            if verdict.causes.first().is_some_and(|cause| cause.certainty == Certainty::Exact) {
                site_verdict.causes = verdict.causes;
            }
            return Ok(site_verdict);
        }

        let (number, passed_count) =
            (limits.problem.number, case_count - skipped_count + challenge_count);
        // A search that can give up may be wrong on an input that was not tested.
        let is_trusted = challenge_count > 0 && self.find_search_limit(&request)?.is_none();
        let mut note = match is_trusted {
            false => format!(
                "Your code passes the {passed_count} cases within the limits of LeetCode {number}."
            ),
            true => format!(
                "Your code is right within the limits of LeetCode {number}: it passes all \
                 {passed_count} such cases."
            ),
        };
        if needs_wrapping {
            note += " That needs overflow to wrap around, as it does there. Here it panics.";
        }
        note.extend(violation.map(|violation| format!(" This kata also asks {violation}.")));
        if let Some(failure) = &mut verdict.failure {
            // The note and the blank line before it must survive the message's truncation.
            failure.symptom = failure.symptom.truncate(MAX_SYMPTOM_LINES - 2).with_prose(&note);
            failure.has_leetcode_note = true;
        }
        Ok(verdict)
    }

    /// Whether a `shrunk` failure of `source` may be shown instead of the `original`: that has no
    /// note about LeetCode's constraints, and shrinking has not left them.
    pub fn can_replace_failure(
        &self,
        source: &Source,
        original: &Failure,
        shrunk: &Failure,
    ) -> Result<bool> {
        let (Some(limits), Some(oracle)) = (self.read_site_limits(source)?, self.build_oracle()?)
        else {
            return Ok(true);
        };
        let input = self.parse_input(&shrunk.input)?;
        let inputs = vec![TestInput { input: input.clone(), expected: None }];
        let expected = self.run_inputs(oracle, source, inputs, ORACLE_LIMITS)?.remove(0).expected;
        Ok(!original.has_leetcode_note
            && expected.is_some_and(|expected| limits.find_violation(&input, &expected).is_none()))
    }

    /// The constraints of the LeetCode problem whose signature `source` has, if any.
    fn read_site_limits(&self, source: &Source) -> Result<Option<SiteLimits>> {
        let problems = self.target().read_leetcode_problems()?;
        let Some(problem) = leetcode::match_problem(&problems, &source.text) else {
            return Ok(None);
        };
        let stub = self.target().read_stub()?;
        let parameters = stub::parse_first_function(&stub)?.parameters;
        let parameters = parameters.iter().map(|parameter| parameter.name.to_owned()).collect();
        let challenges = fs::read_to_string(self.target().require_kata()?.challenges_file());
        let promised_inputs = PromisedInputs::parse(&challenges.unwrap_or_default());
        Ok(Some(SiteLimits { problem: problem.clone(), parameters, promised_inputs }))
    }

    /// For each case of the suite, the first of `limits` that it violates.
    fn find_case_violations(&self, limits: &SiteLimits) -> Result<Vec<Option<String>>> {
        let key: Value = serde_json::from_str(&files::read_text(&self.target().key_file())?)?;
        let cases = self.describe_kata()?.cases.into_iter().enumerate();
        let find_violation = |(index, (_, input)): (usize, (_, Input))| {
            limits.find_violation(&input, &key["expected"][index].to_string())
        };
        Ok(cases.map(find_violation).collect())
    }

    /// The challenge cases within `limits`.
    fn select_challenges(&self, limits: &SiteLimits) -> Result<Vec<ChallengeGroup>> {
        let mut groups = self.read_challenges()?;
        let texts = groups.iter().flat_map(|group| &group.cases).map(|case| case.input.clone());
        let mut inputs =
            self.send_request(ParseEachRequest { texts: texts.collect() })?.into_iter();
        for group in &mut groups {
            group.cases.retain(|case| {
                inputs
                    .next()
                    .is_some_and(|input| limits.find_violation(&input, &case.expected).is_none())
            });
        }
        Ok(groups)
    }

    /// The verdict on the cases of `request` and then on `groups`, and how many of the latter pass.
    fn run_within_limits(
        &self,
        request: &CheckRequest,
        groups: &[ChallengeGroup],
    ) -> Result<(Verdict, usize)> {
        let verdict: Verdict = self.send_request(request.clone())?;
        if verdict.failure.is_some() {
            return Ok((verdict, 0));
        }
        let challenge_verdict =
            self.run_groups(request, groups.to_vec(), ChallengeEffort::Standard)?;
        Ok(match challenge_verdict.failure {
            Some(_) => (verdict.with_challenge_failure(challenge_verdict), 0),
            None => (verdict, challenge_verdict.passed),
        })
    }
}

fn is_overflow(failure: &Failure) -> bool {
    failure.panic_kind.as_deref().is_some_and(|kind| OVERFLOW_PANIC_KINDS.contains(&kind))
}
