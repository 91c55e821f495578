//! How Word Search is asked, and what makes an answer right.

mod cases;
mod explain;
mod sign;
mod suspects;

use kata_judge::domain::letters;
use kata_judge::text::{clip, grid};
use kata_judge::{
    Arguments, Assumption, Cases, Evidence, Kata, Rng, Rules, Suspect, Symptom, Value,
};

/// The grid's rows, and the word.
type Input = (Vec<String>, String);

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "word-search";
    const EXAMPLE: &str = "STAR/TONE/APIS STONES";
    const SECONDS: f64 = 1.0;

    type Function = fn(&mut [Vec<char>], &str) -> bool;
    type Input = Input;
    /// What was returned, and the grid's rows afterwards.
    type Answer = (bool, Vec<String>);

    fn call(exists: Self::Function, (rows, word): Input) -> Self::Answer {
        let mut grid = to_char_grid(&rows);
        (exists(&mut grid, &word), grid.iter().map(String::from_iter).collect())
    }

    fn cases(cases: &mut Cases<Input>, rng: &mut Rng) {
        cases::add_all(cases, rng);
    }

    fn random(rng: &mut Rng) -> Option<Input> {
        Some(cases::generate_planted((rng.usize(2..=6), rng.usize(2..=6)), "aabbA", 12, rng))
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<Input> {
        [6, 9, 12, 15].map(cases::build_last_letter_mismatch).to_vec()
    }

    fn parse(text: &str) -> Result<Input, String> {
        letters::read(text)
    }

    fn from_arguments(given: &mut Arguments) -> Result<Input, String> {
        letters::from_arguments(given)
    }

    fn write((rows, word): &Input) -> String {
        format!("{} {word}", rows.join("/"))
    }

    fn describe((rows, word): &Input) -> String {
        format!("\"{}\" in a {} by {} grid", clip(word, 40), rows.len(), rows[0].len())
    }

    fn draw_input((rows, _): &Input) -> Option<String> {
        Some(grid(&to_char_grid(rows), &[]))
    }

    /// By cells, and then by letters.
    fn size((rows, word): &Input) -> usize {
        1000 * rows.len() * rows[0].len() + word.len()
    }

    fn traits(input: &Input) -> Vec<&'static str> {
        suspects::traits(input)
    }
}

impl Rules for Problem {
    type Expected = bool;
    const ASSUMPTIONS: &[Assumption] = suspects::ASSUMPTIONS;

    fn expected(_input: &Input, &(is_found, _): &Self::Answer) -> bool {
        is_found
    }

    fn check(
        input: &Input,
        (is_found, after): &Self::Answer,
        &is_there: &bool,
    ) -> Result<(), Symptom> {
        let puzzle = explain::Puzzle::new(input);
        let changed = (*after != input.0).then(|| puzzle.left_changed(*is_found, after));
        let wrong = match (is_found, is_there) {
            (true, false) => Some(puzzle.invented()),
            (false, true) => Some(puzzle.missed().sign_if(true, sign::GAVE_UP)),
            _ => None,
        };
        match (changed, wrong) {
            // A mark that was left behind explains a wrong answer better than the answer does.
            (Some(mut changed), Some(wrong)) => {
                changed.signs.extend(wrong.signs);
                let note = format!("The answer is wrong too: it should be `{is_there}`.");
                Err(changed.paragraph(&note))
            }
            (changed, wrong) => changed.or(wrong).map_or(Ok(()), Err),
        }
    }

    fn draw(input: &Input, &(is_found, _): &Self::Answer) -> String {
        let puzzle = explain::Puzzle::new(input);
        match is_found.then(|| puzzle.path()).flatten() {
            Some(path) => {
                format!("true: {}\n\n{}", explain::format_path(&path), puzzle.draw(&path))
            }
            None => is_found.to_string(),
        }
    }

    /// Which marks are left, and where, is a matter of style.
    fn fingerprint((rows, word): &Input, (is_found, after): &Self::Answer) -> String {
        let (is_same, is_garbled) = (after == rows, explain::has_wrong_letter(rows, after));
        format!("{is_found} {is_same} {is_garbled} for {rows:?} {word}")
    }

    fn export(&(is_found, _): &Self::Answer) -> Value {
        is_found.into()
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        suspects::suspects(evidence)
    }
}

fn to_char_grid(rows: &[String]) -> Vec<Vec<char>> {
    rows.iter().map(|row| row.chars().collect()).collect()
}
