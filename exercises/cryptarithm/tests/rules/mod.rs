//! The inputs of Cryptarithm, and what makes digits right. Any that make the sum true are.

mod cases;
mod hunted;
mod sign;
mod suspects;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use kata_judge::text::clip;
use kata_judge::{Arguments, Cases, Evidence, Kata, Rng, Rules, Stage, Suspect, Symptom, parse};

const MAX_WORD_LENGTH: usize = 15;
const MAX_ADDENDS: usize = 7;

/// The addends, the total and the base.
type Puzzle = (Vec<String>, String, u32);
type Digits = BTreeMap<char, u32>;

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "cryptarithm";
    const EXAMPLE: &str = "TO+GO=OUT";

    type Function = fn(&[&str], &str, u32) -> Option<HashMap<char, u32>>;
    type Input = Puzzle;
    type Answer = Option<Digits>;

    fn call(solve: Self::Function, (addends, total, base): Puzzle) -> Option<Digits> {
        let addends: Vec<&str> = addends.iter().map(String::as_str).collect();
        solve(&addends, &total, base).map(Digits::from_iter)
    }

    fn cases(cases: &mut Cases<Puzzle>, rng: &mut Rng) {
        cases::add_all(cases, rng);
        cases.add(
            Stage::Edges,
            hunted::INPUTS.iter().map(|text| Self::parse(text).expect("an input")),
        );
    }

    fn random(rng: &mut Rng) -> Option<Puzzle> {
        let (addends, base) = (rng.usize(2..=3), rng.usize(6..=10));
        Some(cases::generate_planted(rng, addends, 5, base))
    }

    fn hard(rng: &mut Rng) -> Vec<Puzzle> {
        // New puzzles vary too much in difficulty, so these are the visible ones in other letters.
        let puzzles = kata_judge::speed_cases::<Self>(&mut Rng::with_seed(kata_judge::CASE_SEED));
        puzzles.iter().map(|puzzle| cases::rename_letters(rng, puzzle)).collect()
    }

    fn benchmarks(rng: &mut Rng) -> Vec<Puzzle> {
        [8, 10, 12, 16].map(|base| cases::generate_planted(rng, 2, base - 1, base)).into()
    }

    fn parse(text: &str) -> Result<Puzzle, String> {
        let (sum, base) = text.rsplit_once(" base").unwrap_or((text, "10"));
        let base = parse::number(base, "the base", 2..=16)?;
        let (addends, total) = sum.split_once('=').ok_or("the sum has no = before its total")?;
        let addends = addends.split('+').map(parse_word).collect::<Result<Vec<_>, _>>()?;
        if !(2..=MAX_ADDENDS).contains(&addends.len()) {
            return Err(format!("there must be 2 to {MAX_ADDENDS} addends, with + between them"));
        }
        Ok((addends, parse_word(total.trim_start_matches('='))?, base))
    }

    fn from_arguments(given: &mut Arguments) -> Result<Puzzle, String> {
        Ok((given.take("addends words")?, given.take("total result")?, given.take_or("base", 10)?))
    }

    fn write((addends, total, base): &Puzzle) -> String {
        let suffix = if *base == 10 { String::new() } else { format!(" base {base}") };
        format!("{}={total}{suffix}", addends.join("+"))
    }

    fn describe(puzzle @ (addends, total, base): &Puzzle) -> String {
        match format!("{} = {total}", addends.join(" + ")) {
            sum if sum.len() <= 40 => format!("{sum} in base {base}"),
            _ => format!("a sum of {} letters in base {base}", collect_letters(puzzle).len()),
        }
    }

    fn size(puzzle: &Puzzle) -> usize {
        collect_letters(puzzle).len() * 100 + list_words(puzzle).map(String::len).sum::<usize>()
    }

    fn is_in_domain(puzzle @ (_, _, base): &Puzzle) -> bool {
        let count_letters = |columns| {
            BTreeSet::from_iter(
                list_words(puzzle).flat_map(|word| word.chars().rev().take(columns)),
            )
            .len()
        };
        *base <= 10
            || (2..MAX_WORD_LENGTH)
                .all(|columns| count_letters(columns + 1) <= count_letters(columns) + 1)
    }

    fn traits((addends, total, base): &Puzzle) -> Vec<&'static str> {
        let all = [
            (*base != 10, sign::NOT_DECIMAL),
            (addends.len() > 2, sign::MANY_ADDENDS),
            (addends.iter().any(|addend| addend.len() > total.len()), sign::SHORT_TOTAL),
        ];
        all.into_iter().filter_map(|(holds, name)| holds.then_some(name)).collect()
    }
}

impl Rules for Problem {
    /// One solution, to show to a search that finds none.
    type Expected = Option<Digits>;

    fn expected(_puzzle: &Puzzle, digits: &Option<Digits>) -> Option<Digits> {
        digits.clone()
    }

    fn check(puzzle: &Puzzle, digits: &Self::Answer, known: &Self::Answer) -> Result<(), Symptom> {
        match (digits, known) {
            (None, None) => Ok(()),
            (None, Some(known)) => {
                Err(Symptom::new(sign::GAVE_UP, "It returned None, but there is a solution:")
                    .drawing(&draw_solution(puzzle, known)))
            }
            (Some(digits), _) => {
                let Some(flaw) = find_flaw(puzzle, digits) else { return Ok(()) };
                let correction =
                    if known.is_none() { " There is no solution: the answer is None." } else { "" };
                let text = format!("{}{correction} It returned:", flaw.text);
                Err(Symptom { text, ..flaw }.drawing(&draw_solution(puzzle, digits)))
            }
        }
    }

    fn draw(puzzle: &Puzzle, digits: &Option<Digits>) -> String {
        digits.as_ref().map_or("None".into(), |digits| draw_solution(puzzle, digits))
    }

    /// Which wrong digits come out depends on the order of the search.
    fn fingerprint(puzzle: &Puzzle, digits: &Option<Digits>) -> String {
        format!(
            "{:?}",
            digits.as_ref().map(|digits| find_flaw(puzzle, digits).map(|flaw| flaw.signs))
        )
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        suspects::suspects(evidence)
    }
}

/// The first rule that `digits` break.
fn find_flaw(puzzle @ (addends, total, base): &Puzzle, digits: &Digits) -> Option<Symptom> {
    let letters = collect_letters(puzzle);
    if let Some(letter) = letters.iter().find(|letter| !digits.contains_key(letter)) {
        return Some(Symptom::new(sign::WRONG_LETTERS, format!("{letter} has no digit.")));
    }
    for (letter, digit) in digits {
        let earlier = digits.range(..letter).find(|(_, other)| *other == digit);
        if !letters.contains(letter) {
            return Some(Symptom::new(
                sign::WRONG_LETTERS,
                format!("{letter:?} is not in the puzzle."),
            ));
        } else if digit >= base {
            return Some(Symptom::new(
                sign::NO_DIGIT,
                format!("{digit} is no digit in base {base}."),
            ));
        } else if let Some((other, _)) = earlier {
            return Some(Symptom::new(
                sign::SHARED,
                format!("{other} and {letter} are both {digit}."),
            ));
        }
    }
    let is_zero = |letter| digits[&letter] == 0;
    if let Some(word) = list_words(puzzle).find(|word| word.len() > 1 && word.starts_with(is_zero))
    {
        return Some(Symptom::new(sign::LEADING_ZERO, format!("{word} begins with 0.")));
    }
    let append = |number, letter| number * u64::from(*base) + u64::from(digits[&letter]);
    let number = |word: &String| word.chars().fold(0, append);
    let (sum, expected) = (addends.iter().map(number).sum::<u64>(), number(total));
    let ends_alike = sum % u64::from(*base).pow(total.len() as u32) == expected;
    (sum != expected).then(|| {
        Symptom::new(sign::WRONG_SUM, "The addends do not add up to the total.")
            .sign_if(ends_alike, sign::OVERFLOWS_THE_TOTAL)
    })
}

fn parse_word(text: &str) -> Result<String, String> {
    let word = text.trim().to_ascii_uppercase();
    if (1..=MAX_WORD_LENGTH).contains(&word.len()) && word.chars().all(|c| c.is_ascii_uppercase()) {
        return Ok(word);
    }
    Err(format!(
        "a word is 1 to {MAX_WORD_LENGTH} letters, but one is \"{}\"",
        clip(text.trim(), 30)
    ))
}

fn list_words((addends, total, _): &Puzzle) -> impl Iterator<Item = &String> {
    addends.iter().chain([total])
}

fn collect_letters(puzzle: &Puzzle) -> BTreeSet<char> {
    list_words(puzzle).flat_map(|word| word.chars()).collect()
}

/// The digits as a list, and the sum in letters beside the sum in digits.
fn draw_solution(puzzle: &Puzzle, digits: &Digits) -> String {
    let width = list_words(puzzle).map(String::len).max().unwrap_or(0);
    let shown = |letter| digits.get(&letter).and_then(|&digit| char::from_digit(digit, 16));
    let line = |(index, word): (usize, &String)| {
        let sign = [" ", "+", "="][usize::from(index > 0) + usize::from(index == puzzle.0.len())];
        let number: String = word.chars().map(|letter| shown(letter).unwrap_or('?')).collect();
        format!("{sign} {word:>width$}    {sign} {number:>width$}")
    };
    let pair = |(letter, digit): (&char, &u32)| format!("{}={digit}", letter.escape_debug());
    let pairs: Vec<String> = digits.iter().map(pair).collect();
    let lines: Vec<String> = list_words(puzzle).enumerate().map(line).collect();
    format!("{{{}}}\n\n{}", pairs.join(" "), lines.join("\n"))
}
