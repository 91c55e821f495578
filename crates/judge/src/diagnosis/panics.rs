//! Heuristics for each kind of panic.

use super::assumption::Assumption;
use super::evidence::Evidence;
use crate::sign::Sign;
use crate::{Cue, Family, Suspect};

/// The suspects for the panic of the first failure, if it is one.
pub fn suggest(evidence: &Evidence) -> Vec<Suspect> {
    Suspect::those_with(&[
        (evidence.first(Sign::Underflow), UNDERFLOW),
        (evidence.first(Sign::Overflow), OVERFLOW),
        (evidence.first(Sign::CharBoundary), BYTE_SLICING),
        (evidence.first(Sign::OutOfBounds), OUT_OF_BOUNDS),
        (evidence.first(Sign::OutOfBounds), RUNS_PAST_THE_END),
        (evidence.first(Sign::OutOfBounds), RANGE_TOO_LONG),
        (evidence.first(Sign::Unwrap), UNWRAP),
        (evidence.first(Sign::DivideByZero), DIVIDE_BY_ZERO),
    ])
}

/// The cues that the texts of this module's suspects assume.
pub const ASSUMPTIONS: &[Assumption] = &[
    Assumption::in_what(RUNS_PAST_THE_END, Cue::Recurses),
    Assumption::in_question(RUNS_PAST_THE_END, Cue::Recurses),
];

const UNDERFLOW: Suspect = Suspect {
    id: "unsigned-underflow",
    family: Family::RustPitfall,
    what: "a subtraction goes below zero, which `usize` and `u32` cannot hold",
    question: "Can you compare before you subtract, or use `checked_sub` or a signed type?",
};
const OVERFLOW: Suspect = Suspect {
    id: "integer-overflow",
    family: Family::RustPitfall,
    what: "a number outgrows its type",
    question: "How large can it get at the end of the domain, and how many bits does that take?",
};
const BYTE_SLICING: Suspect = Suspect {
    id: "bytes-for-chars",
    family: Family::RustPitfall,
    what: "a string is cut by bytes, and a `char` can take up to four of them",
    question: "`len` and `text[a..b]` count bytes. Would `chars` or `char_indices` serve?",
};
const OUT_OF_BOUNDS: Suspect = Suspect {
    id: "index-out-of-bounds",
    family: Family::RustPitfall,
    what: "an index lies outside its collection, whose last place is `len() - 1`",
    question: "What are the smallest and the largest index that reach that line?",
};
const RUNS_PAST_THE_END: Suspect = Suspect {
    id: "runs-past-the-end",
    family: Family::WrongBaseCase,
    what: "the recursion goes on after the last choice",
    question: "Does the base case come before the indexing, and does it return?",
};
const RANGE_TOO_LONG: Suspect = Suspect {
    id: "range-too-long",
    family: Family::WrongChoices,
    what: "a loop or a step goes one too far",
    question: "Should that range be `..` or `..=`?",
};
const UNWRAP: Suspect = Suspect {
    id: "unwrap-on-nothing",
    family: Family::RustPitfall,
    what: "`unwrap` meets a `None` or an `Err`",
    question: "What should happen when there is nothing there?",
};
const DIVIDE_BY_ZERO: Suspect = Suspect {
    id: "divide-by-zero",
    family: Family::RustPitfall,
    what: "a divisor is zero",
    question: "Which length or value is zero for this input?",
};
