//! Reranks the causes that the judge suggests by the evidence from the analysis.

use kata_core::{Cause, Certainty, EvidenceLevel, Family, rank_causes};

/// The results of the analysis stages that bear on the cause of a failure.
#[derive(Default)]
pub struct AnalysisEvidence {
    /// From the undo check.
    pub leak_cause: Option<Cause>,
    /// Whether the leaking call reported a dead end, so that no early exit on success explains it.
    pub is_leak_at_dead_end: bool,
    /// Whether the code has an undo that does not mirror its choice. At run time it looks missing.
    pub has_mismatched_undo: bool,
    /// From the comparison of work counts with the teaching solution's.
    pub slowness_cause: Option<Cause>,
    /// From an edit that makes every case pass.
    pub repair_cause: Option<Cause>,
}

/// Merges the judge's `suggested` causes with those from `evidence`, the most likely first.
pub fn rerank_causes(suggested: Vec<Cause>, evidence: AnalysisEvidence) -> Vec<Cause> {
    let AnalysisEvidence {
        leak_cause,
        is_leak_at_dead_end,
        has_mismatched_undo,
        slowness_cause,
        repair_cause,
    } = evidence;
    let observed_family = repair_cause.as_ref().or(leak_cause.as_ref()).map(|cause| cause.family);
    let is_undo = |family| matches!(family, Family::MissingUndo | Family::BadUndo);
    let is_slow = suggested.first().is_some_and(|cause| cause.family == Family::NoPruning);
    let mut candidates = Vec::new();
    for (index, cause) in suggested.into_iter().enumerate() {
        let is_exact = cause.certainty == Certainty::Exact;
        let level = match cause.family {
            family if is_exact && observed_family == Some(family) => EvidenceLevel::Confirmed,
            // The edit that fixes a Rust pitfall can be of any family.
            Family::RustPitfall if index == 0 => EvidenceLevel::Repair,
            Family::BadUndo if has_mismatched_undo && observed_family.is_some_and(is_undo) => {
                EvidenceLevel::Repair
            }
            family if is_exact && !(is_undo(family) && leak_cause.is_some()) => {
                EvidenceLevel::SameAnswers
            }
            // A search that returns too early at an answer also skips its undo.
            Family::WrongExit if index == 0 && !is_leak_at_dead_end => EvidenceLevel::Observed,
            // Only a measurement distinguishes the catalogued mistakes that time out.
            Family::NoPruning if is_slow && slowness_cause.is_none() => EvidenceLevel::SameAnswers,
            _ => EvidenceLevel::Suggested,
        };
        // Other mistakes can give the same answers, so an exact match needs confirmation.
        let certainty =
            if level == EvidenceLevel::Confirmed { Certainty::Exact } else { Certainty::Likely };
        candidates.push((level, Cause { certainty, ..cause }));
    }
    // At the depth `Check`, `repair_cause` may be one of the suggested causes.
    let repair_cause = repair_cause.filter(|cause| {
        !(candidates.iter())
            .any(|(level, other)| other.id == cause.id && *level <= EvidenceLevel::Repair)
    });
    candidates.extend(repair_cause.map(|cause| (EvidenceLevel::Repair, cause)));
    let observed_causes = leak_cause.into_iter().chain(slowness_cause);
    candidates.extend(observed_causes.map(|cause| (EvidenceLevel::Observed, cause)));
    rank_causes(candidates)
}

#[cfg(test)]
mod tests {
    use Certainty::{Exact, Likely};
    use Family::{
        BadUndo, MissingUndo, NoPruning, WrongBaseCase, WrongCheck, WrongChoices, WrongExit,
    };

    use super::*;

    fn rerank(
        suggested: &[(Family, Certainty)],
        evidence: AnalysisEvidence,
    ) -> Vec<(Family, Certainty)> {
        let to_cause = |&(family, certainty)| Cause { certainty, ..Cause::from(family) };
        let causes = rerank_causes(suggested.iter().map(to_cause).collect(), evidence);
        causes.iter().map(|cause| (cause.family, cause.certainty)).collect()
    }

    fn with_leak(family: Family) -> AnalysisEvidence {
        AnalysisEvidence { leak_cause: Some(family.into()), ..AnalysisEvidence::default() }
    }

    fn with_repair(family: Family) -> AnalysisEvidence {
        AnalysisEvidence { repair_cause: Some(family.into()), ..AnalysisEvidence::default() }
    }

    #[test]
    fn state_leak_outranks_suggestions() {
        let suggested = [(WrongCheck, Likely), (MissingUndo, Likely), (WrongChoices, Likely)];
        let expected = [suggested[1], suggested[0], suggested[2]];
        assert_eq!(rerank(&suggested, with_leak(MissingUndo)), expected);
        assert_eq!(rerank(&[], with_leak(MissingUndo)), [(MissingUndo, Likely)]);
    }

    #[test]
    fn leading_early_exit_outranks_a_leak_except_at_a_dead_end() {
        let (exit, undo) = ((WrongExit, Likely), (MissingUndo, Likely));
        assert_eq!(rerank(&[exit, undo], with_leak(MissingUndo)), [exit, undo]);
        assert_eq!(rerank(&[undo, exit], with_leak(MissingUndo)), [undo, exit]);
        let at_dead_end = AnalysisEvidence { is_leak_at_dead_end: true, ..with_leak(MissingUndo) };
        assert_eq!(rerank(&[exit], at_dead_end), [undo, exit]);
    }

    #[test]
    fn exact_match_requires_confirming_evidence() {
        let matches = [(WrongChoices, Exact), (WrongBaseCase, Exact)];
        assert_eq!(
            rerank(&matches, with_repair(WrongBaseCase)),
            [matches[1], (WrongChoices, Likely)]
        );
        assert_eq!(rerank(&matches[..1], AnalysisEvidence::default()), [(WrongChoices, Likely)]);
        assert_eq!(rerank(&[(MissingUndo, Exact)], with_leak(MissingUndo)), [(MissingUndo, Exact)]);
        assert_eq!(
            rerank(&[(MissingUndo, Exact)], with_leak(BadUndo)),
            [(BadUndo, Likely), (MissingUndo, Likely)]
        );
    }

    #[test]
    fn mismatched_undo_outranks_a_leak() {
        let undo = (BadUndo, Likely);
        let add_mismatch = |evidence| AnalysisEvidence { has_mismatched_undo: true, ..evidence };
        assert_eq!(rerank(&[undo], add_mismatch(with_leak(MissingUndo)))[0], undo);
        assert_eq!(rerank(&[undo], add_mismatch(with_repair(BadUndo))), [undo]);
    }

    #[test]
    fn measured_cause_replaces_the_suggested_causes_of_a_timeout() {
        let suggested = [(NoPruning, Likely); 2];
        assert_eq!(rerank(&suggested, AnalysisEvidence::default()), suggested);
        let evidence = AnalysisEvidence {
            slowness_cause: Some(NoPruning.into()),
            ..AnalysisEvidence::default()
        };
        assert_eq!(rerank(&suggested, evidence), suggested[..1]);
    }
}
