//! What wrong paths suggest.

use kata_judge::{Evidence, Family, Suspect};

use super::sign;

pub fn suspects(evidence: &Evidence) -> Vec<Suspect> {
    let has_wrong_ends = evidence.first(sign::WRONG_START) || evidence.first(sign::WRONG_END);
    Suspect::those_with(&[
        (evidence.first(sign::DETOUR), FIRST_PATH_TAKEN),
        (evidence.all(sign::NO_PATH), FAILURE_NOT_REPORTED),
        (
            has_wrong_ends || (evidence.first(sign::JUMP) && !evidence.all(sign::DIAGONAL)),
            PATH_BUILT_WRONGLY,
        ),
        (evidence.fails_only_on(sign::OBLONG) && !evidence.first(sign::RUNAWAY), SIDES_SWAPPED),
        (evidence.all(sign::DIAGONAL) || evidence.first(sign::GAVE_UP), WRONG_STEPS),
        (evidence.first(sign::WALL) || evidence.first(sign::OUTSIDE), STEP_UNCHECKED),
        (evidence.first(sign::RUNAWAY) && !evidence.right_on_small_inputs(), GOES_IN_CIRCLES),
    ])
}

const FIRST_PATH_TAKEN: Suspect = Suspect {
    id: "first-path-taken",
    family: Family::WrongChoices,
    what: "a square is reached by a long way before the short one is tried",
    question: "In what order must squares be visited for the first arrival to be the best?",
};
const FAILURE_NOT_REPORTED: Suspect = Suspect {
    id: "failure-not-reported",
    family: Family::WrongBaseCase,
    what: "a path is returned though the goal was never reached",
    question: "What do you return when there is no square left to visit?",
};
const PATH_BUILT_WRONGLY: Suspect = Suspect {
    id: "path-built-wrongly",
    family: Family::OutputFormat,
    what: "the list is not the chain of squares that leads from the start to the goal",
    question: "Do you follow each square back to the one it was reached from, keep both ends, and reverse?",
};
const WRONG_STEPS: Suspect = Suspect {
    id: "wrong-steps",
    family: Family::WrongChoices,
    what: "the steps tried are not the four that are allowed",
    question: "Which neighbours do you list for a square in the middle, and for one on each edge?",
};
const STEP_UNCHECKED: Suspect = Suspect {
    id: "step-unchecked",
    family: Family::WrongCheck,
    what: "a step is taken without a look at where it lands",
    question: "Is the new square inside the maze, and is `walls[row][col]` false for it?",
};
const SIDES_SWAPPED: Suspect = Suspect {
    id: "sides-swapped",
    family: Family::WrongCheck,
    what: "the height and the width are mixed up, since every square maze passes",
    question: "Which of them limits the row, and which the column?",
};
const GOES_IN_CIRCLES: Suspect = Suspect {
    id: "goes-in-circles",
    family: Family::NoProgress,
    what: "the search, or the walk back from the goal, goes round in a circle",
    question: "Is every square marked when it is reached, the start too?",
};
