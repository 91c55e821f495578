//! Compiles and tests students' files for one kata.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use kata_core::protocol::{CaseCounts, CheckRequest, TestInput};
use kata_core::text::digest;
use kata_core::{Failure, FailureKind, Limits, Source, Stage, Verdict, get_time_scale};
use kata_course::{CancellationToken, CheckResult, JudgeClient, Kata, Sandbox, Worker};

use crate::diagnosis::{add_diagnosis, flag_lookup_table};
use crate::hidden_tests::HiddenTests;
use crate::mark::{Grade, Mark, PassCount};
use crate::points::Points;
use crate::redaction::PathRedactor;
use crate::reference_solution::{ReferenceSolution, describe_failed_check};
use crate::store::Store;
use crate::submission::SolutionFile;
use crate::weights::{Weights, get_stage_name};

/// For one run of a suite. It is long enough that CPU limits decide the grade, and load does not.
const WALL_TIMEOUT: Duration = Duration::from_secs(300);
/// Multiplies the time limit of a hidden case, on which no student could measure their search.
const HIDDEN_TIME_FACTOR: f64 = 3.0;
const PRECHECK_CASE_COUNT: usize = 3;
/// A file that exceeds these is tested by the full run of the stage.
const PRECHECK_LIMITS: Limits =
    Limits { cpu_time: Duration::from_millis(200), memory_megabytes: 128 };

/// The options that are the same for every kata and every student.
#[derive(Clone, Debug, Default)]
pub struct GraderOptions {
    /// The relative weight of each stage.
    pub weights: Weights,
    /// Without one, students' code runs with the user's privileges.
    pub sandbox: Option<Sandbox>,
    /// Whether to search for the line of each mistake (`--why`).
    pub finds_line_hints: bool,
}

/// Grades files for one kata, on its visible and hidden cases.
#[derive(Debug)]
pub struct Grader {
    kata: Kata,
    client: JudgeClient,
    hidden_tests: HiddenTests,
    weights: Weights,
    stage_points: Vec<(Stage, Points)>,
    finds_line_hints: bool,
    partial_credit: bool,
    redactor: PathRedactor,
    /// A digest of everything that a mark depends on, except the student's code.
    config_digest: String,
}

impl Grader {
    /// A grader with the default maximum score and no partial credit. `hidden_tests` must be for
    /// the kata of `client`. Fails if all of that kata's stages have weight 0.
    pub fn new(
        client: JudgeClient,
        hidden_tests: HiddenTests,
        options: &GraderOptions,
    ) -> Result<Self> {
        let GraderOptions { weights, finds_line_hints, .. } = *options;
        let stage_points = weights
            .distribute_points(Points::DEFAULT_PER_KATA, &hidden_tests.stages())
            .with_context(|| format!("every stage of {} has weight 0", hidden_tests.kata))?;
        let config = serde_json::to_string(&(
            env!("CARGO_PKG_VERSION"),
            client.fingerprint(),
            client.target().require_kata()?.digest_tests()?,
            &hidden_tests,
            get_time_scale().map_err(anyhow::Error::msg)?,
            options.sandbox.is_some(),
            finds_line_hints,
        ))?;
        Ok(Self {
            kata: client.target().require_kata()?.clone(),
            redactor: PathRedactor::new(client.toolchain().course()),
            client: client.for_untrusted_code(options.sandbox.clone()),
            hidden_tests,
            weights,
            stage_points,
            finds_line_hints,
            partial_credit: false,
            config_digest: digest(&config),
        })
    }

    /// Like [`new`](Self::new), with hidden tests from `seed`. It also runs the
    /// [machine check](Self::check_machine).
    pub(crate) fn build_checked(
        client: JudgeClient,
        seed: u64,
        options: &GraderOptions,
    ) -> Result<Self> {
        let client = client.for_untrusted_code(options.sandbox.clone());
        let reference =
            ReferenceSolution::compile(&client, ReferenceSolution::read_code(&client)?)?;
        let hidden_tests = HiddenTests::generate_with_reference(&client, &reference, seed)?;
        let grader = Self::new(client, hidden_tests, options)?;
        grader.require_all_points(&reference)?;
        Ok(grader)
    }

    /// Grades `teaching_code` as a student's file, and fails unless it passes every stage that has
    /// points.
    pub(crate) fn check_machine(&self, teaching_code: &str) -> Result<()> {
        self.require_all_points(&ReferenceSolution::compile(&self.client, teaching_code.into())?)
    }

    fn require_all_points(&self, reference: &ReferenceSolution) -> Result<()> {
        let ReferenceSolution { worker, source, .. } = reference;
        let check_stages = || {
            let mark = CompiledSolution { grader: self, worker, source }.compute_mark()?;
            for ((stage, failure), (_, points)) in mark.stages.iter().zip(&self.stage_points) {
                if let Some(failure) = failure
                    && *points != Points::default()
                {
                    bail!("it fails the stage `{}`: {failure}", get_stage_name(*stage));
                }
            }
            Ok(())
        };
        check_stages().map_err(|cause| describe_failed_check(&self.client, &cause))
    }

    /// Sets the kata's maximum score, and whether a failed stage earns points for its passed cases.
    pub(crate) fn with_scoring(mut self, max_points: Points, partial_credit: bool) -> Self {
        let stage_points = self.weights.distribute_points(max_points, &self.hidden_tests.stages());
        self.stage_points = stage_points.unwrap_or(self.stage_points);
        if partial_credit {
            self.config_digest = digest(&format!("{} with partial credit", self.config_digest));
        }
        Self { partial_credit, ..self }
    }

    /// The kata that this grades.
    pub fn kata(&self) -> &Kata {
        &self.kata
    }

    pub(crate) fn hidden_tests(&self) -> &HiddenTests {
        &self.hidden_tests
    }

    /// The code of the kata's teaching solution.
    pub(crate) fn read_teaching_code(&self) -> Result<String> {
        ReferenceSolution::read_code(&self.client)
    }

    /// The kata's stages, each with its maximum score.
    pub fn stage_points(&self) -> &[(Stage, Points)] {
        &self.stage_points
    }

    /// The kata's maximum score.
    pub fn max_points(&self) -> Points {
        self.stage_points.iter().map(|(_, points)| *points).sum()
    }

    /// Gives this grader a token that no other shares, and returns it.
    pub(crate) fn reset_cancellation_token(&mut self) -> CancellationToken {
        self.client.set_cancellation(CancellationToken::default());
        self.client.toolchain().cancellation.clone()
    }

    /// Grades a student's `solution`, with `cache` for the marks. An error becomes
    /// [`Grade::Ungraded`], so it affects no other grade.
    pub fn grade_solution(&self, solution: Option<&SolutionFile>, cache: Option<&Store>) -> Grade {
        let code = match solution {
            None => return Grade::Missing,
            Some(SolutionFile::NeedsReview(reason)) => return Grade::Ungraded(reason.clone()),
            Some(SolutionFile::Found { code, .. }) => code,
        };
        let mark = match cache {
            Some(store) => {
                store.get_or_compute_mark(&self.config_digest, code, || self.mark_code(code))
            }
            None => self.mark_code(code),
        };
        match mark {
            Ok(mark) => Grade::Marked(Box::new(mark)),
            Err(error) => Grade::Ungraded(
                self.redactor.redact_text(&format!("It could not be judged: {error:#}")),
            ),
        }
    }

    /// Compiles `code` and runs the whole suite. After a failure, it runs each stage separately.
    /// A fault of the machine is an error, and never a failure of `code`.
    pub fn mark_code(&self, code: &str) -> Result<Mark> {
        if self.kata().is_stub(code)? {
            return Ok(Mark::from_check_result(CheckResult::NotStarted));
        }
        let source = Source { name: self.kata().learner_file_name(), text: code.to_owned() };
        let mut mark = match self.client.compiler().compile(&source)? {
            Ok(worker) => {
                let solution = CompiledSolution { grader: self, worker: &worker, source: &source };
                let mut mark = solution.compute_mark()?;
                if self.hidden_tests.covers_whole_domain() {
                    flag_lookup_table(&self.client, &source, &worker, &mut mark)?;
                }
                mark
            }
            Err(error) => Mark::from_check_result(CheckResult::CompileError(error)),
        };
        add_diagnosis(&self.client, source, &mut mark, self.finds_line_hints);
        self.redactor.redact_check_result(&mut mark.check_result);
        Ok(mark)
    }
}

/// A student's compiled file, and the grader that tests it.
struct CompiledSolution<'a> {
    grader: &'a Grader,
    worker: &'a Worker,
    source: &'a Source,
}

impl CompiledSolution<'_> {
    fn compute_mark(&self) -> Result<Mark> {
        let Grader { client, hidden_tests, partial_credit, .. } = self.grader;
        let suite_verdict = self.run_cases(None)?;
        let passes_suite = suite_verdict.failure.is_none();
        let verdict = client.run_challenges(&self.build_request(None, 1.0)?, suite_verdict)?;
        let fails_hidden_case = verdict.failure.is_some()
            && verdict.counterexample.is_none()
            && verdict.passed >= hidden_tests.count_visible_cases(None);
        let (mut stages, mut pass_counts) = (Vec::new(), Vec::new());
        for stage in hidden_tests.stages() {
            let mut failure = match &verdict.failure {
                None => None,
                Some(failure) if passes_suite => (Some(stage)
                    == hidden_tests.get_challenge_stage())
                .then(|| CaseOrigin::Challenge.describe_failure(failure)),
                // For code in LeetCode's form, a counterexample may stand in for a failure in the suite.
                Some(failure)
                    if verdict.counterexample.is_none()
                        && hidden_tests.get_case_stage(verdict.passed) == Some(stage) =>
                {
                    let origin =
                        if fails_hidden_case { CaseOrigin::Generated } else { CaseOrigin::Visible };
                    Some(origin.describe_failure(failure))
                }
                Some(failure)
                    if is_independent_of_limits(failure)
                        && let Some(stage_failure) = self.precheck_stage(stage)? =>
                {
                    Some(CaseOrigin::Generated.describe_failure(&stage_failure))
                }
                Some(_) => self.run_stage(stage)?,
            };
            // Otherwise a solution would escape the challenge cases by being too slow for a later stage.
            if failure.is_none()
                && verdict.failure.as_ref().is_some_and(|first| !is_independent_of_limits(first))
                && Some(stage) == hidden_tests.get_challenge_stage()
                && stages.iter().all(|(_, headline): &(Stage, Option<String>)| headline.is_none())
            {
                let request = self.build_request(Some(stage), 1.0)?;
                let found = client.run_challenges(&request, Verdict::default())?.failure;
                failure = found.map(|found| CaseOrigin::Challenge.describe_failure(&found));
            }
            if *partial_credit && failure.is_some() {
                let CaseCounts { passed, total } =
                    client.count_passed_cases(self.build_request(Some(stage), 1.0)?)?;
                // Code that keeps state between calls can fail in one run and pass in another.
                pass_counts.push(PassCount { stage, passed: passed.min(total - 1), total });
            }
            stages.push((stage, failure));
        }
        Ok(Mark {
            fails_hidden_case,
            fails_challenge_case: passes_suite && verdict.failure.is_some(),
            stages,
            pass_counts,
            ..Mark::from_check_result(CheckResult::Judged(verdict))
        })
    }

    /// Runs the cases of `stage`, and describes the first failure.
    fn run_stage(&self, stage: Stage) -> Result<Option<String>> {
        let hidden_tests = &self.grader.hidden_tests;
        let verdict = self.run_cases(Some(stage))?;
        let origin = match verdict.passed.checked_sub(hidden_tests.count_visible_cases(Some(stage)))
        {
            None => CaseOrigin::Visible,
            Some(index) if index < hidden_tests.count_generated_cases(stage) => {
                CaseOrigin::Generated
            }
            Some(_) => CaseOrigin::Contrast,
        };
        Ok(verdict.failure.map(|failure| origin.describe_failure(&failure)))
    }

    /// Runs the cases of `stage`, or of all stages for `None`. After a timeout on a hidden case,
    /// it retries with [`HIDDEN_TIME_FACTOR`].
    fn run_cases(&self, stage: Option<Stage>) -> Result<Verdict> {
        let Grader { client, hidden_tests, .. } = self.grader;
        let verdict = client.run_suite(self.build_request(stage, 1.0)?)?;
        let is_timeout =
            verdict.failure.as_ref().is_some_and(|failure| failure.kind == FailureKind::Timeout);
        if is_timeout && verdict.passed >= hidden_tests.count_visible_cases(stage) {
            return client.run_suite(self.build_request(stage, HIDDEN_TIME_FACTOR)?);
        }
        Ok(verdict)
    }

    fn build_request(&self, stage: Option<Stage>, time_factor: f64) -> Result<CheckRequest> {
        let Grader { client, hidden_tests, .. } = self.grader;
        let default = client.default_check_request(self.worker.command(0), self.source)?;
        Ok(CheckRequest {
            stage,
            extra_cases: match stage {
                Some(stage) => hidden_tests.list_stage_cases(stage),
                None => hidden_tests.list_generated_cases(),
            },
            wall_timeout: Some(WALL_TIMEOUT.mul_f64(default.time_scale)),
            time_scale: default.time_scale * time_factor,
            diagnose: stage.is_none(),
            ..default
        })
    }

    /// Looks for a failure on the first generated cases of a stage that has large cases. Most wrong
    /// files have one, and can then skip the large cases, on which their answers become huge.
    fn precheck_stage(&self, stage: Stage) -> Result<Option<Failure>> {
        let Grader { client, hidden_tests, .. } = self.grader;
        let case_count = hidden_tests.count_generated_cases(stage).min(PRECHECK_CASE_COUNT);
        if stage < Stage::Edges || case_count == 0 {
            return Ok(None);
        }
        let cases = hidden_tests.list_stage_cases(stage).into_iter().take(case_count);
        let tests = cases.map(|(input, expected)| TestInput { input, expected: Some(expected) });
        let results = client.run_inputs(
            self.worker.command(0),
            self.source,
            tests.collect(),
            PRECHECK_LIMITS,
        )?;
        Ok(results.into_iter().filter_map(|result| result.failure).find(is_independent_of_limits))
    }
}

/// Why a case is part of a stage.
#[derive(Clone, Copy)]
enum CaseOrigin {
    Visible,
    Generated,
    Contrast,
    Challenge,
}

impl CaseOrigin {
    /// The line of a stage whose `failure` is on a case of this origin.
    fn describe_failure(self, failure: &Failure) -> String {
        let headline = failure.headline();
        match self {
            Self::Visible => headline,
            Self::Generated => format!("{headline} (an extra input of this stage)"),
            Self::Challenge => format!("{headline} (a challenge case)"),
            Self::Contrast => format!(
                "its own cases pass, but a constant would pass them too, so it also runs a case of \
                 an earlier stage: {headline}"
            ),
        }
    }
}

/// Whether `failure` would also occur under any other time and memory limits.
fn is_independent_of_limits(failure: &Failure) -> bool {
    matches!(failure.kind, FailureKind::WrongAnswer | FailureKind::Panic)
}
