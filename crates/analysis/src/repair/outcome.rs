//! The result of a search for a repair.

use kata_core::{Cause, Certainty, Family};
use kata_source::text_edit::apply_edits;

use super::location::Location;
use super::search::{Patch, SearchProgress};
use crate::instrument::StateLeak;

/// Everything that [`find_repair`](super::find_repair) learned about a failing solution.
#[derive(Clone, Debug, Default)]
pub struct RepairOutcome {
    /// `None` if no combination of edits passed the suite.
    pub repair: Option<Repair>,
    /// The suspect lines, best first. With a repair, there is one for each mistake.
    pub locations: Vec<Location>,
    /// The first compiler warning that indicates a mistake.
    pub warning: Option<Location>,
    /// The result of the undo check.
    pub state_leak: Option<StateLeak>,
    /// How many edits were tried.
    pub progress: SearchProgress,
    /// Whether the search ended at its time limit.
    pub timed_out: bool,
}

/// Up to three edits after which the whole suite passes.
#[derive(Clone, Debug)]
pub struct Repair {
    /// The name of the first edit's operator, in kebab case.
    pub kind: &'static str,
    /// The kind of mistake that the first edit fixes.
    pub family: Family,
    /// The line of the first edit.
    pub line: usize,
    /// A question that leads to the first edit without revealing it.
    pub question: String,
    /// The source text with only the edits of `line` applied.
    pub first_fix_text: Option<String>,
    /// The source text with all edits applied.
    pub repaired_text: String,
}

impl Repair {
    /// Applies `patch` to the source `text`.
    pub(super) fn new(text: &str, patch: &Patch) -> Self {
        let first = &patch.edits[0];
        let line = first.line_number(text);
        let edits_of_line: Vec<_> = (patch.edits.iter())
            .filter(|edit| edit.line_number(text) == line)
            .flat_map(|edit| edit.text_edits.clone())
            .collect();
        Self {
            kind: first.kind.id(),
            family: first.family,
            line,
            question: first.format_question(text),
            first_fix_text: apply_edits(text, &edits_of_line),
            repaired_text: apply_edits(text, &patch.to_text_edits()).unwrap_or_default(),
        }
    }

    /// The cause that the first edit indicates. Its text names the line.
    pub fn to_cause(&self) -> Cause {
        Cause {
            id: self.kind.into(),
            family: self.family,
            certainty: Certainty::Likely,
            what: format!("there is a mistake at line {}, which a small change mends", self.line),
            question: self.question.clone(),
        }
    }
}
