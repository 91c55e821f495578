//! The output of a repair search.

use super::patch::Patch;

/// How many candidates a search has evaluated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SearchProgress {
    pub tried_count: usize,
    /// The number of candidates in all the batches that have started.
    pub scheduled_count: usize,
}

/// What a search has found so far.
#[derive(Clone, Default)]
pub struct SearchResult {
    /// A patch that passes the suite, and from which no edit can be removed.
    pub repair: Option<Patch>,
    /// The best patch that improves the file without repairing it.
    pub partial: Option<PartialRepair>,
    /// The start offset of a function, loop or branch without which the scorer's cases pass.
    pub faulty_block_offset: Option<usize>,
    pub progress: SearchProgress,
    /// Whether the search stopped because its CPU time was used up.
    pub is_budget_exhausted: bool,
}

/// A patch that improves the file, but does not make it pass.
#[derive(Clone)]
pub struct PartialRepair {
    pub patch: Patch,
    /// The patched file's distance divided by the original file's.
    pub remaining_distance_ratio: f64,
}
