//! The description of a wrong answer.

use std::fmt;

use kata_core::RichText;

/// What is wrong with an answer, in the problem's own terms. It states facts, never a guess.
///
/// It displays as `text` followed by `details`, which together should fit a dozen lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symptom {
    /// The opening prose, for the learner. Messages wrap it to their width.
    pub text: String,
    /// The drawings and paragraphs below `text`.
    pub details: RichText,
    /// For the diagnosis: short tags such as `"same-column"`, which [`crate::Evidence`] looks up.
    pub signs: Vec<&'static str>,
}

impl Symptom {
    /// A symptom with one `sign` and the prose `text`.
    pub fn new(sign: &'static str, text: impl Into<String>) -> Self {
        Self { text: text.into(), details: RichText::default(), signs: vec![sign] }
    }

    /// Adds `sign` if `condition` is true.
    #[must_use]
    pub fn sign_if(mut self, condition: bool, sign: &'static str) -> Self {
        if condition {
            self.signs.push(sign);
        }
        self
    }

    /// Appends a drawing, which is never wrapped.
    #[must_use]
    pub fn drawing(self, drawing: &str) -> Self {
        Self { details: self.details.with_drawing(drawing), ..self }
    }

    /// Appends a paragraph of prose, below any drawing.
    #[must_use]
    pub fn paragraph(self, prose: &str) -> Self {
        Self { details: self.details.with_prose(prose), ..self }
    }

    /// A symptom with one `sign`, whose whole description is `details`.
    pub(crate) fn from_details(sign: &'static str, details: RichText) -> Self {
        Self { details, ..Self::new(sign, "") }
    }

    pub(crate) fn to_rich_text(&self) -> RichText {
        RichText::from_prose(&self.text).concat(&self.details)
    }
}

impl fmt::Display for Symptom {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_rich_text().fmt(formatter)
    }
}

/// Why one call failed.
pub struct Flaw {
    pub symptom: Symptom,
    /// Equal for two solutions that fail a case in the same way. See [`crate::Rules::fingerprint`].
    pub fingerprint: String,
}
