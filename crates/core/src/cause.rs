//! The inferred cause of a failure.

use crate::Family;

/// An inference about why a solution fails.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
pub struct Cause {
    /// The id of a catalogued mistake or of a rule.
    pub id: String,
    /// The kind of mistake.
    pub family: Family,
    /// How strong the evidence is.
    pub certainty: Certainty,
    /// What goes wrong, as a clause in lower case with no full stop.
    pub what: String,
    /// A question that leads to the fix without giving it.
    pub question: String,
}

/// How strongly the evidence supports a [`Cause`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "protocol", serde(rename_all = "kebab-case"))]
pub enum Certainty {
    /// The answers equal those of a catalogued mistake on every probe.
    Exact,
    /// The symptoms suggest it.
    Likely,
}

/// The generic cause of `family`, worded to fit code of any structure.
impl From<Family> for Cause {
    fn from(family: Family) -> Self {
        let (what, question) = match family {
            Family::MissingUndo => (
                "a change is still in place when the next choice is tried",
                "For each change that a choice makes, where is it taken back?",
            ),
            Family::BadUndo => (
                "what is taken back is not what the choice changed",
                "Print your state before a choice and after taking it back. Are the two the same?",
            ),
            Family::WrongCheck => (
                "a check accepts or refuses the wrong choices",
                "Walk this input through your checks. Which is the first to decide wrongly?",
            ),
            Family::WrongChoices => (
                "the choices that are tried are not exactly those that are open",
                "After one choice, which are still open, and are those the ones that come next?",
            ),
            Family::WrongBaseCase => (
                "the code is wrong about where an answer begins or when it is finished",
                "What exactly is true of a finished answer, and does your code ask that?",
            ),
            Family::Duplicates => (
                "equal choices are skipped too seldom or too often",
                "Which two choices amount to the same thing, and is just one of them tried?",
            ),
            Family::WrongExit => (
                "some choices are not followed to their end, or what they find is lost",
                "When one choice is done with, what becomes of its result, and what comes next?",
            ),
            Family::OutputFormat => (
                "the answer is found, and then written down wrongly",
                "Print what you have found just before you build the result. Do the two agree?",
            ),
            Family::NoProgress => (
                "the code goes round without getting nearer to its end",
                "What changes on each round, and does it on every path?",
            ),
            Family::NoPruning => (
                "the answers are right on small inputs, but the work grows far too fast",
                "Which work is done twice, and which could be seen to be hopeless sooner?",
            ),
            Family::RustPitfall => (
                "Rust does something other than what the code seems to say",
                "Where does a number not fit its type, or a change go into a copy?",
            ),
        };
        let (id, certainty) = (family.name().into(), Certainty::Likely);
        Self { id, family, certainty, what: what.into(), question: question.into() }
    }
}
