//! Checks a cause against the cues of the learner's code, so that none contradicts the code.

use kata_core::CueRequirement::Present;

use super::assumption::{Assumption, TextField};
use super::evidence::Evidence;
use crate::sign::Sign;
use kata_core::{Cause, Certainty, Cue, Family, Suspect};

/// A possible cause, with the cues that its texts assume.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// The cause as its author worded it.
    pub cause: Cause,
    /// The cues that `cause.what` assumes.
    pub what_assumes: Vec<Cue>,
    /// The cues that `cause.question` assumes.
    pub question_assumes: Vec<Cue>,
}

impl Candidate {
    /// Combines `suspect` with those of `assumptions` that refer to it.
    pub(super) fn from_suspect(suspect: Suspect, assumptions: &[Assumption]) -> Self {
        let collect_cues = |field| {
            assumptions
                .iter()
                .filter(|assumption| {
                    assumption.suspect_id == suspect.id && assumption.field == field
                })
                .map(|assumption| assumption.cue)
                .collect()
        };
        Self {
            cause: suspect.into(),
            what_assumes: collect_cues(TextField::What),
            question_assumes: collect_cues(TextField::Question),
        }
    }

    pub(super) fn with_certainty(mut self, certainty: Certainty) -> Self {
        self.cause.certainty = certainty;
        self
    }

    /// Whether the code can have any mistake of this cause's family.
    pub(super) fn is_family_possible(&self, evidence: &Evidence) -> bool {
        let required_cue = match self.cause.family {
            // The run itself demonstrates these, whatever the cues are.
            Family::MissingUndo | Family::BadUndo if evidence.any(Sign::InputChanged) => {
                return true;
            }
            Family::RustPitfall if evidence.first(Sign::Panic) => return true,
            // An incorrect undo is not a missing one, unless another choice has no undo at all.
            Family::MissingUndo if evidence.shows(Cue::UndoesAmiss) => Cue::Lopsided,
            Family::MissingUndo => Cue::Mutates,
            Family::BadUndo => Cue::Undoes,
            _ => Cue::Searches,
        };
        allows_all(evidence, &[required_cue])
    }

    /// Whether the code has every cue that `cause.what` assumes.
    pub(super) fn fits_code(&self, evidence: &Evidence) -> bool {
        allows_all(evidence, &self.what_assumes)
    }

    /// The cause to report. It is the family's general cause if `what` does not fit the code, and
    /// has the family's general question if only `question` does not.
    pub(super) fn to_cause(&self, evidence: &Evidence) -> Cause {
        let general = Cause::from(self.cause.family);
        match (self.fits_code(evidence), allows_all(evidence, &self.question_assumes)) {
            (true, true) => self.cause.clone(),
            (true, false) => Cause { question: general.question, ..self.cause.clone() },
            (false, _) => general,
        }
    }
}

fn allows_all(evidence: &Evidence, cues: &[Cue]) -> bool {
    cues.iter().all(|&cue| evidence.allows(Present(cue)))
}
