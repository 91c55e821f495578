//! The causes that diagnostic heuristics suggest.

use crate::{Cause, Certainty, Family};

/// A cause that a heuristic suggests, as constant data.
#[derive(Clone, Copy, Debug)]
pub struct Suspect {
    /// A stable name in kebab case.
    pub id: &'static str,
    /// The kind of mistake.
    pub family: Family,
    /// What goes wrong, as a clause in lower case with no full stop.
    pub what: &'static str,
    /// A question that leads to the fix without giving it.
    pub question: &'static str,
}

impl Suspect {
    /// The suspects in `candidates` whose condition is true, in order.
    pub fn those_with(candidates: &[(bool, Self)]) -> Vec<Self> {
        candidates.iter().filter(|(holds, _)| *holds).map(|&(_, suspect)| suspect).collect()
    }
}

impl From<Suspect> for Cause {
    fn from(Suspect { id, family, what, question }: Suspect) -> Self {
        Self {
            id: id.into(),
            family,
            certainty: Certainty::Likely,
            what: what.into(),
            question: question.into(),
        }
    }
}
