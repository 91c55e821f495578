//! A lesson and its presentation as message blocks.

use kata_core::Block;
use serde::{Deserialize, Serialize};

use super::ErrorContext;

/// The explanation of a compile error, with an example of the fix.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// The anchor of its section in `docs/rust.md`.
    pub id: String,
    /// The explanation, which introduces `example`.
    pub text: String,
    /// Code that works in a recursive search; may be empty.
    pub example: String,
    /// A warning against a misleading suggestion from the compiler.
    pub caution: Option<String>,
}

impl Lesson {
    /// A lesson without a caution.
    pub fn new(id: &str, text: impl Into<String>, example: impl Into<String>) -> Self {
        Self { id: id.to_owned(), text: text.into(), example: example.into(), caution: None }
    }

    /// Sets `caution` if the error in `context` mentions `suggestion`.
    pub(super) fn with_caution(
        self,
        context: &ErrorContext,
        suggestion: &str,
        caution: impl Into<String>,
    ) -> Self {
        Self {
            caution: context.error.mentions(suggestion).then(|| caution.into()).or(self.caution),
            ..self
        }
    }

    /// The path and anchor of the lesson's section in the book.
    pub fn documentation_link(&self) -> String {
        format!("docs/rust.md#{}", self.id)
    }

    /// The text, example and caution as blocks of a message.
    pub fn to_blocks(&self) -> Vec<Block> {
        let example = Block::Picture { caption: String::new(), drawing: self.example.clone() };
        let example = (!self.example.is_empty()).then_some(example);
        let caution = self.caution.clone().map(Block::Prose);
        [Block::Prose(self.text.clone())].into_iter().chain(example).chain(caution).collect()
    }
}

/// Joins `items` as an English list: `a`, `a and b`, `a, b and c`.
pub fn join_with_and(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
