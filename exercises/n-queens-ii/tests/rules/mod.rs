//! The cases of N-Queens II, and how a wrong count is described.

mod sign;
mod suspects;

use kata_judge::text::count;
use kata_judge::{
    Arguments, Assumption, Cases, Evidence, Kata, Rng, Rules, Stage, Suspect, Symptom, parse,
};

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "n-queens-ii";
    const EXAMPLE: &str = "4";

    type Function = fn(usize) -> u64;
    type Input = usize;
    type Answer = u64;

    fn call(count_n_queens: Self::Function, n: usize) -> u64 {
        count_n_queens(n)
    }

    fn cases(cases: &mut Cases<usize>, _rng: &mut Rng) {
        cases.add(Stage::Examples, 1..=4);
        cases.add(Stage::Small, 5..=7);
        cases.add(Stage::Edges, 8..=9);
        cases.add(Stage::Speed, 10..=11);
    }

    fn random(_rng: &mut Rng) -> Option<usize> {
        None
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<usize> {
        vec![8, 10, 12, 13, 14, 15, 16]
    }

    fn parse(text: &str) -> Result<usize, String> {
        parse::number(text, "n", 1..=18)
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

    fn traits(&n: &usize) -> Vec<&'static str> {
        let parity = if n % 2 == 1 { sign::ODD } else { sign::EVEN };
        vec![
            parity,
            [sign::ONE, sign::IMPOSSIBLE, sign::IMPOSSIBLE].get(n - 1).unwrap_or(&sign::POSSIBLE),
        ]
    }
}

impl Rules for Problem {
    type Expected = u64;
    const ASSUMPTIONS: &[Assumption] = suspects::ASSUMPTIONS;

    fn expected(_n: &usize, &found: &u64) -> u64 {
        found
    }

    fn check(&n: &usize, &found: &u64, &expected: &u64) -> Result<(), Symptom> {
        if found == expected {
            return Ok(());
        }
        let sign = if found > expected { sign::TOO_MANY } else { sign::TOO_FEW };
        let mut symptom = Symptom::new(sign, format!("Expected {expected}, got {found}."));
        if let Some((reason, drawing)) = explain_small_count(n) {
            symptom.text += &format!(" {reason}");
            symptom = symptom.drawing(drawing);
        }
        Err(suspects::with_signs(symptom, n, found, expected))
    }

    fn draw(_n: &usize, &found: &u64) -> String {
        count(found as usize, "board")
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        suspects::suspects(evidence)
    }
}

/// For a count that can be seen without a program, a sentence and a drawing that show it.
fn explain_small_count(n: usize) -> Option<(&'static str, &'static str)> {
    let reasons = [
        ("One queen on the only square attacks nobody.", ""),
        (
            "Two queens in different rows and columns always share a diagonal here:",
            "Q .    . Q\n. Q    Q .",
        ),
        (
            "The top two queens can only stand like this, and then they attack the whole bottom row:",
            "Q . .    . . Q\n. . Q    Q . .\nx x x    x x x",
        ),
        (
            "These are the two boards:",
            ". Q . .    . . Q .\n. . . Q    Q . . .\nQ . . .    . . . Q\n. . Q .    . Q . .",
        ),
        ("Each of the five squares of the top row begins two boards.", ""),
    ];
    reasons.get(n - 1).copied()
}
