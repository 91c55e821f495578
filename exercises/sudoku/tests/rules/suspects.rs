//! What wrong answers suggest.
//!
//! Puzzles with one empty cell test the check and the loops alone. Only those with a choice can take
//! a wrong turn, and so only they test the undo.

use kata_judge::domain::sudoku::{self, Board, make};
use kata_judge::{Assumption, Cue, Evidence, Family, Suspect, Symptom};

use super::sign;

pub fn traits(puzzle: &Board) -> Vec<&'static str> {
    let blanks = sudoku::empty_cells(puzzle).len();
    let lacks = |digit| puzzle.as_flattened().iter().filter(|&&given| given == digit).count() < 9;
    let all = [
        (blanks == 0, sign::FULL),
        (blanks == 1, sign::ONE_EMPTY),
        (blanks > 1, sign::SEVERAL_EMPTY),
        (blanks > 5, sign::MANY_EMPTY),
        (!make::is_forced(puzzle), sign::CHOICE),
        (lacks(1), sign::NEEDS_1),
        (lacks(9), sign::NEEDS_9),
        (puzzle[8].contains(&0), sign::LAST_ROW_OPEN),
    ];
    all.into_iter().filter_map(|(holds, name)| holds.then_some(name)).collect()
}

/// Adds the signs that the learner's message has no need of.
pub fn with_signs(symptom: Symptom, puzzle: &Board, (is_solved, board): &(bool, Board)) -> Symptom {
    let changed = sudoku::differences(puzzle, board);
    let is_given = |&(row, col): &(usize, usize)| puzzle[row][col] != 0;
    let erased = changed.iter().any(|&(row, col)| board[row][col] == 0);
    let completes = |board: Board| sudoku::flaw(puzzle, &board).is_none();
    let recoded = |recode: fn(u8) -> u8| {
        let mut board = *board;
        for (row, col) in sudoku::empty_cells(puzzle) {
            board[row][col] = recode(board[row][col]);
        }
        completes(board)
    };
    let is_miscopied = completes(sudoku::transposed(board))
        || completes(board.map(|row| row.map(|digit| digit.wrapping_add(1))))
        || recoded(|digit| digit.wrapping_add(1))
        || recoded(|digit| digit.wrapping_sub(1))
        || board.as_flattened().iter().any(|&digit| digit > 10);
    symptom
        .sign_if(erased, sign::GIVEN_ERASED)
        .sign_if(*is_solved && changed.is_empty(), sign::UNTOUCHED)
        .sign_if(*is_solved && is_miscopied, sign::MISCOPIED)
        .sign_if(!is_solved && completes(*board), sign::COMPLETED)
        .sign_if(!is_solved && !changed.iter().all(is_given), sign::GUESS_LEFT)
}

pub fn suspects(evidence: &Evidence) -> Vec<Suspect> {
    let [any, first] = [Evidence::any, Evidence::first].map(|has| move |sign| has(evidence, sign));
    let only_on = |input_trait| evidence.fails_only_on(input_trait);
    let one_empty = evidence.failure_rate(sign::ONE_EMPTY);
    let (always, sometimes) = (one_empty == 1.0, one_empty > 0.0 && one_empty < 1.0);
    let too_slow = first(sign::TIMEOUT) && only_on(sign::MANY_EMPTY);
    let refuses_full = evidence.failure_rate(sign::FULL) > 0.0 && first(sign::MISSED);
    let never_filled = always && evidence.share(sign::UNTOUCHED) > 0.9;
    let after_a_wrong_turn = only_on(sign::CHOICE) && !any(sign::CLASH);
    // A weak check spares one kind of unit or most boards. A wrong undo spares neither.
    let clashes_everywhere = [sign::ROW, sign::COLUMN, sign::BOX].into_iter().all(any)
        && one_empty == 0.0
        && evidence.failure_rate(sign::MANY_EMPTY) > 0.6;
    Suspect::those_with(&[
        (too_slow, CHECKS_TOO_LATE),
        (too_slow, MOVES_ON_FROM_A_DEAD_END),
        (evidence.share(sign::MISCOPIED) > 0.6 && !never_filled, MISCOPIED),
        (
            any(sign::NOT_A_DIGIT) || only_on(sign::NEEDS_9) || only_on(sign::NEEDS_1),
            DIGITS_OUT_OF_RANGE,
        ),
        (first(sign::GIVEN_CHANGED), GIVEN_OVERWRITTEN),
        (any(sign::GIVEN_ERASED), GIVEN_ERASED),
        (only_on(sign::FULL), FULL_BOARD_REFUSED),
        (refuses_full && always, NEVER_SUCCEEDS),
        (refuses_full, GIVEN_OVERWRITTEN),
        (any(sign::COMPLETED) && (always || only_on(sign::SEVERAL_EMPTY)), SUCCESS_LOST),
        (never_filled && evidence.shows(Cue::CopiesItsInput), SOLVES_A_COPY),
        (never_filled, CLEARED_AFTER_SUCCESS),
        (never_filled, SOLVES_A_COPY),
        (first(sign::UNFILLED) && sometimes && only_on(sign::LAST_ROW_OPEN), STOPS_BEFORE_THE_END),
        (first(sign::UNFILLED) && sometimes, CELLS_SKIPPED),
        (first(sign::UNFILLED) && one_empty > 0.0, STOPS_BEFORE_THE_END),
        (first(sign::UNFILLED) && one_empty == 0.0, FAILURE_NOT_REPORTED),
        (first(sign::UNFILLED) && one_empty == 0.0, CELLS_SKIPPED),
        (after_a_wrong_turn && evidence.shows(Cue::LeavesItsLoop), FIRST_DIGIT_DECIDES),
        (any(sign::GUESS_LEFT) && only_on(sign::CHOICE), GUESS_LEFT),
        (clashes_everywhere, FREES_ANOTHER_CELLS_DIGIT),
        (any(sign::CLASH), CLASH_NOT_SEEN),
        (any(sign::CLASH), FREES_ANOTHER_CELLS_DIGIT),
        (any(sign::MISSED) && after_a_wrong_turn, DIGIT_STAYS_TAKEN),
        (any(sign::MISSED) && after_a_wrong_turn, FIRST_DIGIT_DECIDES),
        (any(sign::MISSED) && after_a_wrong_turn, UNDOES_SOMETHING_ELSE),
        (any(sign::MISSED), CHECK_TOO_STRICT),
        (any(sign::MISSED) && always, SUCCESS_LOST),
        (any(sign::MISSED), DIGITS_OUT_OF_RANGE),
    ])
}

pub const ASSUMPTIONS: &[Assumption] = &[
    Assumption::in_what(GIVEN_ERASED, Cue::Recurses),
    Assumption::in_what(GIVEN_ERASED, Cue::Undoes),
    Assumption::in_question(FULL_BOARD_REFUSED, Cue::Recurses),
    Assumption::in_question(SUCCESS_LOST, Cue::Recurses),
    Assumption::in_question(SOLVES_A_COPY, Cue::Recurses),
    Assumption::in_question(STOPS_BEFORE_THE_END, Cue::Recurses),
    Assumption::in_question(CELLS_SKIPPED, Cue::Loops),
    Assumption::in_question(FAILURE_NOT_REPORTED, Cue::Recurses),
    Assumption::in_question(GUESS_LEFT, Cue::Recurses),
    Assumption::in_what(FREES_ANOTHER_CELLS_DIGIT, Cue::Undoes),
    Assumption::in_question(DIGIT_STAYS_TAKEN, Cue::Recurses),
    Assumption::in_question(FIRST_DIGIT_DECIDES, Cue::Loops),
    Assumption::in_question(UNDOES_SOMETHING_ELSE, Cue::Recurses),
];

const CHECKS_TOO_LATE: Suspect = Suspect {
    id: "checks-only-full-boards",
    family: Family::NoPruning,
    what: "every cell is filled first, and the board is checked afterwards",
    question: "If the first digit already clashes, how many boards do you still build on it?",
};
const MOVES_ON_FROM_A_DEAD_END: Suspect = Suspect {
    id: "moves-on-from-a-dead-end",
    family: Family::WrongExit,
    what: "the search turns to another cell when no digit works, or goes on after a success",
    question: "If no digit works in one cell, can any other cell save the board?",
};
const MISCOPIED: Suspect = Suspect {
    id: "miscopied",
    family: Family::OutputFormat,
    what: "the digits are written to the board in another code or order than it uses",
    question: "Does `board[row][col]` get a number from 1 to 9, and not an index, a bit or a character?",
};
const DIGITS_OUT_OF_RANGE: Suspect = Suspect {
    id: "digits-out-of-range",
    family: Family::WrongChoices,
    what: "the digits that are tried are not exactly 1 to 9",
    question: "What are the first and the last value of your loop?",
};
const GIVEN_OVERWRITTEN: Suspect = Suspect {
    id: "given-overwritten",
    family: Family::WrongChoices,
    what: "a cell that holds a given is treated as one to fill",
    question: "What should the search do when it comes to a cell that is not 0?",
};
const GIVEN_ERASED: Suspect = Suspect {
    id: "given-erased",
    family: Family::BadUndo,
    what: "the undo clears a cell that this call did not fill",
    question: "Does it clear the very cell that was written, and only if it was written?",
};
const FULL_BOARD_REFUSED: Suspect = Suspect {
    id: "full-board-refused",
    family: Family::WrongBaseCase,
    what: "success is only noticed after a digit has been placed",
    question: "What should the very first call return if no cell is empty?",
};
const NEVER_SUCCEEDS: Suspect = Suspect {
    id: "never-succeeds",
    family: Family::WrongBaseCase,
    what: "a full board is not recognised as a success",
    question: "What does your function return when no empty cell is left?",
};
const SUCCESS_LOST: Suspect = Suspect {
    id: "success-lost",
    family: Family::WrongExit,
    what: "a success deep in the search does not reach the top",
    question: "What does each caller do with the value that the recursive call returns?",
};
const SOLVES_A_COPY: Suspect = Suspect {
    id: "works-on-a-copy",
    family: Family::RustPitfall,
    what: "a copy of the board is solved, since arrays are `Copy`",
    question: "Where does the finished board get back to the caller?",
};
const CLEARED_AFTER_SUCCESS: Suspect = Suspect {
    id: "undone-after-success",
    family: Family::BadUndo,
    what: "the digits are taken back even when they led to a completion",
    question: "Which comes first after the recursive call: the undo, or the look at its result?",
};
const STOPS_BEFORE_THE_END: Suspect = Suspect {
    id: "stops-before-the-end",
    family: Family::WrongBaseCase,
    what: "the search reports success before it has dealt with every cell",
    question: "When your base case fires, has (8,8) had its turn?",
};
const CELLS_SKIPPED: Suspect = Suspect {
    id: "cells-skipped",
    family: Family::WrongChoices,
    what: "the walk over the board passes some cells by",
    question: "Do your loops reach 0 and 8, and which cell comes after the end of a row?",
};
const FAILURE_NOT_REPORTED: Suspect = Suspect {
    id: "failure-not-reported",
    family: Family::WrongExit,
    what: "`true` is returned without knowing that the rest of the board worked out",
    question: "What is returned when no digit fits a cell, and does each caller look at it?",
};
const GUESS_LEFT: Suspect = Suspect {
    id: "guess-left",
    family: Family::MissingUndo,
    what: "a digit stays on the board after it has led nowhere",
    question: "Does every way of returning `false` empty each cell that the call filled?",
};
const CLASH_NOT_SEEN: Suspect = Suspect {
    id: "clash-not-seen",
    family: Family::WrongCheck,
    what: "the check misses some of the cells that a digit must differ from",
    question: "When the second of the two digits is tried, which test should refuse it?",
};
const FREES_ANOTHER_CELLS_DIGIT: Suspect = Suspect {
    id: "frees-another-cells-digit",
    family: Family::BadUndo,
    what: "the undo frees a digit that another cell still holds",
    question: "Does it take back exactly what was added, and only when it was added?",
};
const DIGIT_STAYS_TAKEN: Suspect = Suspect {
    id: "digit-stays-taken",
    family: Family::MissingUndo,
    what: "a digit still counts as used after its cell was emptied",
    question: "Does each mark set before the recursive call get cleared after it?",
};
const FIRST_DIGIT_DECIDES: Suspect = Suspect {
    id: "gives-up-too-soon",
    family: Family::WrongExit,
    what: "the search gives up on a cell while there are digits left to try",
    question: "When a digit fits but leads nowhere, what makes the loop go on to the next?",
};
const UNDOES_SOMETHING_ELSE: Suspect = Suspect {
    id: "undoes-something-else",
    family: Family::BadUndo,
    what: "the undo changes another cell or mark than the choice did",
    question: "Are the indices after the recursive call the same as those before it?",
};
const CHECK_TOO_STRICT: Suspect = Suspect {
    id: "check-too-strict",
    family: Family::WrongCheck,
    what: "the check refuses a digit that fits",
    question: "Which cells does it read for a marked cell? Are they its row, column and box, without itself?",
};
