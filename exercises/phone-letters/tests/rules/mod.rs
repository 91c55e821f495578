//! The cases of Phone Letters, what makes a word right, and what wrong lists suggest.

mod sign;

use kata_judge::domain::items;
use kata_judge::text::{clip, count};
use kata_judge::{
    Arguments, Assumption, Cases, Cue, Evidence, Family, Kata, ListRules, Rng, Stage, Suspect,
    Symptom,
};

pub struct Problem;

/// The digit under each letter from a to z.
const DIGIT_OF: &str = "22233344455566677778889999";
const DIGITS: [char; 8] = ['2', '3', '4', '5', '6', '7', '8', '9'];
const MAX_DIGITS_TO_RUN: usize = 9;

impl Kata for Problem {
    const NAME: &str = "phone-letters";
    const EXAMPLE: &str = "23";

    type Function = fn(&str) -> Vec<String>;
    type Input = String;
    type Answer = Vec<String>;

    fn call(phone_letters: Self::Function, digits: String) -> Self::Answer {
        phone_letters(&digits)
    }

    fn cases(cases: &mut Cases<String>, _rng: &mut Rng) {
        cases.add(Stage::Examples, ["23", ""].map(String::from));
        cases
            .add(Stage::Small, items::all_lists(&DIGITS, 1..=2).into_iter().map(String::from_iter));
        cases.add(Stage::Small, ["234", "727", "992"].map(String::from));
        cases.add(Stage::Edges, ["2222", "9876", "53754"].map(String::from));
        cases.add(Stage::Speed, ["286435", "797997"].map(String::from));
    }

    fn random(rng: &mut Rng) -> Option<String> {
        Some((0..rng.usize(3..=4)).map(|_| rng.char('2'..='9')).collect())
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<String> {
        ["2345", "234567", "23456789"].map(String::from).into()
    }

    fn parse(text: &str) -> Result<String, String> {
        let digits = text.trim();
        if let Some(stray) = digits.chars().find(|digit| !DIGITS.contains(digit)) {
            return Err(format!("{stray:?} is not a digit from 2 to 9"));
        }
        if digits.len() > MAX_DIGITS_TO_RUN {
            return Err(format!(
                "there are {} digits, and the limit is {MAX_DIGITS_TO_RUN}",
                digits.len()
            ));
        }
        Ok(digits.to_owned())
    }

    fn from_arguments(given: &mut Arguments) -> Result<String, String> {
        given.take("digits")
    }

    fn write(digits: &String) -> String {
        digits.clone()
    }

    fn describe(digits: &String) -> String {
        format!("digits = {digits:?}")
    }

    fn size(digits: &String) -> usize {
        digits.len()
    }

    fn traits(digits: &String) -> Vec<&'static str> {
        if digits.contains(['7', '8', '9']) { vec![sign::LATE_KEYS] } else { vec![] }
    }
}

impl ListRules for Problem {
    type Entry = String;
    const NOUN: &str = "word";
    const ASSUMPTIONS: &[Assumption] = &[
        Assumption::in_question(WRONG_KEY, Cue::Recurses),
        Assumption::in_question(RECORDED_AT_THE_WRONG_LENGTH, Cue::Recurses),
    ];

    fn flaw(digits: &String, word: &String) -> Option<Symptom> {
        let digit_of =
            |letter| ('a'..='z').zip(DIGIT_OF.chars()).find(|key| key.0 == letter).map(|key| key.1);
        let length = word.chars().count();
        let symptom = if length != digits.len() {
            Symptom::new(
                sign::WRONG_LENGTH,
                format!("This one has {}, not {}:", count(length, "letter"), digits.len()),
            )
        } else {
            let (letter, digit) = word
                .chars()
                .zip(digits.chars())
                .find(|&(letter, digit)| digit_of(letter) != Some(digit))?;
            Symptom::new(
                sign::WRONG_KEY,
                format!("This one has {letter:?} for the digit {digit}, which has no such letter:"),
            )
        };
        Some(symptom.drawing(&clip(&format!("{word:?}"), 70)))
    }

    fn draw_entry(word: &String) -> String {
        format!("{word:?}")
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        Suspect::those_with(&[
            (evidence.fails_only_on(sign::LATE_KEYS), THREE_LETTERS_A_KEY),
            (evidence.first(sign::WRONG_KEY), WRONG_KEY),
            (
                evidence.any(sign::WRONG_LENGTH) && !evidence.any(sign::GROWING),
                RECORDED_AT_THE_WRONG_LENGTH,
            ),
        ])
    }
}

const THREE_LETTERS_A_KEY: Suspect = Suspect {
    id: "three-letters-a-key",
    family: Family::WrongChoices,
    what: "the last keys of the keypad are wrong",
    question: "Which keys have four letters?",
};
const WRONG_KEY: Suspect = Suspect {
    id: "wrong-key",
    family: Family::WrongChoices,
    what: "a place in the word gets the letters of another key",
    question: "Which digit does each level read, and which entry of your table is its key?",
};
const RECORDED_AT_THE_WRONG_LENGTH: Suspect = Suspect {
    id: "recorded-at-the-wrong-length",
    family: Family::WrongBaseCase,
    what: "a word is recorded when it does not have a letter for each digit",
    question: "How long is the word when your base case fires?",
};
