//! What wrong digits suggest.

use kata_judge::{Evidence, Family, Suspect};

use super::sign;

pub fn suspects(evidence: &Evidence) -> Vec<Suspect> {
    let is_wrong_early = !evidence.right_on_small_inputs();
    Suspect::those_with(&[
        (evidence.first(sign::WRONG_LETTERS), WRONG_LETTERS),
        (
            evidence.first(sign::NO_DIGIT)
                || evidence.depends_on(sign::NOT_DECIMAL) && is_wrong_early,
            BASE_IGNORED,
        ),
        (evidence.first(sign::SHARED), DIGIT_SHARED),
        (evidence.first(sign::LEADING_ZERO), LEADING_ZERO),
        (
            evidence.all(sign::OVERFLOWS_THE_TOTAL)
                || evidence.depends_on(sign::SHORT_TOTAL) && is_wrong_early,
            ENDS_TOO_SOON,
        ),
        (evidence.depends_on(sign::MANY_ADDENDS) && is_wrong_early, CARRY_CAPPED),
        (evidence.any(sign::WRONG_SUM), COLUMNS_ADDED_WRONGLY),
        (evidence.first(sign::GAVE_UP), DIGIT_STAYS_TAKEN),
        (evidence.first(sign::GAVE_UP), DIGIT_NEVER_TRIED),
    ])
}

const WRONG_LETTERS: Suspect = Suspect {
    id: "wrong-letters",
    family: Family::OutputFormat,
    what: "the map does not hold exactly the letters of the puzzle",
    question: "Does every word's every letter get an entry, and does an undo run after a success?",
};
const BASE_IGNORED: Suspect = Suspect {
    id: "base-ignored",
    family: Family::WrongChoices,
    what: "the digits or the carry do not follow the base",
    question: "Is there a 9 or a 10 in your code, or a range that includes `base` itself?",
};
const DIGIT_SHARED: Suspect = Suspect {
    id: "digit-shared",
    family: Family::WrongCheck,
    what: "a digit that is taken is given to a second letter",
    question: "Is that checked for the letters of the total too?",
};
const LEADING_ZERO: Suspect = Suspect {
    id: "leading-zero",
    family: Family::WrongCheck,
    what: "the first letter of a longer word may be 0",
    question: "Is that checked for every word, the total too?",
};
const ENDS_TOO_SOON: Suspect = Suspect {
    id: "ends-too-soon",
    family: Family::WrongBaseCase,
    what: "the search stops at the end of the total, with a carry or an addend's letters left over",
    question: "How many columns are there, and what must the carry be after the last?",
};
const CARRY_CAPPED: Suspect = Suspect {
    id: "carry-capped",
    family: Family::WrongCheck,
    what: "the code counts on two addends, since all such sums pass",
    question: "How large can a carry be with four?",
};
const COLUMNS_ADDED_WRONGLY: Suspect = Suspect {
    id: "columns-added-wrongly",
    family: Family::WrongCheck,
    what: "a column is checked without its carry, or the words are not lined up on the right",
    question: "Which letters and which carry make up the second column from the right?",
};
const DIGIT_STAYS_TAKEN: Suspect = Suspect {
    id: "digit-stays-taken",
    family: Family::MissingUndo,
    what: "a letter keeps its digit, or a digit stays taken, after the branch has failed",
    question: "Is everything as it was before the next digit is tried?",
};
const DIGIT_NEVER_TRIED: Suspect = Suspect {
    id: "digit-never-tried",
    family: Family::WrongChoices,
    what: "a digit that is allowed is never tried",
    question: "Do you try both 0 and `base - 1`, and 0 for a word of one letter?",
};
