//! The events that a search for a repair reports while it runs.

use std::fmt;

use super::location::Location;
use super::search::SearchProgress;

/// An intermediate result. `Display` gives the text for a progress line.
#[derive(Clone, Debug)]
pub enum ProgressEvent {
    /// More candidate edits have been tried.
    EditsTried(SearchProgress),
    /// The first suspect line is known. The final result may have a better one.
    FirstLocation(Location),
}

impl fmt::Display for ProgressEvent {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::EditsTried(SearchProgress { tried_count, scheduled_count }) => {
                write!(formatter, "trying small changes: {tried_count} of {scheduled_count} ...")
            }
            Self::FirstLocation(Location { basis, question, .. }) => {
                write!(formatter, "a first lead, by {}:\n{question}", basis.description())
            }
        }
    }
}
