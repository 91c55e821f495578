//! The input of a repair search.

use std::time::Duration;

use crate::repair::ranking::RankingSignals;

/// A file to repair, with the evidence and the budget for the search.
pub struct RepairRequest<'a> {
    /// The source text of the failing file.
    pub text: &'a str,
    /// The names of the functions that the suite calls, whose signatures must not change.
    pub entry_points: Vec<String>,
    /// The source texts of correct solutions, from which code may be transplanted.
    pub approaches: Vec<String>,
    pub signals: RankingSignals,
    pub budget: SearchBudget,
}

/// The limit at which a search stops without a repair.
#[derive(Clone, Copy, Debug)]
pub enum SearchBudget {
    /// Evaluate this many of the best-ranked single edits, and no combinations.
    SingleEdits(usize),
    /// Evaluate single and combined edits until this much CPU time is used.
    CpuTime(Duration),
}
