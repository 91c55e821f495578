//! A suspect line of a solution, and the evidence for it.

use serde::Serialize;

/// No more locations than this are reported for one solution.
pub const MAX_LOCATIONS: usize = 3;

/// A line that the learner should look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The line number in the source text, with modules inlined.
    pub line: usize,
    /// What is known about the line, and a question that does not reveal the fix.
    pub question: String,
    /// The evidence for it.
    pub basis: LocationBasis,
}

/// The kind of evidence for a [`Location`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum LocationBasis {
    /// An edit of the line is part of a repair.
    Repair,
    /// An edit of the line improves the answers, but the suite still fails.
    Partial,
    /// A call returns with the search state changed.
    UndoCheck,
    /// The line panics.
    Panic,
    /// The recorded calls on the failing input.
    Trace,
    /// A rustc warning or error.
    Compiler,
}

impl LocationBasis {
    /// A noun phrase, to follow "This rests on".
    pub fn description(self) -> &'static str {
        match self {
            Self::Repair => "a repair",
            Self::Partial => "a change that helps, but does not cure",
            Self::UndoCheck => "the undo check",
            Self::Panic => "the panic",
            Self::Trace => "a run of your code on that input",
            Self::Compiler => "what the compiler says",
        }
    }
}

/// Keeps the first of `locations` for each line, up to [`MAX_LOCATIONS`].
pub fn deduplicate_locations(locations: impl IntoIterator<Item = Location>) -> Vec<Location> {
    let mut kept: Vec<Location> = Vec::new();
    for location in locations {
        if kept.len() < MAX_LOCATIONS && kept.iter().all(|other| other.line != location.line) {
            kept.push(location);
        }
    }
    kept
}
