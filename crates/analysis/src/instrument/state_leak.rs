//! The result of the undo check, and its forms as a message, a cause and a mark in a recording.

use kata_core::{Block, Cause, Certainty, Family, Source};
use kata_trace::{LeakingCall, NamedValue, Recording, Step, StepKind};

use super::debug_text::format_arguments;

const MAX_VARIABLES_SHOWN: usize = 4;

/// A call that returned without restoring the search state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateLeak {
    /// The name of the called function.
    pub function: String,
    /// The line on which the function starts.
    pub line: usize,
    /// The short arguments that distinguish the call from others.
    pub arguments: Vec<NamedValue>,
    /// Whether the call returned `false` or `None`.
    pub is_dead_end: bool,
    /// The variables that it left changed. Never empty.
    pub variables: Vec<LeakedVariable>,
}

/// A variable that a call left changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeakedVariable {
    /// The expression that reads it: `used` or `self.columns`.
    pub name: String,
    /// A description of the change: `{0} became {0, 3}`.
    pub change: String,
    /// `MissingUndo` if the value still includes the choice, and `BadUndo` otherwise.
    pub family: Family,
}

impl StateLeak {
    /// Describes the call and the changes in one sentence.
    pub fn describe(&self) -> String {
        let arguments = match self.arguments.is_empty() {
            true => String::new(),
            false => format!(", called with {},", format_arguments(&self.arguments)),
        };
        let changes: Vec<String> = (self.variables.iter().take(MAX_VARIABLES_SHOWN))
            .map(|variable| format!("`{}` changed: {}", variable.name, variable.change))
            .collect();
        let Self { function, line, .. } = self;
        format!("`{function}` (line {line}){arguments} returned with {}.", changes.join("; and "))
    }

    /// Returns a copy whose `line` is relative to the module file of `source` that it is in.
    #[must_use]
    pub(crate) fn with_file_line(&self, source: &Source) -> Self {
        Self { line: source.locate_line(self.line).1, ..self.clone() }
    }

    /// The paragraph for a verdict's message.
    pub fn to_remark(&self) -> Block {
        Block::Prose(format!(
            "The undo check: {}\nThe next choice starts from what this call leaves behind.",
            self.describe()
        ))
    }

    /// The kind of mistake, judged by the first variable.
    pub fn family(&self) -> Family {
        self.variables[0].family
    }

    /// The cause that the leak indicates.
    pub fn to_cause(&self) -> Cause {
        let (function, variable) = (&self.function, &self.variables[0].name);
        let (id, what, question) = match self.family() {
            Family::MissingUndo => (
                "state-not-restored",
                format!("a change to `{variable}` is still in place when `{function}` returns"),
                "Where is that change taken back, and does every way out pass there?",
            ),
            _ => (
                "state-restored-wrongly",
                format!("`{function}` puts `{variable}` back to something that it was not"),
                "Does the undo take back exactly what the choice did, and no more?",
            ),
        };
        let (family, certainty) = (self.family(), Certainty::Likely);
        Cause { id: id.into(), family, certainty, what, question: question.into() }
    }

    /// Marks the call in a `recording` of the same input, or adds a remark if it is not there.
    ///
    /// The recording is of another run, in which a hash set may iterate in another order. So the
    /// call is identified by its arguments and effects, not by its index.
    pub fn annotate_recording(&self, recording: &mut Recording) {
        let description = format!("The undo check: {}", self.describe());
        let variables = self.variables.iter().map(|variable| variable.name.clone()).collect();
        match recording.steps.iter().position(|step| self.matches_step(step)) {
            Some(step) => recording.leak = Some(LeakingCall { step, variables, description }),
            None => recording.remarks.push(description),
        }
    }

    fn matches_step(&self, step: &Step) -> bool {
        let has_difference = |LeakedVariable { name, change, .. }: &LeakedVariable| {
            step.differences.iter().any(|value| value.name == *name && value.text == *change)
        };
        step.kind == StepKind::Leave
            && step.text == self.function
            && self.variables.iter().all(has_difference)
            && self.arguments.iter().all(|argument| step.arguments.contains(argument))
    }
}
