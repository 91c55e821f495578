//! Compares a solution's wrong answers with those of the catalogued mistakes.

use kata_core::CueRequirement;

use super::candidate::Candidate;
use super::evidence::Evidence;
use crate::sign::Sign;
use crate::text::{digest, hash_text};
use kata_core::{Certainty, Cue};

/// The character of a sketch for a probe that passed.
const PASSED_SYMBOL: char = '.';
/// The characters of a sketch for probes that failed, indexed by the hash of the answer.
const FAILED_SYMBOLS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// An entry of `mistakes.toml`, as the answer key records it.
pub struct KnownMistake {
    /// The cause to report.
    pub candidate: Candidate,
    /// The mistake is never reported for code that violates one of these.
    pub needs: Vec<CueRequirement>,
    /// How the mistake fails the kata's cases.
    pub signature: FailureSignature,
}

/// How a solution fails, in a form that is small enough for the answer key.
pub struct FailureSignature {
    /// The index of the first case that fails.
    pub first_failure: usize,
    /// Whether the first failure exceeded a limit, which is too unspecific for an exact match.
    pub is_runaway: bool,
    /// A hash of every wrong answer and its case index.
    pub digest: String,
    /// One character per probe: a dot if it passed, and otherwise a hash of the answer.
    pub sketch: String,
}

impl FailureSignature {
    /// Summarizes the failures of one suite run.
    pub fn from_evidence(evidence: &Evidence) -> Self {
        let (mut failures, mut sketch) = (String::new(), String::new());
        for (index, observation) in evidence.observations.iter().enumerate() {
            // Hashing the index keeps two constant answers from colliding on every probe.
            let answer_hash = (observation.flaw.as_ref())
                .map(|flaw| hash_text(&format!("{index} {}", flaw.fingerprint)));
            failures.extend(answer_hash.map(|hash| format!("{index}:{hash} ")));
            if observation.stage.is_probe() {
                sketch.push(answer_hash.map_or(PASSED_SYMBOL, |hash| {
                    FAILED_SYMBOLS[(hash % FAILED_SYMBOLS.len() as u64) as usize].into()
                }));
            }
        }
        Self {
            first_failure: evidence.passed(),
            is_runaway: evidence.first(Sign::Runaway),
            digest: digest(&failures),
            sketch,
        }
    }

    /// Of the probes that `self` or `other` fails, the fraction on which both give the same answer.
    /// `evidence` is the run behind `self`. Almost any mistake can return an empty list, so probes
    /// on which both do are ignored.
    fn compute_similarity(&self, other: &Self, evidence: &Evidence) -> f64 {
        let probes =
            evidence.observations.iter().filter(|observation| observation.stage.is_probe());
        let (mut equal_count, mut informative_count) = (0_u32, 0);
        for (probe, (symbol, other_symbol)) in
            probes.zip(self.sketch.chars().zip(other.sketch.chars()))
        {
            let is_specific = probe.flaw.is_some() && !probe.has_sign(Sign::Empty.name());
            equal_count += u32::from(symbol == other_symbol && is_specific);
            informative_count += u32::from(symbol != other_symbol || is_specific);
        }
        f64::from(equal_count) / f64::from(informative_count.max(1))
    }

    /// Whether every probe passes, and a later case exceeds a limit.
    fn is_only_too_slow(&self) -> bool {
        self.is_runaway && self.first_failure >= self.sketch.len()
    }
}

/// Splits `mistakes` into those whose `needs` the code meets, and those whose `needs` cannot be
/// confirmed because the code was not parsed. The rest are dropped. If the code was parsed, mistakes
/// with `needs` come first, since they are more specific.
pub fn partition_by_needs<'a>(
    evidence: &Evidence,
    mistakes: &'a [KnownMistake],
) -> (Vec<&'a KnownMistake>, Vec<&'a KnownMistake>) {
    let is_allowed =
        |mistake: &&KnownMistake| mistake.needs.iter().all(|&need| evidence.allows(need));
    let is_unconfirmed = |need: &CueRequirement| matches!(need, &CueRequirement::Present(cue) if !evidence.shows(cue));
    let mut allowed: Vec<_> = mistakes.iter().filter(is_allowed).collect();
    allowed.sort_by_key(|mistake| evidence.has_cues() && mistake.needs.is_empty());
    allowed.into_iter().partition(|mistake| !mistake.needs.iter().any(is_unconfirmed))
}

/// The `mistakes` that give the same answers as `signature`. If it is only too slow, these are the
/// mistakes that are only too slow as well, ordered by the distance between the first failures.
pub fn find_matches(signature: &FailureSignature, mistakes: &[&KnownMistake]) -> Vec<Candidate> {
    if signature.is_only_too_slow() {
        let mut slow = mistakes.to_vec();
        slow.retain(|mistake| mistake.signature.is_only_too_slow());
        slow.sort_by_key(|mistake| {
            mistake.signature.first_failure.abs_diff(signature.first_failure)
        });
        return slow.into_iter().map(|mistake| mistake.candidate.clone()).collect();
    }
    mistakes
        .iter()
        .filter(|mistake| !signature.is_runaway && mistake.signature.digest == signature.digest)
        .map(|mistake| mistake.candidate.clone().with_certainty(Certainty::Exact))
        .collect()
}

/// The `mistakes` whose similarity to `signature` is at least `threshold`, most similar first.
pub fn find_similar(
    signature: &FailureSignature,
    evidence: &Evidence,
    mistakes: &[&KnownMistake],
    threshold: f64,
) -> Vec<Candidate> {
    // An infinite loop has the same signature as a catalogued infinite recursion.
    if signature.is_runaway
        && !evidence.first(Sign::StackOverflow)
        && evidence.shows(Cue::LoopsOpenly)
    {
        return Vec::new();
    }
    let mut similar: Vec<(f64, &Candidate)> = mistakes
        .iter()
        .map(|mistake| {
            (signature.compute_similarity(&mistake.signature, evidence), &mistake.candidate)
        })
        .filter(|&(similarity, _)| similarity >= threshold)
        .collect();
    similar.sort_by(|left, right| right.0.total_cmp(&left.0));
    similar.into_iter().map(|(_, candidate)| candidate.clone()).collect()
}
