//! The inputs of Palindrome Partitioning, and what makes a partition right.

mod cases;
mod sign;
mod suspects;

use kata_judge::{
    Arguments, Assumption, Cases, Evidence, Kata, ListRules, Rng, Suspect, Symptom, Value,
};

const MAX_CHARS: usize = 18;

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "palindrome-partitioning";
    const EXAMPLE: &str = "noon";

    type Function = fn(&str) -> Vec<Vec<String>>;
    type Input = String;
    type Answer = Vec<Vec<String>>;

    fn call(partition: Self::Function, text: String) -> Self::Answer {
        partition(&text)
    }

    fn cases(cases: &mut Cases<String>, _rng: &mut Rng) {
        cases::add_all(cases);
    }

    fn random(rng: &mut Rng) -> Option<String> {
        let letters = [rng.lowercase(), rng.lowercase(), rng.char('α'..='ω')];
        Some((0..rng.usize(6..=10)).map(|_| letters[rng.usize(..letters.len())]).collect())
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<String> {
        vec!["a".repeat(10), "a".repeat(14), "a".repeat(16), "ab".repeat(9)]
    }

    /// The text as it stands, or in double quotes with JSON's escapes.
    fn parse(written: &str) -> Result<String, String> {
        let text = match written.parse() {
            Ok(Value::String(quoted)) => quoted,
            _ => written.to_owned(),
        };
        match text.chars().count() {
            1..=MAX_CHARS => Ok(text),
            length => {
                Err(format!("the text must have 1 to {MAX_CHARS} chars, but it has {length}"))
            }
        }
    }

    fn from_arguments(given: &mut Arguments) -> Result<String, String> {
        given.take("text s")
    }

    fn write(text: &String) -> String {
        let is_plain = text.chars().all(char::is_alphanumeric);
        if is_plain { text.clone() } else { Value::from(text.as_str()).to_string() }
    }

    fn describe(text: &String) -> String {
        format!("text = {text:?}")
    }

    fn size(text: &String) -> usize {
        text.chars().count()
    }

    fn traits(text: &String) -> Vec<&'static str> {
        let all = [
            (!text.is_ascii(), sign::NON_ASCII),
            (!text.chars().all(char::is_alphanumeric), sign::PUNCTUATION),
        ];
        all.into_iter().filter_map(|(holds, name)| holds.then_some(name)).collect()
    }
}

impl ListRules for Problem {
    type Entry = Vec<String>;
    const NOUN: &str = "partition";
    const ASSUMPTIONS: &[Assumption] = suspects::ASSUMPTIONS;

    fn flaw(text: &String, pieces: &Vec<String>) -> Option<Symptom> {
        let joined_pieces = pieces.concat();
        let symptom = if joined_pieces != *text {
            Symptom::new(
                classify_misspelling(&joined_pieces, text),
                format!("This one spells {joined_pieces:?}, not {text:?}:"),
            )
        } else if pieces.iter().any(String::is_empty) {
            Symptom::new(sign::EMPTY_PIECE, "This one has an empty piece:")
        } else {
            let (piece, backwards) = pieces
                .iter()
                .map(|piece| (piece, piece.chars().rev().collect::<String>()))
                .find(|(piece, backwards)| *piece != backwards)?;
            Symptom::new(
                sign::NO_PALINDROME,
                format!("This one holds {piece:?}, which reads {backwards:?} backwards:"),
            )
        };
        Some(symptom.drawing(&format!("{pieces:?}")))
    }

    fn draw_entry(pieces: &Vec<String>) -> String {
        format!("{pieces:?}")
    }

    fn signs_if_missing(_text: &String, pieces: &Vec<String>) -> Vec<&'static str> {
        let lengths = || pieces.iter().map(|piece| piece.chars().count());
        let all = [
            (pieces.len() == 1, sign::NEEDS_THE_WHOLE),
            (lengths().any(|length| length > 1), sign::NEEDS_A_LONG_PIECE),
        ];
        all.into_iter().filter_map(|(holds, sign)| holds.then_some(sign)).collect()
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        suspects::suspects(evidence)
    }
}

/// The sign for pieces that spell something other than the text.
fn classify_misspelling(joined_pieces: &str, text: &str) -> &'static str {
    if joined_pieces.chars().any(|letter| !text.contains(letter)) {
        sign::OTHER_CHARS
    } else if joined_pieces.len() > text.len() {
        sign::TOO_LONG
    } else if joined_pieces.len() == text.len() {
        sign::OUT_OF_ORDER
    } else if text.starts_with(joined_pieces) {
        sign::UNFINISHED_TEXT
    } else {
        sign::CHARS_LOST
    }
}
