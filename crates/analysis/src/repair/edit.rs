//! A candidate edit: one small change that may repair a file, with the question that leads to it.

use kata_core::Family;
use kata_source::line_index::LineIndex;
use kata_source::text_edit::TextEdit;

use crate::repair::edit_kind::EditKind;
use crate::repair::file_line::to_file_line;

/// In a question, the placeholder for the line number of [`CandidateEdit::related_offset`].
pub const RELATED_LINE: char = '\u{1}';
/// The length at which [`quote_code`] truncates.
const MAX_QUOTED_CHARS: usize = 40;

/// How often an edit of this form is the repair. The discriminant is the edit's base cost in the
/// ranking, so `High` sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    High = 0,
    Medium = 10,
    Low = 20,
    VeryLow = 30,
    /// Deleting code can make the suite pass by coincidence, and explains the least.
    Deletion = 32,
}

impl Priority {
    /// Returns the lower priority of `self` and `ceiling`.
    pub(super) fn at_most(self, ceiling: Self) -> Self {
        self.max(ceiling)
    }

    /// Returns the higher priority of `self` and `floor`.
    pub(super) fn at_least(self, floor: Self) -> Self {
        self.min(floor)
    }
}

/// A change that an operator proposes. Its offsets are byte offsets in the edited text.
#[derive(Clone, Debug)]
pub struct CandidateEdit {
    pub kind: EditKind,
    pub priority: Priority,
    /// The family of the mistake that it would fix.
    pub family: Family,
    /// The position to report to the learner.
    pub offset: usize,
    /// What the line does and a question about it, to follow "Line 14". It must not reveal the edit.
    pub question: String,
    /// A second position, whose line number replaces [`RELATED_LINE`] in `question`.
    pub related_offset: Option<usize>,
    /// The changes to the text, which are applied together.
    pub text_edits: Vec<TextEdit>,
}

impl CandidateEdit {
    /// The line of `text` that contains `offset`.
    pub fn line_number(&self, text: &str) -> usize {
        LineIndex::new(text).line_number(self.offset)
    }

    /// Returns the complete question, with the line numbers that its offsets have in `text`.
    pub fn format_question(&self, text: &str) -> String {
        let lines = LineIndex::new(text);
        let file_line = |offset| to_file_line(text, lines.line_number(offset)).to_string();
        let related_line = file_line(self.related_offset.unwrap_or(self.offset));
        format!(
            "Line {} {}",
            file_line(self.offset),
            self.question.replace(RELATED_LINE, &related_line)
        )
    }

    /// Whether it adds or corrects an undo that the code evidently needs.
    pub fn is_likely_undo_fix(&self) -> bool {
        self.priority == Priority::High && self.is_undo_fix()
    }

    /// Whether it adds or corrects an undo.
    pub(super) fn is_undo_fix(&self) -> bool {
        matches!(self.family, Family::MissingUndo | Family::BadUndo)
    }
}

/// The fields that several [`CandidateEdit`]s share: all but the priority and the text edits.
pub struct EditTemplate {
    kind: EditKind,
    family: Family,
    offset: usize,
    question: String,
    related_offset: Option<usize>,
}

impl EditTemplate {
    /// Each parameter sets the [`CandidateEdit`] field of the same name.
    pub fn new(kind: EditKind, family: Family, offset: usize, question: impl Into<String>) -> Self {
        Self { kind, family, offset, question: question.into(), related_offset: None }
    }

    /// Sets the position that [`RELATED_LINE`] in the question refers to.
    pub fn with_related_offset(self, offset: usize) -> Self {
        Self { related_offset: Some(offset), ..self }
    }

    /// Returns the candidate that applies all of `text_edits`.
    pub fn to_edit(
        &self,
        priority: Priority,
        text_edits: impl IntoIterator<Item = TextEdit>,
    ) -> CandidateEdit {
        CandidateEdit {
            kind: self.kind,
            priority,
            family: self.family,
            offset: self.offset,
            question: self.question.clone(),
            related_offset: self.related_offset,
            text_edits: text_edits.into_iter().collect(),
        }
    }
}

/// Formats `code` for a question: on one line, truncated, and in backticks.
pub fn quote_code(code: &str) -> String {
    let line = code.split_whitespace().collect::<Vec<_>>().join(" ");
    format!("`{}`", kata_core::text::clip(line.trim_end_matches(';'), MAX_QUOTED_CHARS))
}
