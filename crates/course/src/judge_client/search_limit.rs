//! Decides whether a search can give up, by running copies in which a limit is lowered or removed.

use anyhow::Result;
use kata_core::challenge::{ChallengeEffort, ChallengeGroup};
use kata_core::protocol::CheckRequest;
use kata_core::text::clip;
use kata_core::{FailureKind, SearchLimit, Verdict, WorkerCommand};
use kata_source::ast::{LimitCandidate, find_limit_candidates};

use super::JudgeClient;
use crate::{BuildProfile, IsolationError};

const MAX_CANDIDATES: usize = 4;
const MAX_CODE_LENGTH: usize = 60;
/// A copy that gives up at once is fast. One that restarts forever should not be waited for.
const LOWERED_TIME_FACTOR: f64 = 0.1;

impl JudgeClient {
    /// The first limit in `request.source` that, when lowered, makes it answer a case of the suite
    /// or a challenge case wrongly. The solution itself must pass those.
    pub(super) fn find_search_limit(&self, request: &CheckRequest) -> Result<Option<SearchLimit>> {
        self.find_limit(request, false, &|lowered_copies| {
            self.answers_wrongly(request, lowered_copies, &self.read_challenges()?)
        })
    }

    /// The first limit in `request.source` without which it does not give the wrong answer in
    /// `verdict`. It may then be correct or time out.
    pub(super) fn find_exhausted_limit(
        &self,
        request: &CheckRequest,
        verdict: &Verdict,
    ) -> Result<Option<SearchLimit>> {
        let Some(counterexample) = verdict.counterexample.as_ref().filter(|_| is_wrong(verdict))
        else {
            return Ok(None);
        };
        self.find_limit(request, true, &|copies| {
            let [lowered_copies @ .., Some(worker)] = copies else { return Ok(false) };
            let unlimited = CheckRequest { worker: worker.clone(), ..request.clone() };
            let groups = vec![counterexample.to_group()];
            // Any change to a search may avoid one wrong answer, so the limit must matter when lowered too.
            Ok(self.answers_wrongly(request, lowered_copies, &[])?
                && !is_wrong(&self.run_groups(&unlimited, groups, ChallengeEffort::Standard)?))
        })
    }

    /// Whether the first of `lowered_copies` that finishes answers the suite or `groups` wrongly.
    /// With the lowest limit, a search that retries on failure may never finish.
    fn answers_wrongly(
        &self,
        request: &CheckRequest,
        lowered_copies: &[Option<WorkerCommand>],
        groups: &[ChallengeGroup],
    ) -> Result<bool> {
        for worker in lowered_copies.iter().flatten().cloned() {
            let request = CheckRequest { worker, diagnose: false, ..request.clone() };
            let time_scale = request.time_scale * LOWERED_TIME_FACTOR;
            let mut verdict = self.run_suite(CheckRequest { time_scale, ..request.clone() })?;
            if verdict.failure.is_none() {
                verdict = self.run_groups(&request, groups.to_vec(), ChallengeEffort::Standard)?;
            }
            if verdict.failure.is_none() || is_wrong(&verdict) {
                return Ok(is_wrong(&verdict));
            }
        }
        Ok(false)
    }

    /// The first candidate for which `is_confirmed` holds. That gets the lowered copies, followed
    /// by the unlimited one if `needs_unlimited_copy` is set. A copy that does not compile is `None`.
    fn find_limit(
        &self,
        request: &CheckRequest,
        needs_unlimited_copy: bool,
        is_confirmed: &CopiesPredicate,
    ) -> Result<Option<SearchLimit>> {
        let mut candidates = find_limit_candidates(&request.source.text);
        candidates.truncate(MAX_CANDIDATES);
        if candidates.is_empty() {
            return Ok(None);
        }
        let mut texts = Vec::new();
        for candidate in &candidates {
            texts.extend(&candidate.lowered_texts);
            texts.extend(needs_unlimited_copy.then_some(&candidate.unlimited_text));
        }
        let batch = match self.compiler().compile_batch(&texts, BuildProfile::Standard) {
            Err(error) if error.is::<IsolationError>() => return Ok(None),
            batch => batch?,
        };
        let workers = Vec::from_fn(texts.len(), |index| batch.command(index));
        let copies_by_candidate = workers.chunks(texts.len() / candidates.len());
        for (LimitCandidate { line, code, .. }, copies) in
            candidates.iter().zip(copies_by_candidate)
        {
            if is_confirmed(copies)? {
                return Ok(Some(SearchLimit { line: *line, code: clip(code, MAX_CODE_LENGTH) }));
            }
        }
        Ok(None)
    }
}

type CopiesPredicate<'a> = dyn Fn(&[Option<WorkerCommand>]) -> Result<bool> + 'a;

fn is_wrong(verdict: &Verdict) -> bool {
    verdict.failure.as_ref().is_some_and(|failure| failure.kind == FailureKind::WrongAnswer)
}
