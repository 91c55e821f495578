//! Declares what the text of a [`Suspect`] assumes about the learner's code.

use crate::{Cue, Suspect};

/// A cue that the `what` or the `question` of a [`Suspect`] takes for granted: a text that mentions
/// "the recursive call" assumes [`Cue::Recurses`].
///
/// For code without the cue, the judge replaces that text with the general one of the suspect's
/// family. A suspect is identified by its `id`.
#[derive(Clone, Copy, Debug)]
pub struct Assumption {
    pub(super) suspect_id: &'static str,
    pub(super) field: TextField,
    pub(super) cue: Cue,
}

/// One of the two texts of a cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TextField {
    What,
    Question,
}

impl Assumption {
    /// Declares that `suspect.what` describes only code with `cue`.
    pub const fn in_what(suspect: Suspect, cue: Cue) -> Self {
        Self { suspect_id: suspect.id, field: TextField::What, cue }
    }

    /// Declares that `suspect.question` applies only to code with `cue`.
    pub const fn in_question(suspect: Suspect, cue: Cue) -> Self {
        Self { suspect_id: suspect.id, field: TextField::Question, cue }
    }
}
