//! Builds [`Evidence`] for the tests of heuristics.

use std::time::Duration;

use super::evidence::{DEFAULT_CUES, Evidence, Observation};
use crate::symptom::Flaw;
use crate::{Cue, Stage, Suspect, Symptom};

/// A run of small cases of increasing size. Each of `cases` lists its signs, separated by spaces,
/// and an empty one passes.
pub fn build_evidence(cases: &[&'static str]) -> Evidence {
    let to_observation = |(size, signs): (usize, &&'static str)| {
        let symptom = Symptom { signs: signs.split_whitespace().collect(), ..Symptom::new("", "") };
        Observation {
            stage: Stage::Small,
            size,
            traits: Vec::new(),
            elapsed: Duration::ZERO,
            flaw: (!signs.is_empty()).then(|| Flaw { symptom, fingerprint: signs.to_string() }),
        }
    };
    let observations = cases.iter().enumerate().map(to_observation).collect();
    Evidence { observations, passes_in_isolation: false, cues: Some(DEFAULT_CUES.to_vec()) }
}

/// `evidence` for a typical recursive search that also has `cues`.
pub fn with_extra_cues(evidence: Evidence, cues: &[Cue]) -> Evidence {
    with_cues(evidence, &[DEFAULT_CUES, cues].concat())
}

/// `evidence` for code that has exactly `cues`.
pub fn with_cues(evidence: Evidence, cues: &[Cue]) -> Evidence {
    Evidence { cues: Some(cues.to_vec()), ..evidence }
}

/// A run of two inputs of equal size, of which the one with `input_trait` fails with `signs`.
pub fn fail_on_trait(input_trait: &'static str, signs: &'static str) -> Evidence {
    let mut evidence = build_evidence(&["", signs]);
    evidence.observations[0].size = 1;
    evidence.observations[1].traits.push(input_trait);
    evidence
}

/// A run in which the probe passes, and a speed case fails with `signs`.
pub fn fail_on_large_input(signs: &'static str) -> Evidence {
    let mut evidence = build_evidence(&["", signs]);
    evidence.observations[1].stage = Stage::Speed;
    evidence
}

/// The ids of `suspects`, separated by spaces.
pub fn join_ids(suspects: Vec<Suspect>) -> String {
    suspects.iter().map(|suspect| suspect.id).collect::<Vec<_>>().join(" ")
}
