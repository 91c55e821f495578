//! What wrong counts suggest.

use kata_judge::{Assumption, Cue, Evidence, Family, Suspect, Symptom};

use super::sign;

/// Adds a sign for each way in which `found` relates to the right count.
pub fn with_signs(symptom: Symptom, n: usize, found: u64, expected: u64) -> Symptom {
    let orders: u64 = (1..=n as u64).product();
    let is_multiple = expected > 0 && found > expected && found.is_multiple_of(expected);
    symptom
        .sign_if(found == 0, sign::ZERO)
        .sign_if(found == 1, sign::JUST_ONE)
        .sign_if(found.abs_diff(expected) == 1, sign::OFF_BY_ONE)
        .sign_if(found == 2 * expected || found == expected / 2, sign::FACTOR_OF_TWO)
        .sign_if(is_multiple, sign::MULTIPLE)
        .sign_if(n > 3 && found == expected * orders, sign::EVERY_ORDER)
}

pub fn suspects(evidence: &Evidence) -> Vec<Suspect> {
    let rate = |input_trait| evidence.failure_rate(input_trait);
    let (too_few, too_many) = (evidence.all(sign::TOO_FEW), evidence.all(sign::TOO_MANY));
    let is_count =
        too_few || too_many || evidence.any(sign::TOO_FEW) && evidence.any(sign::TOO_MANY);
    let (one_fails, impossible_fail) = (rate(sign::ONE) > 0.0, rate(sign::IMPOSSIBLE) > 0.0);
    let only_large = is_count && evidence.right_on_small_inputs();
    let only_odd = is_count && evidence.fails_only_on(sign::ODD) && rate(sign::POSSIBLE) > 0.0;
    let always_zero = evidence.all(sign::ZERO) && one_fails && rate(sign::POSSIBLE) == 1.0;
    let always_wrong = one_fails && impossible_fail && too_many;
    let slow_on_a_probe = evidence.first(sign::TIMEOUT) && evidence.passed() >= 4;
    let has_short_range = evidence.shows(Cue::StartsAtOne) || evidence.shows(Cue::StopsShort);
    Suspect::those_with(&[
        (slow_on_a_probe, SEARCHES_TOO_MUCH),
        (only_large, TOO_NARROW),
        (only_large, CHECK_TOO_WEAK),
        (evidence.any(sign::EVERY_ORDER), QUEENS_IN_ANY_ORDER),
        (only_odd, MIDDLE_COLUMN),
        (is_count && evidence.fails_only_on(sign::ONE), SMALL_BOARDS_SPECIAL),
        (
            is_count && evidence.fails_only_on(sign::IMPOSSIBLE) && evidence.all(sign::JUST_ONE),
            SMALL_BOARDS_SPECIAL,
        ),
        (evidence.all(sign::OFF_BY_ONE) && always_wrong, TOTAL_BUILT_WRONGLY),
        (evidence.all(sign::FACTOR_OF_TWO) && !evidence.all(sign::ZERO), MIDDLE_COLUMN),
        (evidence.all(sign::MULTIPLE), COUNTED_TWICE),
        (always_zero && evidence.shows(Cue::DropsAResult), COUNT_DROPPED),
        (always_zero && has_short_range, WRONG_SQUARES),
        (always_zero, NEVER_COUNTED),
        (always_zero, ATTACKS_HERSELF),
        (too_few && evidence.all(sign::JUST_ONE), STOPS_AT_THE_FIRST),
        (too_many && evidence.shows(Cue::RunsThroughN), WRONG_SQUARES),
        (always_wrong, COUNTS_UNFINISHED_BOARDS),
        (too_few && one_fails, WRONG_SQUARES),
        (too_few && evidence.shows(Cue::Lopsided), LINE_STAYS_TAKEN),
        (too_few && evidence.shows(Cue::LeavesItsLoop), STOPS_AT_THE_FIRST),
        (too_few, CHECK_TOO_STRICT),
        (too_few, LINE_STAYS_TAKEN),
        (too_few, WRONG_SQUARES),
        (is_count, CHECK_TOO_WEAK),
        (is_count, FREES_ANOTHER_QUEENS_LINE),
        (is_count, COUNTS_UNFINISHED_BOARDS),
    ])
}

pub const ASSUMPTIONS: &[Assumption] = &[
    Assumption::in_question(NEVER_COUNTED, Cue::Recurses),
    Assumption::in_what(COUNT_DROPPED, Cue::Recurses),
    Assumption::in_what(STOPS_AT_THE_FIRST, Cue::Loops),
    Assumption::in_what(STOPS_AT_THE_FIRST, Cue::ExitsEarly),
    Assumption::in_question(LINE_STAYS_TAKEN, Cue::Recurses),
    Assumption::in_what(FREES_ANOTHER_QUEENS_LINE, Cue::Undoes),
];

const SEARCHES_TOO_MUCH: Suspect = Suspect {
    id: "searches-too-much",
    family: Family::NoPruning,
    what: "the counts are right for tiny boards, but the search grows far too fast",
    question: "Does each row get one queen, and is she checked before you go deeper?",
};
const TOO_NARROW: Suspect = Suspect {
    id: "too-narrow",
    family: Family::RustPitfall,
    what: "a counter, a mask or an array is too small for this board, since smaller boards pass",
    question: "An 11 by 11 board has 21 diagonals each way, and thousands of solutions. Do they fit?",
};
const QUEENS_IN_ANY_ORDER: Suspect = Suspect {
    id: "queens-in-any-order",
    family: Family::WrongChoices,
    what: "each board is counted once for every order in which its queens can be placed",
    question: "Which row does the next queen go in, and is there any choice about that?",
};
const MIDDLE_COLUMN: Suspect = Suspect {
    id: "mirror-miscounted",
    family: Family::WrongChoices,
    what: "the columns of the top row are not each counted once",
    question: "If you search half of them and double the count, what becomes of the middle one?",
};
const SMALL_BOARDS_SPECIAL: Suspect = Suspect {
    id: "small-boards-special",
    family: Family::WrongBaseCase,
    what: "the smallest boards get a wrong answer of their own, since all others pass",
    question: "Does the search need a special case for small `n` at all?",
};
const TOTAL_BUILT_WRONGLY: Suspect = Suspect {
    id: "total-built-wrongly",
    family: Family::OutputFormat,
    what: "every count is one too high",
    question: "What does the total start at?",
};
const COUNTED_TWICE: Suspect = Suspect {
    id: "counted-twice",
    family: Family::Duplicates,
    what: "each board is counted several times, since every count is a multiple of the right one",
    question: "Is the search started more than once, or the base case inside a loop?",
};
const NEVER_COUNTED: Suspect = Suspect {
    id: "never-counted",
    family: Family::WrongBaseCase,
    what: "no full board is ever counted",
    question: "Can the base case be reached, and does its 1 get into the number that you return?",
};
const COUNT_DROPPED: Suspect = Suspect {
    id: "count-dropped",
    family: Family::WrongExit,
    what: "the number that the recursive call returns is thrown away",
    question: "How does a 1 from the bottom row get back to the top?",
};
const ATTACKS_HERSELF: Suspect = Suspect {
    id: "attacks-herself",
    family: Family::WrongCheck,
    what: "the check refuses every square, even on an empty board",
    question: "Is the queen placed before she is checked, or compared with rows that have none yet?",
};
const STOPS_AT_THE_FIRST: Suspect = Suspect {
    id: "leaves-the-loop-early",
    family: Family::WrongExit,
    what: "the loop over a row's columns is left before all have been tried",
    question: "After an attacked square, or a branch that is done, does the next column get its turn?",
};
const COUNTS_UNFINISHED_BOARDS: Suspect = Suspect {
    id: "counts-unfinished-boards",
    family: Family::WrongBaseCase,
    what: "boards are counted that do not have all their queens",
    question: "How many queens stand on the board each time that your count goes up?",
};
const WRONG_SQUARES: Suspect = Suspect {
    id: "wrong-squares",
    family: Family::WrongChoices,
    what: "the squares that are tried are not exactly those of the board",
    question: "Does every row try every column from 0 to `n - 1`, and no other?",
};
const LINE_STAYS_TAKEN: Suspect = Suspect {
    id: "line-stays-taken",
    family: Family::MissingUndo,
    what: "a column or diagonal stays taken after its queen has left",
    question: "Does each mark set before the recursive call get cleared after it?",
};
const CHECK_TOO_STRICT: Suspect = Suspect {
    id: "check-too-strict",
    family: Family::WrongCheck,
    what: "the safety check refuses squares that no queen attacks",
    question: "Can two different diagonals get the same number, or the same flag?",
};
const CHECK_TOO_WEAK: Suspect = Suspect {
    id: "attack-not-seen",
    family: Family::WrongCheck,
    what: "the safety check does not match the lines along which queens attack",
    question: "Does it cover the column and both diagonals, all the way up to the top row?",
};
const FREES_ANOTHER_QUEENS_LINE: Suspect = Suspect {
    id: "frees-another-queens-line",
    family: Family::BadUndo,
    what: "the undo frees a line that another queen still holds",
    question: "Does it remove exactly what was added, and only when it was added?",
};
