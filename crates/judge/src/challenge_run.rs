//! Runs challenge cases on one solution, within a budget of CPU time.
//!
//! Only a wrong answer or a panic fails. Each case is in the kata's domain, so no correct solution
//! fails, however slow it or the machine is.
//!
//! A search that gives up does so after a fixed amount of work. If it has not done so within one
//! time limit, it will not on another input either. So the first limit is long, and each timeout
//! halves it.

use std::time::Duration;

use kata_core::challenge::{ChallengeCase, ChallengeEffort, ChallengeGroup, Counterexample};
use kata_core::{FailureKind, Input, Limits, Source, Stage, Verdict, WorkerCommand};

use crate::call::{Call, CallOutcome, CallResult};
use crate::diagnosis::infer_challenge_cause;
use crate::dyn_rules::DynRules;
use crate::executor::{Executor, break_if, require_no_wall_timeout};
use crate::failure::{build_failure, find_flaw};
use crate::sign;
use crate::symptom::Flaw;

/// No timeout lowers the time limit below this.
const MIN_CASE_SECONDS: f64 = 0.008;
const MAX_TIMEOUTS_PER_GROUP: usize = 2;
/// A counterexample's time limit is this multiple of the time that it took, plus the margin.
const REPRODUCTION_TIME_FACTOR: f64 = 2.0;
const REPRODUCTION_MARGIN_SECONDS: f64 = 0.05;

/// The limits of a run. Times are CPU seconds, before scaling.
struct Budget {
    /// The time limit of a case before any timeout.
    case_seconds: f64,
    /// No further case of a group starts after the group has used this much.
    group_seconds: f64,
    /// No further case starts after the run has used this much.
    total_seconds: f64,
    max_cases_per_group: usize,
    max_input_bytes: usize,
}

impl Budget {
    fn for_effort(effort: ChallengeEffort) -> Self {
        let with_all_cases = |case_seconds, group_seconds, total_seconds| Self {
            case_seconds,
            group_seconds,
            total_seconds,
            max_cases_per_group: usize::MAX,
            max_input_bytes: usize::MAX,
        };
        match effort {
            ChallengeEffort::Brief => Self {
                max_cases_per_group: 2,
                max_input_bytes: 500,
                ..with_all_cases(0.003, 0.001, 0.003)
            },
            ChallengeEffort::Standard => with_all_cases(0.12, 0.1, 1.0),
            ChallengeEffort::Extended => with_all_cases(5.0, 2.0, 7.0),
        }
    }
}

/// The parameters of a run of challenge cases.
pub struct ChallengeRun<'a> {
    pub rules: &'a dyn DynRules,
    pub worker: &'a WorkerCommand,
    /// The solution's code, for messages.
    pub source: &'a Source,
    /// The factor on every time limit.
    pub time_scale: f64,
}

/// A case that has yet to run.
struct PendingCase<'a> {
    group_index: usize,
    case: &'a ChallengeCase,
    input: Input,
}

/// What one group has used of its budget.
#[derive(Clone, Default)]
struct GroupUsage {
    seconds: f64,
    timeout_count: usize,
}

impl ChallengeRun<'_> {
    /// Runs `groups` up to the first failure. The verdict's `passed` counts the correct answers.
    pub fn execute(
        &self,
        groups: &[ChallengeGroup],
        effort: ChallengeEffort,
    ) -> Result<Verdict, String> {
        let mut budget = Budget::for_effort(effort);
        budget.total_seconds += groups.iter().map(|group| group.min_seconds).sum::<f64>();
        let mut pending = self.select_cases(groups, &budget);
        let kata = self.rules.name().to_owned();
        let mut verdict = Verdict { kata, total: pending.len(), ..Verdict::default() };
        let mut usages = vec![GroupUsage::default(); groups.len()];
        let can_run = |usages: &[GroupUsage], pending: &PendingCase| {
            let usage = &usages[pending.group_index];
            usage.seconds < budget.group_seconds
                && usage.timeout_count < MAX_TIMEOUTS_PER_GROUP
                && usages.iter().map(|usage| usage.seconds).sum::<f64>() < budget.total_seconds
        };
        let mut case_seconds = budget.case_seconds;

        // A worker gets all of its calls at once, so each change of plan takes a new one.
        while !pending.is_empty() {
            let get_seconds =
                |pending: &PendingCase| case_seconds.max(groups[pending.group_index].min_seconds);
            let calls = Vec::from_iter(pending.iter().map(|pending| Call {
                input: &pending.input,
                limits: Limits::for_stage(Stage::Edges, get_seconds(pending), self.time_scale),
            }));
            let mut flaw = None;
            let results = Executor::new(self.worker).run(&calls, &mut |index, outcome| {
                let usage = &mut usages[pending[index].group_index];
                usage.seconds += self.get_seconds(outcome).unwrap_or(get_seconds(&pending[index]));
                usage.timeout_count += usize::from(outcome.is_fatal());
                flaw = self.find_conclusive_flaw(calls[index], outcome, pending[index].case);
                verdict.passed += usize::from(flaw.is_none() && outcome.answer().is_some());
                let next = pending.get(index + 1);
                break_if(flaw.is_some() || next.is_some_and(|next| !can_run(&usages, next)))
            })?;
            let last_index = results.len() - 1;
            let (last, result) = (&pending[last_index], &results[last_index]);
            if let Some(flaw) = flaw {
                let seconds = self.get_seconds(&result.outcome).unwrap_or(get_seconds(last));
                let counterexample = Counterexample {
                    description: groups[last.group_index].description.clone(),
                    case: last.case.clone(),
                    seconds: get_reproduction_seconds(seconds),
                    is_stored: false,
                };
                verdict.counterexample = Some(counterexample);
                return Ok(self.add_failure(verdict, &last.input, result, flaw));
            }
            require_no_wall_timeout(result)?;
            if matches!(result.outcome, CallOutcome::Stalled) {
                // Waiting uses no CPU time, so the budget would not bound it.
                break;
            }
            if result.outcome.failure_kind() == FailureKind::Timeout {
                case_seconds = MIN_CASE_SECONDS.max(case_seconds / 2.0);
            }
            pending.drain(..=last_index);
            pending.retain(|pending| can_run(&usages, pending));
        }
        Ok(verdict)
    }

    /// A stored counterexample may no longer parse after an update of the kata, and is left out.
    fn select_cases<'a>(
        &self,
        groups: &'a [ChallengeGroup],
        budget: &Budget,
    ) -> Vec<PendingCase<'a>> {
        let mut selected = Vec::new();
        for (group_index, group) in groups.iter().enumerate() {
            let cases =
                group.cases.iter().filter(|case| case.input.len() <= budget.max_input_bytes);
            for case in cases.take(budget.max_cases_per_group) {
                let input = self.rules.parse(&case.input).ok();
                selected.extend(input.map(|input| PendingCase { group_index, case, input }));
            }
        }
        selected
    }

    /// The CPU seconds of a call that returned, before scaling.
    fn get_seconds(&self, outcome: &CallOutcome) -> Option<f64> {
        Some(outcome.cpu_time()?.as_secs_f64() / self.time_scale)
    }

    /// The flaw in `outcome`, if no other limits would remove it and `case.expected` is readable.
    fn find_conclusive_flaw(
        &self,
        call: Call,
        outcome: &CallOutcome,
        case: &ChallengeCase,
    ) -> Option<Flaw> {
        if outcome.is_fatal() {
            return None;
        }
        find_flaw(self.rules, call, outcome, &case.expected)
            .filter(|flaw| !flaw.symptom.signs.contains(&sign::GARBLED))
    }

    fn add_failure(
        &self,
        verdict: Verdict,
        input: &Input,
        result: &CallResult,
        flaw: Flaw,
    ) -> Verdict {
        let failure = build_failure(self.rules, input, result, &flaw.symptom, self.source);
        let causes = Vec::from_iter(infer_challenge_cause(flaw));
        Verdict { failure: Some(failure), causes, ..verdict }
    }
}

/// The time limit that reproduces a failure which took `seconds`, in whole milliseconds.
fn get_reproduction_seconds(seconds: f64) -> f64 {
    let limit = REPRODUCTION_TIME_FACTOR * seconds + REPRODUCTION_MARGIN_SECONDS;
    Duration::from_secs_f64(limit).as_millis() as f64 / 1e3
}
