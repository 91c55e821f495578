//! The requests that a judge server answers, and their responses.
//!
//! A client writes one [`AnyRequest`] as a line of JSON to the server's stdin, and reads a
//! [`Reply`] from its stdout. A *case index* is a position in [`KataDescription::cases`], and a
//! `time_scale` is the factor on every time limit.

mod challenges;
mod program;

use std::path::PathBuf;
use std::time::Duration;

pub use challenges::{ChallengeRequest, DraftGroup, RecordChallengesRequest};
pub use program::{ProgramCase, ProgramResult};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::challenge::{ChallengeCase, ChallengeGroup};
use crate::{Cause, Cue, Failure, Input, Limits, OwnTest, Source, Stage, Verdict, WorkerCommand};

/// A request type, tied to the type of its response on both the client and the server.
pub trait Request: Into<AnyRequest> {
    /// What the server sends back on success.
    type Response: Serialize + DeserializeOwned;
}

/// The response to a request of type `R`, or an error message for the user.
pub type Reply<R> = Result<<R as Request>::Response, String>;

macro_rules! define_requests {
    ($($variant:ident($request:ty) -> $response:ty;)+) => {
        /// A request of any type, as it is serialized.
        #[derive(Serialize, Deserialize)]
        pub enum AnyRequest {
            $($variant($request),)+
        }

        $(
            impl Request for $request {
                type Response = $response;
            }

            impl From<$request> for AnyRequest {
                fn from(request: $request) -> Self {
                    Self::$variant(request)
                }
            }
        )+
    };
}

define_requests! {
    Describe(DescribeRequest) -> KataDescription;
    ParseInput(ParseInputRequest) -> Input;
    CheckInputSize(CheckInputSizeRequest) -> ();
    ParseInputs(ParseInputsRequest) -> Vec<Input>;
    ParseEach(ParseEachRequest) -> Vec<Input>;
    RandomInputs(RandomInputsRequest) -> Vec<Input>;
    HardInputs(HardInputsRequest) -> Vec<Input>;
    Check(CheckRequest) -> Verdict;
    CountPassed(CountPassedRequest) -> CaseCounts;
    Challenge(ChallengeRequest) -> Verdict;
    Screen(ScreenRequest) -> Option<usize>;
    Score(ScoreRequest) -> Vec<WorkerScore>;
    Witness(WitnessRequest) -> Option<Witness>;
    Compare(CompareRequest) -> Comparison;
    Shrink(ShrinkRequest) -> Option<Failure>;
    Run(RunRequest) -> Vec<InputResult>;
    CheckAnswers(CheckAnswersRequest) -> Vec<InputResult>;
    Validate(ValidateRequest) -> Validation;
    Time(TimeRequest) -> Option<Duration>;
    RecordKey(RecordKeyRequest) -> String;
    RecordChallenges(RecordChallengesRequest) -> Vec<ChallengeGroup>;
    BlankKey(BlankKeyRequest) -> String;
    OwnTests(OwnTestsRequest) -> Vec<OwnTest>;
}

/// Asks for the facts about a kata that need no solution.
#[derive(Serialize, Deserialize)]
pub struct DescribeRequest;

/// The response to a [`DescribeRequest`].
#[derive(Debug, Serialize, Deserialize)]
pub struct KataDescription {
    /// The kata's name, according to its rules.
    pub name: String,
    /// A valid input as a user types it.
    pub example: String,
    /// The CPU time limit of an edge or speed case, before scaling.
    pub cpu_seconds: f64,
    /// The suite's cases, in execution order.
    pub cases: Vec<(Stage, Input)>,
    /// The benchmark inputs, from small to large.
    pub benchmarks: Vec<Input>,
}

/// Runs the learner's own tests.
#[derive(Serialize, Deserialize)]
pub struct OwnTestsRequest {
    /// The test binary.
    pub program: PathBuf,
    /// The directory in which each test runs.
    pub working_directory: PathBuf,
    /// The code of the tests, for messages.
    pub source: Source,
    /// The factor on every time limit.
    pub time_scale: f64,
}

/// Parses one input.
#[derive(Serialize, Deserialize)]
pub struct ParseInputRequest {
    /// The input as a user typed it.
    pub text: String,
}

/// Fails if the kata takes no input file of this size. Sending the file itself can take seconds.
#[derive(Serialize, Deserialize)]
pub struct CheckInputSizeRequest {
    /// The length of the file's contents.
    pub byte_count: usize,
}

/// Parses an input file.
#[derive(Serialize, Deserialize)]
pub struct ParseInputsRequest {
    /// The file's contents.
    pub text: String,
}

/// Parses several inputs.
#[derive(Serialize, Deserialize)]
pub struct ParseEachRequest {
    /// Each is one input as a user types it.
    pub texts: Vec<String>,
}

/// Generates random inputs. There are none if the cases cover the whole domain.
#[derive(Serialize, Deserialize)]
pub struct RandomInputsRequest {
    /// The seed of the random number generator.
    pub seed: u64,
    /// How many inputs to generate.
    pub count: usize,
}

/// Generates inputs as hard as the speed cases. Some may equal a speed case.
#[derive(Serialize, Deserialize)]
pub struct HardInputsRequest {
    /// The seed of the random number generator.
    pub seed: u64,
}

/// Runs the suite on one solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckRequest {
    /// The solution to judge.
    pub worker: WorkerCommand,
    /// Its code, for messages.
    pub source: Source,
    /// The cues detected in `source`, which filter the causes. `None` if it was not parsed.
    pub cues: Option<Vec<Cue>>,
    /// The kata's answer key.
    pub key_file: PathBuf,
    /// The only stage to run. `None` runs all stages.
    pub stage: Option<Stage>,
    /// The indices of cases not to run, in ascending order. [`Verdict::passed`] still counts those
    /// before the failure, so that it is the failing case's index.
    pub skipped_cases: Vec<usize>,
    /// Cases to run last, each with the [`InputResult::expected`] of a correct solution.
    pub extra_cases: Vec<(Input, String)>,
    /// The factor on every time limit.
    pub time_scale: f64,
    /// Overrides the wall-clock timeout of the whole suite, for a verdict that must not depend on
    /// load. Exceeding it is an error, whereas exceeding the default is a failure.
    pub wall_timeout: Option<Duration>,
    /// Whether to infer causes. If false, the run stops at the first failure.
    pub diagnose: bool,
}

/// Counts the passing cases among those of a [`CheckRequest`], continuing after failures.
#[derive(Serialize, Deserialize)]
pub struct CountPassedRequest(pub CheckRequest);

/// The response to a [`CountPassedRequest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseCounts {
    /// The number of cases that passed.
    pub passed: usize,
    /// The number of cases.
    pub total: usize,
}

/// Finds the index of the first solution that passes the probes and the `priority_cases`. The time
/// limits are so short that a correct solution may be rejected.
#[derive(Debug, Serialize, Deserialize)]
pub struct ScreenRequest {
    /// The solutions, the most promising first.
    pub workers: Vec<WorkerCommand>,
    /// The kata's answer key.
    pub key_file: PathBuf,
    /// A case to append to the suite's.
    pub extra_case: Option<ChallengeCase>,
    /// Indices of cases that are likely to fail. They run early, whether they are probes or not.
    pub priority_cases: Vec<usize>,
    /// The factor on every time limit.
    pub time_scale: f64,
}

/// Measures how far from correct each solution is, under the limits of a [`ScreenRequest`].
#[derive(Debug, Serialize, Deserialize)]
pub struct ScoreRequest {
    /// The solutions, the most promising first.
    pub workers: Vec<WorkerCommand>,
    /// The kata's answer key.
    pub key_file: PathBuf,
    /// See [`ScreenRequest::extra_case`].
    pub extra_case: Option<ChallengeCase>,
    /// The index of the case that the solutions are meant to fix.
    pub failing_case: usize,
    /// See [`ScreenRequest::priority_cases`].
    pub priority_cases: Vec<usize>,
    /// A solution is stopped once its distance is certain to exceed this.
    pub max_distance: f64,
    /// No further solution starts after this much CPU time, or after one with distance 0.
    pub cpu_budget: Duration,
    /// The factor on every time limit.
    pub time_scale: f64,
}

/// The result of one solution in a [`ScoreRequest`].
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct WorkerScore {
    /// From 0, if it would pass a [`ScreenRequest`], to 1, if it crashes on every case.
    pub distance: f64,
    /// Equal for solutions that give the same answers.
    pub behavior_hash: u64,
    /// Whether it passes [`ScoreRequest::failing_case`].
    pub fixes_failing_case: bool,
    /// The index of the case that it fails, if it passes all the cases that are scored.
    pub other_failing_case: Option<usize>,
    /// The CPU time spent on scoring it.
    pub cpu_time: Duration,
}

/// Finds the entry that proves a list answer wrong. There is none unless the answer is a wrong
/// list and the key records the correct entries.
#[derive(Serialize, Deserialize)]
pub struct WitnessRequest {
    /// The solution to run.
    pub worker: WorkerCommand,
    /// The kata's answer key.
    pub key_file: PathBuf,
    /// The case to run it on.
    pub case_index: usize,
    /// The factor on every time limit.
    pub time_scale: f64,
}

/// The entry that proves a list wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Witness {
    /// The first entry that is invalid or repeated, with its `index` in the returned list.
    Surplus { index: usize, entry: Value, is_repeat: bool },
    /// The shortest correct entry that the list lacks.
    Missing(Value),
}

/// Tests solutions differentially against an oracle, on inputs that are not in the key.
#[derive(Debug, Serialize, Deserialize)]
pub struct CompareRequest {
    /// The trusted solution.
    pub oracle: WorkerCommand,
    /// The solutions to compare with it.
    pub workers: Vec<WorkerCommand>,
    /// For each input shape, its inputs as a user types them, from small to large.
    pub shapes: Vec<Vec<String>>,
    /// The factor on every time limit.
    pub time_scale: f64,
}

/// The response to a [`CompareRequest`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Comparison {
    /// How many inputs the oracle answered within its limits. The others were skipped.
    pub input_count: usize,
    /// One for each worker.
    pub agreements: Vec<Agreement>,
}

/// How one solution compares with an oracle.
#[derive(Debug, Serialize, Deserialize)]
pub enum Agreement {
    /// Every answer is correct.
    Agrees,
    /// No answer is wrong, but a large input timed out, and the rest of its shape was skipped.
    AgreesUntilTooSlow,
    /// It fails on an input of the shape with the index `shape`.
    Differs { shape: usize, failure: Failure },
}

/// Finds the smallest input on which a solution fails in the same way as on `input`. There is no
/// response value if it passes `input`.
#[derive(Debug, Serialize, Deserialize)]
pub struct ShrinkRequest {
    /// The failing solution.
    pub worker: WorkerCommand,
    /// Its code, for messages.
    pub source: Source,
    /// A correct solution. Inputs that it does not answer are skipped.
    pub oracle: WorkerCommand,
    /// The input to shrink.
    pub input: Input,
    /// The limits for `input`. Smaller inputs get an eighth of the CPU time.
    pub limits: Limits,
    /// The work budget, roughly in bytes of input and answer. A million take about a second.
    pub max_work: usize,
}

/// Runs a solution on given inputs. After a fatal call, a new worker takes the remaining inputs.
#[derive(Serialize, Deserialize)]
pub struct RunRequest {
    /// The solution to run.
    pub worker: WorkerCommand,
    /// Its code, for messages.
    pub source: Source,
    /// The inputs, in execution order.
    pub inputs: Vec<TestInput>,
    /// The limits on each call.
    pub limits: Limits,
}

/// An input to run a solution on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TestInput {
    /// An input from an earlier response.
    pub input: Input,
    /// The [`InputResult::expected`] of a correct solution. Without it, only flaws that need no
    /// reference answer are found, such as queens that attack each other.
    pub expected: Option<String>,
}

/// The result of a solution on one [`TestInput`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct InputResult {
    /// The answer as `--json` prints it; null if the call did not return.
    pub answer: Value,
    /// The answer as text.
    pub drawing: String,
    /// The JSON that other answers are checked against, if this one is correct.
    pub expected: Option<String>,
    /// The wall-clock time of the call alone.
    pub elapsed: Duration,
    /// The first lines that the call printed.
    pub printed: String,
    /// `None` if the answer is correct.
    pub failure: Option<Failure>,
}

/// Checks answers that were computed outside a worker.
#[derive(Serialize, Deserialize)]
pub struct CheckAnswersRequest {
    /// Each input with its answer as JSON.
    pub answers: Vec<(TestInput, String)>,
}

/// Checks that a solution is correct and fast enough to be benchmarked. The CPU time limit applies
/// to all the inputs together.
#[derive(Serialize, Deserialize)]
pub struct ValidateRequest(pub RunRequest);

/// The response to a [`ValidateRequest`].
#[derive(Debug, Serialize, Deserialize)]
pub enum Validation {
    /// With an [`InputResult::expected`] for each input, and whether the solution prints.
    Passed { expected: Vec<String>, prints: bool },
    /// It exceeded the time limit.
    TooSlow,
    /// With its first failure.
    Failed(Failure),
}

/// Times one pass over validated inputs, with no answer check and no memory limit. There is no
/// time if a call does not return.
#[derive(Serialize, Deserialize)]
pub struct TimeRequest {
    /// The solution to time.
    pub worker: WorkerCommand,
    /// The inputs of one pass.
    pub inputs: Vec<Input>,
    /// The limits under which the solution was validated.
    pub limits: Limits,
}

/// Records the contents of a kata's `key.json`.
#[derive(Serialize, Deserialize)]
pub struct RecordKeyRequest {
    /// The solution whose answers are recorded.
    pub reference: WorkerCommand,
    /// The mistakes whose failure signatures are recorded.
    pub mistakes: Vec<CompiledMistake>,
}

/// An entry of `mistakes.toml` with its worker.
#[derive(Serialize, Deserialize)]
pub struct CompiledMistake {
    /// What a learner is told when the mistake matches.
    pub cause: Cause,
    /// The conditions on the code under which `cause` is reported.
    pub cues: MistakeCues,
    /// The solution that has the mistake.
    pub worker: WorkerCommand,
}

/// The cue lists of one entry of `mistakes.toml`. The judge validates the names when it records a key.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MistakeCues {
    /// The mistake is reported only for code that has each `CUE`, and lacks each `no CUE`.
    pub needs: Vec<String>,
    /// For code that lacks one of these, the family's general cause replaces the mistake.
    pub what_assumes: Vec<String>,
    /// For code that lacks one of these, the family's general question replaces the mistake's.
    pub question_assumes: Vec<String>,
}

/// Creates the contents of a `key.json` for cases that carry their own expected result, as a
/// [`ProgramCase`] does.
#[derive(Serialize, Deserialize)]
pub struct BlankKeyRequest;
