//! What wrong partitions suggest.

use kata_judge::{Assumption, Cue, Evidence, Family, Suspect};

use super::sign;

pub fn suspects(evidence: &Evidence) -> Vec<Suspect> {
    let has_intact_state = !evidence.shows(Cue::Lopsided);
    let has_right_counts = evidence.has_right_counts();
    let is_misspelled = [sign::OTHER_CHARS, sign::TOO_LONG, sign::OUT_OF_ORDER, sign::CHARS_LOST]
        .iter()
        .any(|sign| evidence.any(sign));
    let only_lacks = has_intact_state && evidence.all(sign::VALID) && !evidence.any(sign::REPEAT);
    let lacks_long_pieces = only_lacks && evidence.mostly(sign::NEEDS_A_LONG_PIECE);
    let is_greedy = evidence.all(sign::SINGLE) && evidence.shows(Cue::ExitsEarly);
    let may_merge = evidence.shows(Cue::Dedups);
    Suspect::those_with(&[
        (evidence.depends_on(sign::NON_ASCII), BYTES_FOR_CHARS),
        (evidence.any(sign::NO_PALINDROME) && !is_misspelled, TEST_TOO_LAX),
        (
            evidence.depends_on(sign::PUNCTUATION) && evidence.any(sign::IMPOSSIBLE),
            CHAR_AS_SEPARATOR,
        ),
        (evidence.any(sign::OTHER_CHARS), PIECES_REWRITTEN),
        (evidence.all(sign::OUT_OF_ORDER) && has_right_counts, PIECES_OUT_OF_ORDER),
        (evidence.all(sign::EMPTY_PIECE) && has_right_counts, EMPTY_PIECE_ADDED),
        (
            evidence.all(sign::UNFINISHED_TEXT) && !is_misspelled && has_intact_state,
            RECORDED_BEFORE_THE_END,
        ),
        (only_lacks && evidence.all(sign::NEEDS_THE_WHOLE), WHOLE_TEXT_NEVER_TRIED),
        (lacks_long_pieces && evidence.right_on_small_inputs(), PIECE_LENGTH_CAPPED),
        (lacks_long_pieces && !is_greedy && !may_merge, TEST_TOO_STRICT),
    ])
}

pub const ASSUMPTIONS: &[Assumption] =
    &[Assumption::in_question(RECORDED_BEFORE_THE_END, Cue::Recurses)];

const BYTES_FOR_CHARS: Suspect = Suspect {
    id: "bytes-for-chars",
    family: Family::RustPitfall,
    what: "bytes are taken for chars, since every ASCII text passes",
    question: "`len`, `bytes` and `as u8` see bytes, and `é` has two. Would a `Vec<char>` serve?",
};
const TEST_TOO_LAX: Suspect = Suspect {
    id: "test-too-lax",
    family: Family::WrongCheck,
    what: "the palindrome test accepts a piece that is none, or is not asked about it",
    question: "Which pairs of chars does your test compare for this piece, and does each one count?",
};
const CHAR_AS_SEPARATOR: Suspect = Suspect {
    id: "char-as-separator",
    family: Family::OutputFormat,
    what: "a space or a punctuation mark is trimmed, or taken for a separator",
    question: "Any char can be in the text. Can you keep the pieces in a list from start to end?",
};
const PIECES_REWRITTEN: Suspect = Suspect {
    id: "pieces-rewritten",
    family: Family::OutputFormat,
    what: "the pieces hold chars that are not in the text",
    question: "Is each piece cut from the text as it was given, with nothing added or converted?",
};
const PIECES_OUT_OF_ORDER: Suspect = Suspect {
    id: "pieces-out-of-order",
    family: Family::OutputFormat,
    what: "the cuts are right, but the pieces are not in the order of the text",
    question: "At which end of the list does each new piece go? Is the list sorted anywhere?",
};
const EMPTY_PIECE_ADDED: Suspect = Suspect {
    id: "empty-piece-added",
    family: Family::OutputFormat,
    what: "an empty piece is added to partitions that are otherwise right",
    question: "What do you record for an empty rest: no pieces, or one piece with nothing in it?",
};
const RECORDED_BEFORE_THE_END: Suspect = Suspect {
    id: "recorded-before-the-end",
    family: Family::WrongBaseCase,
    what: "a path is recorded before its pieces reach the end of the text",
    question: "How much of the text is left when your base case fires?",
};
const WHOLE_TEXT_NEVER_TRIED: Suspect = Suspect {
    id: "whole-text-never-tried",
    family: Family::WrongChoices,
    what: "the whole text is never tried as one piece",
    question: "Which choice stands for making no cut at all?",
};
const TEST_TOO_STRICT: Suspect = Suspect {
    id: "test-too-strict",
    family: Family::WrongCheck,
    what: "the palindrome test refuses some longer palindromes",
    question: "Try it on pieces of odd and even length. If it is a table, is each inside filled first?",
};
const PIECE_LENGTH_CAPPED: Suspect = Suspect {
    id: "piece-length-capped",
    family: Family::WrongChoices,
    what: "pieces beyond some length are never tried",
    question: "How long can a piece be, and how far does your loop go?",
};
