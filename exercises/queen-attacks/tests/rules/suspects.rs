//! What wrong answers suggest.

use kata_judge::{Evidence, Family, Suspect};

use super::IS_SAFE;
use super::sign;

pub fn suspects(evidence: &Evidence) -> Vec<Suspect> {
    let pairs_are_right = evidence.fails_only_on(IS_SAFE);
    Suspect::those_with(&[
        (evidence.first(sign::LONE_QUEEN), ATTACKS_HERSELF),
        (evidence.first(sign::FALSE_ALARM), KEY_NAMES_TWO_LINES),
        (evidence.first(sign::ATTACK) && pairs_are_right, PAIR_NOT_COMPARED),
        (evidence.first(sign::ATTACK), LINE_NOT_CHECKED),
    ])
}

const ATTACKS_HERSELF: Suspect = Suspect {
    id: "attacks-herself",
    family: Family::WrongCheck,
    what: "a queen is taken to attack herself",
    question: "Are her own keys, or is she, already among those that you compare her with?",
};
const KEY_NAMES_TWO_LINES: Suspect = Suspect {
    id: "key-names-two-lines",
    family: Family::WrongCheck,
    what: "two different lines are taken for the same one",
    question: "Work out your keys for these queens by hand. Which two come out equal, and why?",
};
const PAIR_NOT_COMPARED: Suspect = Suspect {
    id: "pair-not-compared",
    family: Family::WrongCheck,
    what: "`attacks` is right, but `is_safe` never sets these two queens' keys side by side",
    question: "When the second is looked at, is this line of the first among those remembered?",
};
const LINE_NOT_CHECKED: Suspect = Suspect {
    id: "line-not-checked",
    family: Family::WrongCheck,
    what: "the check misses this line of attack",
    question: "Which of your comparisons should be true for these two squares?",
};
