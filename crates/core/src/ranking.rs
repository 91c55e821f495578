//! Ranks causes by their evidence.

use crate::Cause;

const MAX_CAUSES: usize = 3;

/// What supports a cause, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EvidenceLevel {
    /// A known mistake gives the same answers, and a further analysis agrees.
    Confirmed,
    /// An edit of this kind makes every case pass.
    Repair,
    /// A known mistake gives the same answers.
    SameAnswers,
    /// It was observed in an instrumented run of the solution.
    Observed,
    /// The answers or the code suggest it.
    Suggested,
}

/// The best three of `candidates`, by evidence level and then in the order given.
///
/// A family appears once, unless several of its known mistakes give the same answers.
pub fn rank_causes(mut candidates: Vec<(EvidenceLevel, Cause)>) -> Vec<Cause> {
    candidates.sort_by_key(|(level, _)| *level);
    let (mut best_per_family, mut ties) = (Vec::<(EvidenceLevel, Cause)>::new(), Vec::new());
    for (level, cause) in candidates {
        match best_per_family.iter().find(|(_, best)| best.family == cause.family) {
            None => best_per_family.push((level, cause)),
            Some((best_level, _))
                if *best_level == level && level <= EvidenceLevel::SameAnswers =>
            {
                ties.push((level, cause));
            }
            Some(_) => {}
        }
    }
    best_per_family.into_iter().chain(ties).map(|(_, cause)| cause).take(MAX_CAUSES).collect()
}
