//! A candidate fix for a compile error, and the helpers that build its edits from token indices.

use std::ops::Range;

use kata_source::text_edit::TextEdit;
use kata_source::tokens::TokenizedCode;

/// The edits that are applied together.
pub type EditSet = Vec<TextEdit>;

/// One attempt at fixing an error. It may be wrong: the compiler and the suite decide.
#[derive(Clone, Debug)]
pub struct CandidateFix {
    /// Equal for the candidates that fix different occurrences of an error in the same way.
    pub strategy: String,
    pub edits: EditSet,
}

/// Replaces the tokens in the index range `tokens` with `text`.
pub fn replace_tokens(
    code: &TokenizedCode,
    tokens: Range<usize>,
    text: impl Into<String>,
) -> TextEdit {
    TextEdit::replace(code.byte_range(tokens), text)
}

/// Replaces the token at `index` with `text`.
pub fn replace_token(code: &TokenizedCode, index: usize, text: impl Into<String>) -> TextEdit {
    replace_tokens(code, index..index + 1, text)
}

/// Inserts `text` directly before the token at `index`.
pub fn insert_before(code: &TokenizedCode, index: usize, text: impl Into<String>) -> TextEdit {
    replace_tokens(code, index..index, text)
}

/// Inserts `text` directly after the token that precedes `index`, ahead of any whitespace.
pub fn insert_after_previous(
    code: &TokenizedCode,
    index: usize,
    text: impl Into<String>,
) -> TextEdit {
    TextEdit::insert(code.byte_range(index.saturating_sub(1)..index).end, text)
}
