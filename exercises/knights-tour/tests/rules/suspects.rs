//! What wrong tours suggest.

use kata_judge::{Evidence, Family, Suspect};

use super::sign;

pub fn suspects(evidence: &Evidence) -> Vec<Suspect> {
    Suspect::those_with(&[
        (evidence.first(sign::WRONG_START), START_NOT_FIRST),
        (evidence.first(sign::OUTSIDE), SIDES_SWAPPED),
        (evidence.first(sign::UNFINISHED_TOUR), SUCCESS_TOO_EARLY),
        (evidence.any(sign::REVISIT), SQUARE_LISTED_TWICE),
        (evidence.first(sign::JUMP), WRONG_MOVES),
        (evidence.first(sign::GAVE_UP), GIVES_UP_EARLY),
        (evidence.first(sign::GAVE_UP), SQUARE_STAYS_VISITED),
        (evidence.first(sign::GAVE_UP), WRONG_MOVES),
    ])
}

const START_NOT_FIRST: Suspect = Suspect {
    id: "start-not-first",
    family: Family::OutputFormat,
    what: "the start is left out, or the list is backwards or emptied again",
    question: "When does the start join the list, and does an undo run after a success?",
};
const SIDES_SWAPPED: Suspect = Suspect {
    id: "sides-swapped",
    family: Family::WrongCheck,
    what: "rows and columns are mixed up, or a move is not checked against the edge",
    question: "Which side limits the row, and which the column?",
};
const SUCCESS_TOO_EARLY: Suspect = Suspect {
    id: "success-too-early",
    family: Family::WrongBaseCase,
    what: "a tour is returned before it holds every square",
    question: "How long is a full tour, and what do you return when no move is left?",
};
const SQUARE_LISTED_TWICE: Suspect = Suspect {
    id: "square-listed-twice",
    family: Family::MissingUndo,
    what: "a square stays on the path after its branch has failed, or is never marked",
    question: "Do the path and the marks always hold the same squares, the start too?",
};
const WRONG_MOVES: Suspect = Suspect {
    id: "wrong-moves",
    family: Family::WrongChoices,
    what: "the moves tried are not the eight of a knight",
    question: "Is each of (±1, ±2) and (±2, ±1) in your list exactly once?",
};
const GIVES_UP_EARLY: Suspect = Suspect {
    id: "gives-up-early",
    family: Family::WrongExit,
    what: "the best-looking move is the only one tried, or a success is not passed up",
    question: "What is left to try when the first move leads to a dead end?",
};
const SQUARE_STAYS_VISITED: Suspect = Suspect {
    id: "square-stays-visited",
    family: Family::MissingUndo,
    what: "a square stays marked after its branch has failed",
    question: "What frees it for another route?",
};
