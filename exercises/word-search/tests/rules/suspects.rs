//! What wrong answers suggest. The signs come from `explain.rs`.

use kata_judge::{Assumption, Cue, Evidence, Family, Suspect};

use super::Input;
use super::sign;

pub fn traits((rows, word): &Input) -> Vec<&'static str> {
    let (height, width, letters) = (rows.len(), rows[0].len(), rows.concat());
    let is_plain = |letter: char| matches!(letter, 'a'..='i');
    let all = [
        (height != width, sign::NOT_SQUARE),
        (height == 1 || width == 1, sign::ONE_LINE),
        (height * width == 1, sign::ONE_CELL),
        (word.len() == 1, sign::ONE_LETTER),
        (word.len() == 1 && letters.contains(word), sign::FOUND_AT_ONCE),
        (word.len() >= height * width, sign::FILLS_THE_GRID),
        (!letters.chars().chain(word.chars()).all(is_plain), sign::RARE_LETTERS),
    ];
    all.into_iter().filter_map(|(holds, name)| holds.then_some(name)).collect()
}

pub fn suspects(evidence: &Evidence) -> Vec<Suspect> {
    let only_on = |input_trait| evidence.fails_only_on(input_trait);
    // A check that is wrong in one way may invent some words and miss others.
    let explains = |kind: &str, sign: &str| {
        evidence.share(kind) > 0.3 && evidence.share(sign) >= 0.97 * evidence.share(kind)
    };
    let (invents, misses) =
        (|sign| explains(sign::INVENTED, sign), |sign| explains(sign::MISSED, sign));
    let (any_invented, any_missed) = (evidence.any(sign::INVENTED), evidence.any(sign::MISSED));
    let at_once = evidence.failure_rate(sign::FOUND_AT_ONCE);
    let lacks_a_way =
        [sign::NEEDS_UP, sign::NEEDS_DOWN, sign::NEEDS_LEFT, sign::NEEDS_RIGHT, sign::NEEDS_TURN];
    let one_start =
        [sign::NOT_FIRST_START, sign::NOT_LAST_START].into_iter().any(misses) && at_once == 0.0;
    let steps_onto_an_edge = misses(sign::NEEDS_NEAR_EDGE) && !misses(sign::STARTS_AT_NEAR_EDGE)
        || misses(sign::NEEDS_FAR_EDGE) && !misses(sign::STARTS_AT_FAR_EDGE);
    let special_case =
        only_on(sign::ONE_CELL) || only_on(sign::ONE_LETTER) || only_on(sign::FILLS_THE_GRID);
    let panics = evidence.first(sign::PANIC);
    Suspect::those_with(&[
        (evidence.share(sign::WRONG_LETTER) > 0.1, RESTORES_SOMETHING_ELSE),
        (evidence.share(sign::INPUT_CHANGED) > 0.5 && !only_on(sign::RARE_LETTERS), MARK_LEFT),
        (only_on(sign::RARE_LETTERS) && !panics, LETTERS_CONFUSED),
        (special_case && !panics, SPECIAL_CASE),
        (only_on(sign::NOT_SQUARE) && !evidence.all(sign::WRAP) && !panics, SIDES_CONFUSED),
        (invents(sign::REUSE) && any_missed, CELL_STAYS_VISITED),
        (invents(sign::REUSE), CELL_USED_TWICE),
        (invents(sign::REUSE), FREES_A_CELL_IN_USE),
        (invents(sign::DIAGONAL) || invents(sign::WRAP) || invents(sign::JUMP), WRONG_STEPS),
        (invents(sign::BUT_LAST), SUCCEEDS_TOO_EARLY),
        (invents(sign::BUT_FIRST), FIRST_LETTER_UNCHECKED),
        (misses(sign::ENDS_BOXED_IN), SUCCEEDS_TOO_LATE),
        (any_missed && evidence.shows(Cue::DropsAResult), SUCCESS_LOST),
        (at_once == 1.0 && !any_invented, NEVER_SUCCEEDS),
        (at_once == 1.0 && !any_invented, SUCCESS_LOST),
        (one_start, ONE_START_DECIDES),
        (misses(sign::HAS_RIVAL) && evidence.shows(Cue::LeavesItsLoop), ONE_STEP_DECIDES),
        (misses(sign::HAS_RIVAL), CELL_STAYS_VISITED),
        (misses(sign::HAS_RIVAL), ONE_STEP_DECIDES),
        (misses(sign::HAS_RIVAL), DEAD_END_REMEMBERED),
        (lacks_a_way.into_iter().any(misses), WRONG_STEPS),
        (at_once > 0.0 && misses(sign::NOT_LAST_CELL) && !any_invented, ONE_START_DECIDES),
        (steps_onto_an_edge, EDGE_REFUSED),
        (at_once > 0.0 && !any_invented, STARTS_SKIPPED),
        (any_missed && any_invented, WRONG_STEPS),
        (any_missed && any_invented, CELL_STAYS_VISITED),
        (any_missed, SUCCESS_LOST),
        (any_missed, EDGE_REFUSED),
        (any_missed, WRONG_STEPS),
        (any_invented, LETTERS_CONFUSED),
        (any_invented, SUCCEEDS_TOO_EARLY),
    ])
}

pub const ASSUMPTIONS: &[Assumption] = &[
    Assumption::in_question(FREES_A_CELL_IN_USE, Cue::Recurses),
    Assumption::in_question(FREES_A_CELL_IN_USE, Cue::Undoes),
    Assumption::in_question(SUCCEEDS_TOO_EARLY, Cue::Recurses),
    Assumption::in_question(SUCCEEDS_TOO_LATE, Cue::Recurses),
    Assumption::in_question(STARTS_SKIPPED, Cue::Loops),
];

const RESTORES_SOMETHING_ELSE: Suspect = Suspect {
    id: "restores-something-else",
    family: Family::BadUndo,
    what: "the undo writes another letter than the cell had, or writes to another cell",
    question: "Which letter goes back, and are the indices those that you marked?",
};
const MARK_LEFT: Suspect = Suspect {
    id: "mark-left",
    family: Family::MissingUndo,
    what: "a mark stays in the grid",
    question: "Does every way out of the function, early returns too, put the letter back?",
};
const LETTERS_CONFUSED: Suspect = Suspect {
    id: "letters-confused",
    family: Family::WrongCheck,
    what: "a cell is taken for a letter that it does not hold, or a letter for a mark",
    question: "Is every letter compared exactly, and is your mark something that no word can hold?",
};
const SPECIAL_CASE: Suspect = Suspect {
    id: "special-case",
    family: Family::WrongBaseCase,
    what: "the search ends wrongly when the word is one letter long or takes up the whole grid",
    question: "Follow this input by hand. Which `return` does it reach, and has every letter been matched?",
};
const SIDES_CONFUSED: Suspect = Suspect {
    id: "sides-confused",
    family: Family::WrongCheck,
    what: "the height is used for the width or the other way round, since square grids pass",
    question: "Which length bounds a row index, and which a column index?",
};
const CELL_USED_TWICE: Suspect = Suspect {
    id: "cell-used-twice",
    family: Family::WrongCheck,
    what: "a path may step on one of its own cells",
    question: "Is every cell of the path marked, the first too, and does each step look at the mark?",
};
const FREES_A_CELL_IN_USE: Suspect = Suspect {
    id: "frees-a-cell-in-use",
    family: Family::BadUndo,
    what: "a cell is freed while the path still stands on it",
    question: "Does the undo come after all four steps, and only in the call that made the mark?",
};
const WRONG_STEPS: Suspect = Suspect {
    id: "wrong-steps",
    family: Family::WrongChoices,
    what: "the steps that are tried are not exactly up, down, left and right",
    question: "List the cells that you try from the marked ones. Which is missing, or too many?",
};
const SUCCEEDS_TOO_EARLY: Suspect = Suspect {
    id: "succeeds-too-early",
    family: Family::WrongBaseCase,
    what: "success is reported before the last letter has been matched",
    question: "When your base case fires, how many letters have been compared?",
};
const FIRST_LETTER_UNCHECKED: Suspect = Suspect {
    id: "first-letter-unchecked",
    family: Family::WrongCheck,
    what: "the starting cell is not compared with the first letter",
    question: "Who checks a cell's letter, the caller or the call? Is it the same for the first cell?",
};
const SUCCEEDS_TOO_LATE: Suspect = Suspect {
    id: "succeeds-too-late",
    family: Family::WrongBaseCase,
    what: "success is noticed only one step after the last letter, and there may be no such step",
    question: "If the last letter has no free neighbour, which call returns `true`?",
};
const NEVER_SUCCEEDS: Suspect = Suspect {
    id: "never-succeeds",
    family: Family::WrongBaseCase,
    what: "the end of the word is not recognised as a success",
    question: "Follow a word of one letter by hand. Which line should return `true`?",
};
const SUCCESS_LOST: Suspect = Suspect {
    id: "success-lost",
    family: Family::WrongExit,
    what: "a success is dropped or overwritten on its way to the top",
    question: "If one direction returns `true` and the next `false`, what do you return?",
};
const ONE_START_DECIDES: Suspect = Suspect {
    id: "one-start-decides",
    family: Family::WrongExit,
    what: "one starting cell decides the answer for all",
    question: "If a start fails, is the next one tried? If it succeeds, can a later one overrule it?",
};
const CELL_STAYS_VISITED: Suspect = Suspect {
    id: "cell-stays-visited",
    family: Family::MissingUndo,
    what: "a cell stays visited, or on the path, after the search has backed out of it",
    question: "After a dead end, what frees its cells for the next path?",
};
const ONE_STEP_DECIDES: Suspect = Suspect {
    id: "one-step-decides",
    family: Family::WrongExit,
    what: "the first neighbour with the right letter decides the answer",
    question: "When that neighbour leads nowhere, are the others still tried?",
};
const DEAD_END_REMEMBERED: Suspect = Suspect {
    id: "dead-end-remembered",
    family: Family::WrongCheck,
    what: "a cell that failed once is refused for good",
    question: "Could it have failed only because of the cells that the earlier path had used?",
};
const STARTS_SKIPPED: Suspect = Suspect {
    id: "starts-skipped",
    family: Family::WrongChoices,
    what: "some cells are never tried as the start",
    question: "Do your loops reach the first and the last row and column?",
};
const EDGE_REFUSED: Suspect = Suspect {
    id: "edge-refused",
    family: Family::WrongCheck,
    what: "the bounds check refuses cells that are inside the grid",
    question: "Does it let index 0 through, and index `len() - 1`?",
};
