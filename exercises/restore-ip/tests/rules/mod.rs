//! The cases of Restore IP Addresses, and what makes an address right.

mod sign;

use kata_judge::domain::items::all_lists;
use kata_judge::text::{clip, count};
use kata_judge::{
    Arguments, Assumption, Cases, Cue, Evidence, Family, Kata, ListRules, Rng, Stage, Suspect,
    Symptom, parse,
};

const MAX_DIGITS: usize = 100;

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "restore-ip";
    const EXAMPLE: &str = "172010";
    const SECONDS: f64 = 1.0;

    type Function = fn(&str) -> Vec<String>;
    type Input = String;
    type Answer = Vec<String>;

    fn call(addresses: Self::Function, digits: String) -> Vec<String> {
        addresses(&digits)
    }

    fn cases(cases: &mut Cases<String>, rng: &mut Rng) {
        cases.add(Stage::Examples, [Self::EXAMPLE.to_owned(), "256".repeat(4)]);
        cases.add(Stage::Small, all_lists(&['0', '1'], 1..=6).iter().map(String::from_iter));
        // Each number at a limit, in each of the four places.
        for number in ["99", "100", "199", "249", "250", "255", "256", "260", "300", "999", "010"] {
            let with_zeros = |before| "0".repeat(before) + number + &"0".repeat(3 - before);
            cases.add(Stage::Small, (0..4).map(with_zeros));
        }
        cases.add(Stage::Small, (0..80).map(|index| generate_digits(rng, 5 + index % 8)));

        cases.add(Stage::Edges, (7..=13).map(|length| "1".repeat(length)));
        cases.add(Stage::Edges, ["255".repeat(4), "255".repeat(4) + "0", "0".repeat(12)]);
        // Read as one number, the end of each wraps round to 1 in a `u16`, a `u32` or a `u64`.
        let wrapping = ["00065537", "0004294967297", "00018446744073709551617"];
        cases.add(Stage::Edges, wrapping.map(str::to_owned));
        cases.add(Stage::Edges, ["9".repeat(20)]);
        cases.add(Stage::Speed, ["1".repeat(60), "12".repeat(MAX_DIGITS / 2)]);
    }

    fn random(rng: &mut Rng) -> Option<String> {
        let length = rng.usize(6..=11);
        Some(generate_digits(rng, length))
    }

    fn hard(rng: &mut Rng) -> Vec<String> {
        vec![(0..60).map(|_| rng.char('1'..='2')).collect()]
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<String> {
        [4, 8, 12, 24, MAX_DIGITS].map(|length| "1".repeat(length)).into()
    }

    fn parse(text: &str) -> Result<String, String> {
        parse::digits(text, MAX_DIGITS)
    }

    fn from_arguments(given: &mut Arguments) -> Result<String, String> {
        given.take("digits s")
    }

    fn write(digits: &String) -> String {
        digits.clone()
    }

    fn describe(digits: &String) -> String {
        if digits.len() <= 30 {
            format!("digits = {digits:?}")
        } else {
            count(digits.len(), "digit")
        }
    }

    fn size(digits: &String) -> usize {
        digits.len()
    }
}

impl ListRules for Problem {
    type Entry = String;
    const NOUN: &str = "address";
    const PLURAL: Option<&str> = Some("addresses");
    const ASSUMPTIONS: &[Assumption] =
        &[Assumption::in_question(NUMBER_LEFT_BEHIND, Cue::Recurses)];

    fn flaw(digits: &String, address: &String) -> Option<Symptom> {
        let numbers: Vec<&str> = address.split('.').collect();
        let joined_digits = numbers.concat();
        let holding =
            |number: &str, error| format!("This one holds {}, {error}:", clip(number, 20));
        let symptom = if joined_digits != *digits {
            Symptom::new(sign::MISSPELLED, "Without its dots, this one is not the digits:")
                .sign_if(joined_digits.len() > digits.len(), sign::TOO_LONG)
                .sign_if(digits.starts_with(&joined_digits), sign::LEFT_OVER)
        } else if numbers.contains(&"") {
            Symptom::new(sign::STRAY_DOT, "This one has a dot with no number on one side:")
        } else if numbers.len() != 4 {
            let text = format!("This one has {}, not 4:", count(numbers.len(), "number"));
            Symptom::new(sign::NOT_FOUR, text)
        } else if let Some(number) =
            numbers.iter().find(|number| number.len() > 1 && number.starts_with('0'))
        {
            Symptom::new(sign::LEADING_ZERO, holding(number, "which has a leading zero"))
        } else {
            let number = numbers.iter().find(|number| number.parse::<u8>().is_err())?;
            Symptom::new(sign::TOO_LARGE, holding(number, "which is over 255"))
        };
        Some(symptom.drawing(&Self::draw_entry(address)))
    }

    fn draw_entry(address: &String) -> String {
        format!("{:?}", clip(address, 60))
    }

    fn signs_if_missing(_digits: &String, address: &String) -> Vec<&'static str> {
        let signs = address.split('.').filter_map(|number| match number {
            "0" => Some(sign::HAS_A_ZERO),
            _ => (number.len() == 3).then_some(sign::HAS_THREE_DIGITS),
        });
        signs.collect()
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        Suspect::those_with(&[
            (evidence.first(sign::STRAY_DOT), STRAY_DOT),
            (evidence.any(sign::TOO_LONG), NUMBER_LEFT_BEHIND),
            (evidence.first(sign::LEFT_OVER) || evidence.first(sign::NOT_FOUR), HALF_A_BASE_CASE),
            (evidence.first(sign::LEADING_ZERO) || evidence.all(sign::HAS_A_ZERO), ZEROS_MISJUDGED),
            (
                evidence.first(sign::TOO_LARGE) || evidence.all(sign::HAS_THREE_DIGITS),
                LIMIT_MISJUDGED,
            ),
        ])
    }
}

/// Mostly low digits, of which more numbers can be made.
fn generate_digits(rng: &mut Rng, length: usize) -> String {
    (0..length).map(|_| char::from(b"0011122255346789"[rng.usize(..16)])).collect()
}

const STRAY_DOT: Suspect = Suspect {
    id: "stray-dot",
    family: Family::OutputFormat,
    what: "a dot is added where no number follows or goes before",
    question: "Can you keep the numbers in a list, and `join` them at the end?",
};
const NUMBER_LEFT_BEHIND: Suspect = Suspect {
    id: "number-left-behind",
    family: Family::MissingUndo,
    what: "a number, or a part of one, stays on the path after its branch is done",
    question: "When the recursive call returns, what is on the path, and what should be?",
};
const HALF_A_BASE_CASE: Suspect = Suspect {
    id: "half-a-base-case",
    family: Family::WrongBaseCase,
    what: "an address is recorded when the digits or the four numbers run out, and not only when both do",
    question: "How many numbers are there when you record, and how many digits are left?",
};
const ZEROS_MISJUDGED: Suspect = Suspect {
    id: "zeros-misjudged",
    family: Family::WrongCheck,
    what: "the check for a leading zero is missing, or refuses 0 itself",
    question: "What does your check say to `0`, to `00` and to `01`?",
};
const LIMIT_MISJUDGED: Suspect = Suspect {
    id: "limit-misjudged",
    family: Family::WrongCheck,
    what: "the pieces that are allowed are not exactly those up to 255",
    question: "Is a piece of three digits tried, and what does your check say to 255 and to 256?",
};
