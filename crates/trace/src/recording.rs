//! The recording of one run: of a narrated search, or of the calls in a learner's code.

use crate::{Cell, Content, Picture};
use serde::{Deserialize, Serialize};

/// The steps of a search on one input, with what is known about the run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// The input in a few characters, such as `8×8`.
    pub title: String,
    /// The picture before the first step. Empty for a learner's code.
    pub picture: Picture,
    /// The steps in execution order.
    pub steps: Vec<Step>,
    /// Why the recording ends.
    pub ending: EndReason,
    /// For a narration that prunes: the cost without pruning.
    pub brute_force: Option<BruteForce>,
    /// For a learner's code: how many calls the reference makes on the same input.
    pub reference_calls: Option<u64>,
    /// Sentences to show with the totals, such as the result of the undo check.
    pub remarks: Vec<String>,
    /// For a learner's code: the call that the undo check reports.
    #[serde(default)]
    pub leak: Option<LeakingCall>,
    /// For a learner's code: the teaching solution's calls on the same input.
    #[serde(default)]
    pub comparison: Option<Box<Comparison>>,
}

/// A call that returned without restoring the search state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeakingCall {
    /// The index of the step in which it returns.
    pub step: usize,
    /// The modified arguments that it should have restored.
    pub variables: Vec<String>,
    /// The problem, as a sentence for the learner.
    #[serde(rename = "words")]
    pub description: String,
}

/// The reference search on the same input, matched call by call. Calls are indexed in order of
/// entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// The calls of the teaching solution.
    pub reference: Recording,
    /// For each of the learner's calls, the reference call that makes the same choice. Empty if the
    /// searches are too different to match.
    pub matching_calls: Vec<Option<usize>>,
    /// The first difference, if there is one.
    pub divergence: Option<Divergence>,
    /// The result of the comparison, in a few sentences for the learner.
    pub summary: String,
}

/// The first point at which the learner's search differs from the reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Divergence {
    /// The index of the learner's step: a call that the reference never makes, or an early return.
    pub step: usize,
    /// For an early return, the index of the reference call that it skips.
    pub skipped: Option<usize>,
}

/// The cost of the same search without pruning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BruteForce {
    /// The number of attempts. It is a float because it can exceed every integer type.
    pub attempts: f64,
    /// What brute force tries: "any column in every row".
    pub method: String,
}

/// Why a recording ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum EndReason {
    /// The search ran to completion.
    #[default]
    Returned,
    /// Stopped on request at the first solution.
    FirstSolution,
    /// The recording reached its step or size limit before the search ended.
    Truncated,
    /// The code panicked, overflowed its stack or otherwise terminated abnormally.
    Panicked { message: String },
    /// The code was still running at the time limit.
    TimedOut,
}

/// The event that a step records. Most are named after a [`Recorder`](crate::Recorder) method.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StepKind {
    /// A function is called.
    Enter,
    /// The innermost call returns.
    Leave,
    /// A choice is about to be checked.
    Try,
    /// The choice passed its check.
    Valid,
    /// The choice failed its check.
    Conflict,
    /// The checked choice is made.
    Place,
    /// `Try` and `Place` in one step, for a choice that needs no check.
    Choose,
    /// The rest of the current branch is skipped.
    Prune,
    /// The latest choice is undone.
    Backtrack,
    /// A move that is never undone.
    Advance,
    /// An answer is found.
    Solution,
    /// Any other event.
    #[default]
    Note,
}

/// One event of a search, with its highlights and its changes to the picture.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Step {
    /// The event.
    pub kind: StepKind,
    /// The choice, reason, answer or note. For `Enter` and `Leave`, the call or the function's name.
    pub text: String,
    /// The line on which a learner's function starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// The arguments of a learner's function, on entry or on exit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub arguments: Vec<NamedValue>,
    /// For `Leave`, the return value unless it is `()`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returned: Option<String>,
    /// How arguments differ: `at seen[2][5], false became true`. On exit, relative to entry. On
    /// entry, relative to the caller's, and only for long values.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub differences: Vec<NamedValue>,
    /// The cells being examined.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub at: Vec<Cell>,
    /// What an attempt would write in its cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trying: Option<String>,
    /// The cells that cause a conflict.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub against: Vec<Cell>,
    /// The line of attack.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub along: Vec<Cell>,
    /// The step's changes to the picture.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<CellChange>,
    /// The new values of watched variables.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub watches: Vec<NamedValue>,
}

/// An argument or a watched variable.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NamedValue {
    /// The variable's name, or the path of a field.
    pub name: String,
    /// The formatted value.
    pub text: String,
}

/// An update of one cell of the picture.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CellChange {
    /// The cell that changes.
    pub cell: Cell,
    /// Its new content.
    pub to: Content,
}

/// The number of steps of each kind in a recording.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// `Enter` steps.
    pub calls: u64,
    /// `Try`, `Choose` and `Advance` steps.
    pub attempts: u64,
    /// `Place` and `Choose` steps.
    pub placed: u64,
    /// `Conflict` and `Prune` steps.
    pub pruned: u64,
    /// `Backtrack` steps.
    pub backtracks: u64,
    /// `Solution` steps.
    pub solutions: u64,
}

impl Step {
    /// A step with no highlights or changes.
    pub fn new(kind: StepKind, text: impl ToString) -> Self {
        Self { kind, text: text.to_string(), ..Self::default() }
    }

    /// A call to the learner's `function`, which is defined on `line`.
    pub fn enter(function: &str, line: u32, arguments: Vec<NamedValue>) -> Self {
        Self { line: Some(line), arguments, ..Self::new(StepKind::Enter, function) }
    }

    /// The innermost call returns. `returned` is `None` for `()`.
    pub fn leave(function: &str, arguments: Vec<NamedValue>, returned: Option<String>) -> Self {
        Self { arguments, returned, ..Self::new(StepKind::Leave, function) }
    }

    /// The approximate size as JSON, which counts against [`Limits::bytes`](crate::Limits::bytes).
    pub fn estimated_size(&self) -> usize {
        let values = self.arguments.iter().chain(&self.differences).chain(&self.watches);
        let cells = self.at.len() + self.against.len() + self.along.len();
        30 + self.text.len()
            + if self.arguments.is_empty() { 0 } else { 40 }
            + self.returned.iter().chain(&self.trying).map(|text| 14 + text.len()).sum::<usize>()
            + values.map(|value| 22 + value.name.len() + value.text.len()).sum::<usize>()
            + self.changes.iter().map(|change| 50 + change.to.text.len()).sum::<usize>()
            + 6 * cells
    }
}

impl Recording {
    /// Counts the steps by kind.
    pub fn totals(&self) -> Totals {
        let count = |kinds: &[StepKind]| {
            self.steps.iter().filter(|step| kinds.contains(&step.kind)).count() as u64
        };
        Totals {
            calls: count(&[StepKind::Enter]),
            attempts: count(&[StepKind::Try, StepKind::Choose, StepKind::Advance]),
            placed: count(&[StepKind::Place, StepKind::Choose]),
            pruned: count(&[StepKind::Conflict, StepKind::Prune]),
            backtracks: count(&[StepKind::Backtrack]),
            solutions: count(&[StepKind::Solution]),
        }
    }
}
