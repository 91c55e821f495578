//! The parts of a test case that do not depend on its kata's types.

/// An input in its three representations.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
pub struct Input {
    /// As a user types it.
    pub written: String,
    /// As a message names it.
    pub label: String,
    /// As the worker receives it.
    pub json: String,
}

/// The part of a suite that a case belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "protocol", serde(rename_all = "kebab-case"))]
pub enum Stage {
    /// Shown in the statement.
    Examples,
    /// Small enough for almost any wrong solution to finish at once; exhaustive where possible.
    Small,
    /// The boundaries of the domain.
    Edges,
    /// Out of reach for a search that does not prune.
    Speed,
}

impl Stage {
    /// Whether the stage's cases are probes: they still run after a failure, as evidence of its cause.
    pub fn is_probe(self) -> bool {
        self <= Self::Small
    }
}
