//! The cases of Add Operators, and what makes an expression right.

mod sign;

use kata_judge::domain::items::all_lists;
use kata_judge::text::clip;
use kata_judge::{
    Arguments, Assumption, Cases, Cue, Evidence, Family, Kata, ListRules, Rng, Stage, Suspect,
    Symptom, parse,
};

const OPERATORS: [char; 3] = ['+', '-', '*'];
const MAX_PARSED_DIGITS: usize = 14;

/// The digits, and the target.
type Input = (String, i64);

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "add-operators";
    const EXAMPLE: &str = "1234 10";
    const SECONDS: f64 = 3.0;

    type Function = fn(&str, i64) -> Vec<String>;
    type Input = Input;
    type Answer = Vec<String>;

    fn call(expressions: Self::Function, (digits, target): Input) -> Vec<String> {
        expressions(&digits, target)
    }

    fn cases(cases: &mut Cases<Input>, rng: &mut Rng) {
        let read = |text| Self::parse(text).expect("digits and a target");
        cases.add(Stage::Examples, ["2305 6", Self::EXAMPLE].map(read));
        for digits in all_lists(&['0', '2', '3'], 1..=3).iter().map(String::from_iter) {
            cases.add(Stage::Small, [-2, 0, 2, 6].map(|target| (digits.clone(), target)));
        }
        cases.add(Stage::Small, ["23 23", "234 14", "234 -10", "2345 62", "2345 -58"].map(read));
        cases.add(Stage::Small, (0..90).map(|index| generate_planted(rng, 3 + index % 3)));

        cases.add(Stage::Edges, (0..12).map(|index| generate_planted(rng, 6 + index % 2)));
        // In 32 bits, the first comes to its target and the second overflows on the way to its own.
        let edges =
            ["2147483648 -2147483648", "9999999990 0", "2147483647 2147483647", "00000000 0"];
        cases.add(Stage::Edges, edges.map(read));
        cases.add(Stage::Speed, [generate_planted(rng, 10)]);
        // A product with 0 wipes out a term of any size, which a bound on the rest must allow for.
        for digits in ["01010", "75103", "99015", "18090", "987012"] {
            cases.add(Stage::Edges, [-3, 0, 5, 10].map(|target| (digits.to_owned(), target)));
        }
    }

    fn random(rng: &mut Rng) -> Option<Input> {
        Some(generate_planted(rng, 7))
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<Input> {
        [4, 6, 8, 10, 12].map(|length| ("123456789123"[..length].to_owned(), 100)).into()
    }

    fn parse(text: &str) -> Result<Input, String> {
        let (digits, target) = parse::list_and_last(text, "target")
            .map_err(|_| "give the digits first, and then the target")?;
        let target = parse::number(target, "the target", i32::MIN.into()..=i32::MAX.into())?;
        Ok((parse::digits(digits, MAX_PARSED_DIGITS)?, target))
    }

    fn from_arguments(given: &mut Arguments) -> Result<Input, String> {
        Ok((given.take("digits num")?, given.take("target")?))
    }

    fn write((digits, target): &Input) -> String {
        format!("{digits} {target}")
    }

    fn describe((digits, target): &Input) -> String {
        format!("digits = {digits:?}, target = {target}")
    }

    fn size((digits, _): &Input) -> usize {
        digits.len()
    }
}

impl ListRules for Problem {
    type Entry = String;
    const NOUN: &str = "expression";
    const ASSUMPTIONS: &[Assumption] = &[
        Assumption::in_question(TEXT_NOT_CUT_BACK, Cue::Undoes),
        Assumption::in_question(PRODUCT_MISJUDGED, Cue::Recurses),
    ];

    fn flaw((digits, target): &Input, expression: &String) -> Option<Symptom> {
        let numbers: Vec<&str> = expression.split(OPERATORS).collect();
        let joined_digits = numbers.concat();
        let symptom = if let Some(stray) =
            joined_digits.chars().find(|digit| !digit.is_ascii_digit())
        {
            Symptom::new(sign::FOREIGN, format!("This one holds {stray:?}, which is no operator:"))
        } else if joined_digits != *digits {
            Symptom::new(sign::MISSPELLED, "Without its operators, this one is not the digits:")
                .sign_if(joined_digits.len() > digits.len(), sign::TOO_LONG)
        } else if numbers.contains(&"") {
            Symptom::new(sign::STRAY_OPERATOR, "This one has an operator that is not in a gap:")
        } else if let Some(number) =
            numbers.iter().find(|number| number.len() > 1 && number.starts_with('0'))
        {
            let text = format!("This one holds {number}, which has a leading zero:");
            Symptom::new(sign::LEADING_ZERO, text)
        } else {
            let value = Some(evaluate(expression)).filter(|value| value != target)?;
            Symptom::new(sign::WRONG_VALUE, format!("This one comes to {value}, not {target}:"))
                .sign_if(expression.contains('*'), sign::HAS_A_PRODUCT)
        };
        Some(symptom.drawing(&Self::draw_entry(expression)))
    }

    fn draw_entry(expression: &String) -> String {
        format!("{:?}", clip(expression, 60))
    }

    fn signs_if_missing(_input: &Input, expression: &String) -> Vec<&'static str> {
        let signs = expression.split(OPERATORS).filter_map(|number| match number {
            "0" => Some(sign::HAS_A_ZERO),
            _ => (number.len() > 1).then_some(sign::HAS_A_LONG_NUMBER),
        });
        signs.chain(expression.contains('*').then_some(sign::HAS_A_PRODUCT)).collect()
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        Suspect::those_with(&[
            (evidence.any(sign::TOO_LONG), TEXT_NOT_CUT_BACK),
            (evidence.first(sign::STRAY_OPERATOR), OPERATOR_AT_THE_FRONT),
            (evidence.first(sign::FOREIGN), MORE_THAN_THE_EXPRESSION),
            (evidence.first(sign::LEADING_ZERO) || evidence.all(sign::HAS_A_ZERO), ZEROS_MISJUDGED),
            (evidence.all(sign::HAS_A_LONG_NUMBER), NUMBERS_CUT_SHORT),
            (evidence.all(sign::HAS_A_PRODUCT), PRODUCT_MISJUDGED),
        ])
    }
}

/// The value of a well-formed expression.
fn evaluate(expression: &str) -> i64 {
    let product = |term: &str| term.split('*').flat_map(str::parse::<i64>).product::<i64>();
    expression.replace('-', "+-").split('+').map(product).sum()
}

/// Random digits, and the value of a random expression of them.
fn generate_planted(rng: &mut Rng, length: usize) -> Input {
    let mut expression = String::from(rng.digit(10));
    for index in 1..length {
        let number = expression.rsplit(OPERATORS).next().unwrap_or_default();
        // With one operator that is no `*`, the value stays within 32 bits.
        if index == 8 {
            expression.push('-');
        } else if number == "0" || rng.u8(..4) > 0 {
            expression.extend(rng.choice(['+', '-', '*', '*']));
        }
        expression.push(rng.digit(10));
    }
    (expression.replace(OPERATORS, ""), evaluate(&expression))
}

const TEXT_NOT_CUT_BACK: Suspect = Suspect {
    id: "text-not-cut-back",
    family: Family::MissingUndo,
    what: "an operator or some digits stay in the text after their branch is done",
    question: "How long was the text before the choice, and how long is it after the undo?",
};
const OPERATOR_AT_THE_FRONT: Suspect = Suspect {
    id: "operator-at-the-front",
    family: Family::WrongChoices,
    what: "the first number gets an operator like all the others",
    question: "What comes before the first number?",
};
const MORE_THAN_THE_EXPRESSION: Suspect = Suspect {
    id: "more-than-the-expression",
    family: Family::OutputFormat,
    what: "the text holds more than digits and the three operators",
    question: "Are there spaces in it, or the target?",
};
const ZEROS_MISJUDGED: Suspect = Suspect {
    id: "zeros-misjudged",
    family: Family::WrongCheck,
    what: "the check for a leading zero is missing, or refuses 0 itself",
    question: "What does your check say to `0`, to `00` and to `05`?",
};
const NUMBERS_CUT_SHORT: Suspect = Suspect {
    id: "numbers-cut-short",
    family: Family::WrongChoices,
    what: "some numbers of several digits are never tried",
    question: "Can the next number be any prefix of the digits that are left, the whole of them too?",
};
const PRODUCT_MISJUDGED: Suspect = Suspect {
    id: "product-misjudged",
    family: Family::WrongCheck,
    what: "a `*` multiplies something other than the whole of the last term, with its sign",
    question: "Follow `2-3*4*5` through your calls. What is passed down at each step?",
};
