//! The cases of Lamps, what makes an answer right, and what wrong ones suggest.

// TODO(author): describe your problem. Implement `Rules` unless the answer is a list in any order.

use kata_judge::text::clip;
use kata_judge::{Arguments, Cases, Evidence, Family, Kata, ListRules, Rng, Stage, Suspect, Symptom, parse};

// The signs of wrong answers, by which `suspects` tells causes apart.
const FOREIGN: &str = "foreign";
const WRONG_LENGTH: &str = "wrong-length";
const NEIGHBOURS_ON: &str = "neighbours-on";

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "lamps";
    const EXAMPLE: &str = "3";

    type Function = fn(usize) -> Vec<String>;
    type Input = usize;
    type Answer = Vec<String>;

    fn call(lamp_rows: Self::Function, n: usize) -> Self::Answer {
        lamp_rows(n)
    }

    fn cases(cases: &mut Cases<usize>, _rng: &mut Rng) {
        cases.add(Stage::Examples, [3]);
        cases.add(Stage::Small, 1..=6);
        cases.add(Stage::Edges, 7..=14);
        cases.add(Stage::Speed, 15..=16);
    }

    fn random(_rng: &mut Rng) -> Option<usize> {
        None
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<usize> {
        vec![12, 16, 20]
    }

    fn parse(text: &str) -> Result<usize, String> {
        parse::number(text, "n", 1..=20)
    }

    fn from_arguments(given: &mut Arguments) -> Result<usize, String> {
        given.take("n")
    }

    fn write(n: &usize) -> String {
        n.to_string()
    }

    fn describe(n: &usize) -> String {
        format!("n = {n}")
    }

    fn size(n: &usize) -> usize {
        *n
    }
}

impl ListRules for Problem {
    type Entry = String;
    const NOUN: &str = "row";

    fn flaw(n: &usize, row: &String) -> Option<Symptom> {
        let symptom = if row.contains(|lamp| lamp != '*' && lamp != '.') {
            Symptom::new(FOREIGN, "This one holds something other than `*` and `.`:")
        } else if row.len() != *n {
            Symptom::new(WRONG_LENGTH, format!("This one has length {}, not {n}:", row.len()))
        } else if row.contains("**") {
            Symptom::new(NEIGHBOURS_ON, "This one has two neighbours on:")
        } else {
            return None;
        };
        Some(symptom.drawing(&Self::draw_entry(row)))
    }

    fn draw_entry(row: &String) -> String {
        clip(row, 60)
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        Suspect::those_with(&[(evidence.all(NEIGHBOURS_ON), WRONG_NEIGHBOUR)])
    }
}

const WRONG_NEIGHBOUR: Suspect = Suspect {
    id: "wrong-neighbour",
    family: Family::WrongCheck,
    what: "a lamp is lit without a look at the one just before it",
    question: "Which lamp decides whether this one may be on?",
};
