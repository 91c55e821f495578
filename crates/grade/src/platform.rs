//! The learning platforms whose downloads and gradebooks the grader reads.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The platform that a bulk download comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Platform {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
    Gradescope,
}

impl Platform {
    /// Whether the ids in its download can be in any export. Moodle's and Brightspace's are internal,
    /// so the same number elsewhere is someone else's.
    pub(crate) fn has_public_ids(self) -> bool {
        !matches!(self, Self::Moodle | Self::Brightspace)
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}
