//! The suspects of the list heuristics. Each is described by its `what`.

use crate::diagnosis::assumption::Assumption;
use crate::{Cue, Family, Suspect};

/// The cues that the texts of this module's suspects assume.
pub const ASSUMPTIONS: &[Assumption] = &[
    Assumption::in_question(PATH_ONLY_GROWS, Cue::Recurses),
    Assumption::in_question(RIGHT_COUNT_WITH_REPEATS, Cue::Recurses),
    Assumption::in_question(CHOICE_STAYS_TAKEN, Cue::Recurses),
    Assumption::in_question(UNDO_TAKES_THE_WRONG_THING, Cue::Undoes),
    Assumption::in_question(REORDERINGS, Cue::Recurses),
    Assumption::in_question(CHOICES_SKIPPED, Cue::Loops),
    Assumption::in_question(WRONG_NEXT_STEP, Cue::Recurses),
    Assumption::in_question(NOTHING_RECORDED, Cue::Recurses),
    Assumption::in_question(RECORDED_AT_THE_WRONG_TIME, Cue::Recurses),
    Assumption::in_question(REACHED_TWICE, Cue::Recurses),
    Assumption::in_question(EQUAL_CHOICES_BOTH_TRIED, Cue::Recurses),
    Assumption::in_question(STOPS_AT_THE_FIRST, Cue::Recurses),
    Assumption::in_question(STOPS_AT_THE_FIRST, Cue::Loops),
];

pub const PATH_ONLY_GROWS: Suspect = Suspect {
    id: "path-only-grows",
    family: Family::MissingUndo,
    what: "the path only grows, since each answer begins with the whole of the one before",
    question: "After the recursive call, what takes the choice off again?",
};
pub const PATH_KEEPS_TOO_MUCH: Suspect = Suspect {
    id: "path-keeps-too-much",
    family: Family::MissingUndo,
    what: "a choice stays on the path, since the count is right but the answers are too long",
    question: "Is every push followed by its own pop, on every way out?",
};
pub const RIGHT_COUNT_WITH_REPEATS: Suspect = Suspect {
    id: "right-count-with-repeats",
    family: Family::MissingUndo,
    what: "a change is not taken back, since the count is right but some answers repeat",
    question: "Is everything after the recursive call exactly as it was before the choice?",
};
pub const CHOICE_STAYS_TAKEN: Suspect = Suspect {
    id: "choice-stays-taken",
    family: Family::MissingUndo,
    what: "a choice stays marked as taken after its branch is done",
    question: "Does each change before the recursive call have its mirror image after it?",
};
pub const UNDO_TAKES_THE_WRONG_THING: Suspect = Suspect {
    id: "undo-takes-the-wrong-thing",
    family: Family::BadUndo,
    what: "the undo takes back the wrong thing, or too much, or comes at the wrong time",
    question: "Print your state before the choice and after the undo. Are the two the same?",
};
pub const VALUE_AS_MARKER: Suspect = Suspect {
    id: "value-as-marker",
    family: Family::WrongCheck,
    what: "zero or a negative number is taken to mean \"no item\"",
    question: "Any number can be an item. What else could tell you that a place is empty?",
};
pub const CHECK_TOO_STRICT: Suspect = Suspect {
    id: "check-too-strict",
    family: Family::WrongCheck,
    what: "a check turns away choices that are allowed",
    question: "Walk the missing answer through your check. Which step is refused?",
};
pub const CHECK_TOO_LAX: Suspect = Suspect {
    id: "check-too-lax",
    family: Family::WrongCheck,
    what: "a check lets through a choice that is not allowed",
    question: "Walk the wrong answer through your check. Which step should be refused?",
};
pub const REORDERINGS: Suspect = Suspect {
    id: "reorderings",
    family: Family::WrongChoices,
    what: "the search goes back to earlier choices, so it builds one answer in several orders",
    question: "Where should the next level start, so that choices come in one order only?",
};
pub const CHOICES_SKIPPED: Suspect = Suspect {
    id: "choices-skipped",
    family: Family::WrongChoices,
    what: "some choices are never tried",
    question: "Which choices build the missing answer, and do your loops reach each of them?",
};
pub const WRONG_NEXT_STEP: Suspect = Suspect {
    id: "wrong-next-step",
    family: Family::WrongChoices,
    what: "a loop or the next level starts or ends in the wrong place",
    question: "After one choice, which are still open, and are those what the next call tries?",
};
pub const NOTHING_RECORDED: Suspect = Suspect {
    id: "nothing-recorded",
    family: Family::WrongBaseCase,
    what: "an answer is never recorded",
    question: "Can the base case be reached, and does it add to the list that you return?",
};
pub const RECORDED_AT_THE_WRONG_TIME: Suspect = Suspect {
    id: "recorded-at-the-wrong-time",
    family: Family::WrongBaseCase,
    what: "a path is recorded although it is not a finished answer",
    question: "What exactly is true of a finished answer, and does your base case ask that?",
};
pub const RECORDED_TWICE: Suspect = Suspect {
    id: "recorded-twice",
    family: Family::WrongBaseCase,
    what: "an answer is recorded in more than one place",
    question: "Where do you add to the results, and does the search return once it has?",
};
pub const STOPS_TOO_SHALLOW: Suspect = Suspect {
    id: "stops-too-shallow",
    family: Family::WrongBaseCase,
    what: "the search stops before it has built the longest answers",
    question: "How long can an answer be, and does anything return before that depth?",
};
pub const SMALLEST_INPUT_MISHANDLED: Suspect = Suspect {
    id: "smallest-input-mishandled",
    family: Family::WrongBaseCase,
    what: "the smallest input is treated as a special case, and wrongly, since larger ones pass",
    question: "What would your search give for it without the special case?",
};
pub const ONE_END_LOST: Suspect = Suspect {
    id: "one-end-lost",
    family: Family::WrongBaseCase,
    what: "the first or the last answer is not recorded, since just one is always missing",
    question: "Is there a record before the first step, and one after the last?",
};
pub const REACHED_TWICE: Suspect = Suspect {
    id: "reached-twice",
    family: Family::Duplicates,
    what: "two branches lead to the same answer",
    question: "Which two choices at one level amount to the same thing?",
};
pub const EQUAL_CHOICES_BOTH_TRIED: Suspect = Suspect {
    id: "equal-choices-both-tried",
    family: Family::Duplicates,
    what: "equal items each get a branch of their own, since inputs without repeats pass",
    question: "When a value has been tried at this level, what skips all its other copies?",
};
pub const EQUAL_CHOICES_SKIPPED_TOO_EAGERLY: Suspect = Suspect {
    id: "equal-choices-skipped-too-eagerly",
    family: Family::Duplicates,
    what: "an item is skipped for having an equal, even where an answer needs it",
    question: "Is the equal item an alternative at this level, or is it already on the path?",
};
pub const DIFFERENT_ANSWERS_MERGED: Suspect = Suspect {
    id: "different-answers-merged",
    family: Family::Duplicates,
    what: "different answers are taken for repeats of each other, and dropped",
    question: "Can two different answers have the same key? Can this search repeat itself at all?",
};
pub const STOPS_AT_THE_FIRST: Suspect = Suspect {
    id: "stops-at-the-first",
    family: Family::WrongExit,
    what: "the search follows its first branch and no other",
    question: "When the recursive call returns, what makes the loop go on to the next choice?",
};
pub const LEAVES_THE_LOOP_EARLY: Suspect = Suspect {
    id: "leaves-the-loop-early",
    family: Family::WrongExit,
    what: "a `return` or a `break` leaves the loop while there are choices still to try",
    question: "At each early exit, are you sure that no later choice can work?",
};
pub const LIST_CAPPED: Suspect = Suspect {
    id: "list-capped",
    family: Family::WrongExit,
    what: "the search stops at a fixed number of answers",
    question: "How many answers can the largest input have?",
};
pub const RECORDS_THE_WRONG_THING: Suspect = Suspect {
    id: "records-the-wrong-thing",
    family: Family::OutputFormat,
    what: "the search finds the right number of answers, but something else is recorded",
    question: "Print the path at the moment when you record. Is that what goes into the list?",
};
pub const RESULTS_GO_INTO_A_COPY: Suspect = Suspect {
    id: "results-go-into-a-copy",
    family: Family::RustPitfall,
    what: "the answers are added to a copy of the list, which is then dropped",
    question: "Does the helper get the list itself, as `&mut`, or a clone of it?",
};
