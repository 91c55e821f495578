//! Heuristics that apply to every kata.

use super::assumption::Assumption;
use super::evidence::Evidence;
use crate::sign::{InputTrait, Sign};
use crate::{Cue, Family, Suspect};

/// A cause that is unrelated to the search. It is reported alone, and regardless of the cues.
pub fn find_cause_outside_search(evidence: &Evidence) -> Option<Suspect> {
    let heuristics = [
        (evidence.passes_in_isolation && evidence.shows(Cue::Remembers), MEMO_OUTLIVES_ITS_CALL),
        (evidence.passes_in_isolation, LEFTOVER_STATE),
        (evidence.first(Sign::Unfinished), UNFINISHED),
        (evidence.first(Sign::Exited), ENDS_THE_PROCESS),
        (evidence.first(Sign::Stalled), WAITS_FOR_EVER),
        (!evidence.right_on_small_inputs() && evidence.shows(Cue::ReadsStdin), READS_STDIN),
    ];
    Suspect::those_with(&heuristics).first().copied()
}

/// Suspects that a cue in the code points to, given how the cases fail.
pub fn suggest_from_cues(evidence: &Evidence) -> Vec<Suspect> {
    let is_wrong_on_probes = !evidence.right_on_small_inputs() && !evidence.first(Sign::Runaway);
    let is_wrong_on_large_inputs = evidence.fails_only_on_size()
        && !evidence.first(Sign::Runaway)
        && !evidence.first(Sign::RoundCount);
    // A probe is too small to exhaust a step budget.
    let has_step_budget = evidence.right_on_small_inputs() && evidence.shows(Cue::LimitsItsEffort);
    let is_incomplete = has_step_budget || evidence.shows(Cue::RollsDice);
    // An infinite recursion would overflow the stack before the timeout.
    let has_infinite_loop = is_non_terminating(evidence) && !evidence.first(Sign::StackOverflow);
    Suspect::those_with(&[
        (has_infinite_loop && evidence.shows(Cue::StuckLoop), STUCK_LOOP),
        (has_infinite_loop && evidence.shows(Cue::LoopsOpenly), LOOP_NEVER_LEFT),
        (evidence.all(Sign::GaveUp) && is_incomplete, GIVES_UP),
        (is_wrong_on_large_inputs && evidence.shows(Cue::Narrows), TYPE_TOO_NARROW),
        (is_wrong_on_large_inputs && evidence.shows(Cue::Bitmask), TYPE_TOO_NARROW),
        (is_wrong_on_large_inputs && evidence.shows(Cue::HasALimit), LIMIT_TOO_LOW),
        (is_wrong_on_probes && evidence.shows(Cue::Lopsided), CHANGE_NOT_UNDONE),
        (is_wrong_on_probes && evidence.shows(Cue::UndoesAmiss), UNDO_DIFFERS),
    ])
}

/// Suspects that the signs and input traits point to.
pub fn suggest_from_signs(evidence: &Evidence) -> Vec<Suspect> {
    let (never_terminates, overflows_stack) =
        (is_non_terminating(evidence), evidence.first(Sign::StackOverflow));
    Suspect::those_with(&[
        (overflows_stack, ENDLESS_RECURSION),
        (evidence.first(Sign::Runaway) && !never_terminates, TOO_SLOW),
        (never_terminates, ENDLESS_LOOP),
        (never_terminates && evidence.shows(Cue::Recurses), BASE_CASE_NEVER_MET),
        (needs_sorted_input(evidence), ASSUMES_SORTED),
        (evidence.any(Sign::InputChanged), INPUT_LEFT_CHANGED),
    ])
}

/// The suspect for code that has no loop, iterator or recursion, such as a table of answers.
pub fn suggest_missing_search(evidence: &Evidence) -> Vec<Suspect> {
    Suspect::those_with(&[(!evidence.shows(Cue::Searches), NO_SEARCH)])
}

/// Whether the code exceeds a limit on an input that is too small for any search to be slow.
fn is_non_terminating(evidence: &Evidence) -> bool {
    evidence.first(Sign::Runaway)
        && !evidence.right_on_small_inputs()
        && !evidence.was_slowing_down()
}

/// Whether only unsorted inputs fail. The probes cover every order, so a probe must be among them.
pub fn needs_sorted_input(evidence: &Evidence) -> bool {
    evidence.depends_on(InputTrait::Unsorted) && !evidence.right_on_small_inputs()
}

/// The cues that the texts of this module's suspects assume.
pub const ASSUMPTIONS: &[Assumption] = &[
    Assumption::in_what(ENDLESS_RECURSION, Cue::Recurses),
    Assumption::in_question(ENDLESS_RECURSION, Cue::Recurses),
    Assumption::in_what(BASE_CASE_NEVER_MET, Cue::Recurses),
    Assumption::in_what(CHANGE_NOT_UNDONE, Cue::Recurses),
    Assumption::in_question(CHANGE_NOT_UNDONE, Cue::Recurses),
];

const LEFTOVER_STATE: Suspect = Suspect {
    id: "state-left-between-calls",
    family: Family::MissingUndo,
    what: "something is left over from an earlier call",
    question: "Is there a `static` or a thread-local that is not reset when a call begins?",
};
const UNFINISHED: Suspect = Suspect {
    id: "unfinished",
    family: Family::RustPitfall,
    what: "a `todo!()` is still there, and it panics when it is reached",
    question: "What should the function do at that point?",
};
const ENDS_THE_PROCESS: Suspect = Suspect {
    id: "ends-the-process",
    family: Family::WrongExit,
    what: "the code calls `process::exit` or `abort`, which ends the whole program",
    question: "How can the answer travel back through `return` instead?",
};
const WAITS_FOR_EVER: Suspect = Suspect {
    id: "waits-for-ever",
    family: Family::NoProgress,
    what: "the code waits for something that never comes",
    question: "Is a lock taken twice, or a channel read while one of its senders is still alive?",
};
const READS_STDIN: Suspect = Suspect {
    id: "reads-stdin",
    family: Family::RustPitfall,
    what: "the code reads standard input, which is empty here",
    question: "The input arrives in the function's arguments. Can you use those?",
};
const ENDLESS_RECURSION: Suspect = Suspect {
    id: "endless-recursion",
    family: Family::NoProgress,
    what: "a recursive call gets a problem no smaller than its caller's",
    question: "Which argument moves towards the base case, and does it on every path?",
};
const ENDLESS_LOOP: Suspect = Suspect {
    id: "never-ends",
    family: Family::NoProgress,
    what: "a loop or a recursion never ends, since this input is tiny",
    question: "What changes on each round, and does it bring the end nearer?",
};
const BASE_CASE_NEVER_MET: Suspect = Suspect {
    id: "base-case-never-met",
    family: Family::WrongBaseCase,
    what: "the search can step over its base case",
    question: "What stops a branch that can no longer succeed?",
};
const GIVES_UP: Suspect = Suspect {
    id: "gives-up-completeness",
    family: Family::WrongExit,
    what: "the search is not complete: it stops after some number of steps or tries, with choices still untried",
    question: "When it stops, has it shown that there is nothing more to find, or only not found it yet?",
};
const TOO_SLOW: Suspect = Suspect {
    id: "too-slow",
    family: Family::NoPruning,
    what: "the answers are right on small inputs, but the search is far too large on this one",
    question: "How early can you tell that a branch is hopeless?",
};
pub const ASSUMES_SORTED: Suspect = Suspect {
    id: "assumes-sorted",
    family: Family::WrongChoices,
    what: "the code relies on an order that the input does not have, since every sorted input passes",
    question: "Which `break` or comparison needs the items sorted, and who sorts them?",
};
const INPUT_LEFT_CHANGED: Suspect = Suspect {
    id: "input-left-changed",
    family: Family::MissingUndo,
    what: "a change to the input is not taken back",
    question: "Does every way out of the function, early returns too, restore what it changed?",
};
const CHANGE_NOT_UNDONE: Suspect = Suspect {
    id: "change-not-undone",
    family: Family::MissingUndo,
    what: "something that the calls share is changed, and never changed back",
    question: "List what you change before the recursive call. Where is each one undone?",
};
pub const TYPE_TOO_NARROW: Suspect = Suspect {
    id: "type-too-narrow",
    family: Family::RustPitfall,
    what: "a number does not fit its type, and `as` or a wrapping operation hides that",
    question: "How large can it get at the end of the domain, and how many bits does that take?",
};
const UNDO_DIFFERS: Suspect = Suspect {
    id: "undo-differs-from-the-choice",
    family: Family::BadUndo,
    what: "the undo uses another index or value than the choice did",
    question: "Put each choice beside its undo. Do the two name just the same thing?",
};
const LIMIT_TOO_LOW: Suspect = Suspect {
    id: "limit-too-low",
    family: Family::WrongCheck,
    what: "a number that the code takes to be out of reach is reached, since small inputs pass",
    question: "Which constant stands for \"never\" or \"no more\", and how far does this input go?",
};
const MEMO_OUTLIVES_ITS_CALL: Suspect = Suspect {
    id: "memo-outlives-its-call",
    family: Family::RustPitfall,
    what: "what was worked out for an earlier input is looked up for this one",
    question: "A `static` or a thread-local lives as long as the program. How long should the memo?",
};
const STUCK_LOOP: Suspect = Suspect {
    id: "stuck-loop",
    family: Family::NoProgress,
    what: "a `while` loop can go round without a change to what its condition tests",
    question: "What moves that loop on, and does every way through its body pass there?",
};
const LOOP_NEVER_LEFT: Suspect = Suspect {
    id: "loop-never-left",
    family: Family::NoProgress,
    what: "a `while` or a `loop` is never left, since this input is tiny",
    question: "What changes on each round, and does it bring the end nearer?",
};
const NO_SEARCH: Suspect = Suspect {
    id: "no-search",
    family: Family::WrongChoices,
    what: "the code tries no choices, so it can give only the answers that are written into it",
    question: "What is the first choice that you would make by hand, and what are its options?",
};
