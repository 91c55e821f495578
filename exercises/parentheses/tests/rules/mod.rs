//! The cases of Parentheses, what makes a string right, and what wrong lists suggest.

mod sign;

use kata_judge::text::count;
use kata_judge::{
    Arguments, Assumption, Cases, Cue, Evidence, Family, Kata, ListRules, Rng, Stage, Suspect,
    Symptom, parse,
};

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "parentheses";
    const EXAMPLE: &str = "3";
    // Filtering all 4ⁿ strings is to pass with ease: at these sizes time cannot tell it apart.
    const SECONDS: f64 = 5.0;

    type Function = fn(usize) -> Vec<String>;
    type Input = usize;
    type Answer = Vec<String>;

    fn call(parentheses: Self::Function, pairs: usize) -> Self::Answer {
        parentheses(pairs)
    }

    fn cases(cases: &mut Cases<usize>, _rng: &mut Rng) {
        cases.add(Stage::Examples, [0, 3]);
        cases.add(Stage::Small, 1..=5);
        cases.add(Stage::Edges, 6..=8);
        cases.add(Stage::Speed, 9..=10);
    }

    fn random(_rng: &mut Rng) -> Option<usize> {
        None
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<usize> {
        vec![6, 8, 10, 12]
    }

    fn parse(text: &str) -> Result<usize, String> {
        parse::number(text, "pairs", 0..=12)
    }

    fn from_arguments(given: &mut Arguments) -> Result<usize, String> {
        given.take("pairs n")
    }

    fn write(pairs: &usize) -> String {
        pairs.to_string()
    }

    fn describe(pairs: &usize) -> String {
        format!("pairs = {pairs}")
    }

    fn size(pairs: &usize) -> usize {
        *pairs
    }
}

impl ListRules for Problem {
    type Entry = String;
    const NOUN: &str = "string";
    const ASSUMPTIONS: &[Assumption] =
        &[Assumption::in_question(RECORDED_AT_THE_WRONG_LENGTH, Cue::Recurses)];

    fn flaw(&pairs: &usize, text: &String) -> Option<Symptom> {
        let drawn = format!("{text:?}");
        if let Some(stray) = text.chars().find(|c| !"()".contains(*c)) {
            return Some(
                Symptom::new(sign::STRAY, format!("This one holds {stray:?}:")).drawing(&drawn),
            );
        }
        if text.len() != 2 * pairs {
            let words =
                format!("This one has {}, not {}:", count(text.len(), "character"), 2 * pairs);
            return Some(
                Symptom::new(sign::WRONG_LENGTH, words)
                    .sign_if(text.len() > 2 * pairs, sign::LONG)
                    .drawing(&drawn),
            );
        }
        let mut open = 0;
        for (index, character) in text.chars().enumerate() {
            open += if character == '(' { 1 } else { -1 };
            if open < 0 {
                let symptom =
                    Symptom::new(sign::UNBALANCED, "This one closes when nothing is open:");
                return Some(symptom.drawing(&format!("{drawn}\n {:index$}^", "")));
            }
        }
        (open > 0).then(|| {
            Symptom::new(sign::UNBALANCED, format!("This one leaves {open} open:")).drawing(&drawn)
        })
    }

    fn draw_entry(text: &String) -> String {
        format!("{text:?}")
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        Suspect::those_with(&[
            (evidence.any(sign::LONG) && evidence.has_right_counts(), CHARACTER_STAYS),
            (evidence.first(sign::UNBALANCED), COUNTS_NOT_COMPARED),
            (evidence.first(sign::WRONG_LENGTH), RECORDED_AT_THE_WRONG_LENGTH),
        ])
    }
}

const CHARACTER_STAYS: Suspect = Suspect {
    id: "character-stays",
    family: Family::MissingUndo,
    what: "a character stays in the text after its branch is done",
    question: "Does each of the two branches take off what it pushed?",
};
const COUNTS_NOT_COMPARED: Suspect = Suspect {
    id: "counts-not-compared",
    family: Family::WrongCheck,
    what: "a parenthesis is allowed where it cannot lead to a balanced string",
    question: "When may you open, and when may you close?",
};
const RECORDED_AT_THE_WRONG_LENGTH: Suspect = Suspect {
    id: "recorded-at-the-wrong-length",
    family: Family::WrongBaseCase,
    what: "a string is recorded when it does not have two characters for each pair",
    question: "What are your two counts when the base case fires?",
};
