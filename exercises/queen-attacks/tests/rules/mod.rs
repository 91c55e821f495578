//! The questions of Queen Attacks, and what makes an answer right.

mod cases;
mod hunted;
mod sign;
mod suspects;

use kata_judge::domain::queens::{self, Square};
use kata_judge::domain::squares;
use kata_judge::text::count;
use kata_judge::{Arguments, Cases, Evidence, Kata, Rng, Rules, Stage, Suspect, Symptom, parse};

const SIDE: usize = 1_000_000;
const MAX_QUEENS: usize = 200_000;
const MAX_LISTED_QUEENS: usize = 1_000;
const MAX_DRAWN_SIDE: usize = 12;
const ATTACKS: &str = "attacks";
const IS_SAFE: &str = "is_safe";

/// The function to call, how many queens stand on the stairs (0,0), (1,2), (2,4) ..., and the
/// queens that follow them. The stairs keep a huge board short to write.
type Question = (String, usize, Vec<Square>);

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "queen-attacks";
    const EXAMPLE: &str = "is_safe (0,1) (1,3) (2,0) (3,1)";
    const SECONDS: f64 = 1.0;

    type Function = (fn(Square, Square) -> bool, fn(&[Square]) -> bool);
    type Input = Question;
    type Answer = bool;

    fn call((attacks, is_safe): Self::Function, question: Question) -> bool {
        let queens = list_queens(&question);
        if question.0 == ATTACKS { attacks(queens[0], queens[1]) } else { is_safe(&queens) }
    }

    fn cases(cases: &mut Cases<Question>, rng: &mut Rng) {
        cases::add_all(cases, rng);
        cases.add(
            Stage::Edges,
            hunted::INPUTS.iter().map(|text| Self::parse(text).expect("an input")),
        );
    }

    fn random(rng: &mut Rng) -> Option<Question> {
        Some(cases::generate_random(rng))
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<Question> {
        [10, 100, 1_000, 10_000, 100_000].map(|stairs| (IS_SAFE.into(), stairs, Vec::new())).into()
    }

    fn parse(text: &str) -> Result<Question, String> {
        let text = text.trim();
        let (function, mut rest) = match text.strip_prefix(ATTACKS) {
            Some(rest) => (ATTACKS, rest),
            None => (IS_SAFE, text.strip_prefix(IS_SAFE).unwrap_or(text)),
        };
        let mut stairs = 0;
        if let Some(after) = rest.trim().strip_prefix("stairs").map(str::trim) {
            let number;
            (number, rest) = after.split_once(' ').unwrap_or((after, ""));
            stairs = parse::number(number, "the number of stairs", 0..=MAX_QUEENS)?;
        }
        let listed = squares::read(rest, SIDE, MAX_LISTED_QUEENS)?;
        if let Some(&taken) = listed.iter().find(|&&(row, col)| row < stairs && col == 2 * row) {
            return Err(format!("{} is on the stairs already", squares::name(taken)));
        }
        if function == ATTACKS && (stairs, listed.len()) != (0, 2) {
            return Err("attacks takes exactly two squares".into());
        }
        Ok((function.into(), stairs, listed))
    }

    fn from_arguments(given: &mut Arguments) -> Result<Question, String> {
        if given.function() == Some(ATTACKS) || given.has("first second") {
            return Ok((ATTACKS.into(), 0, vec![given.take("first")?, given.take("second")?]));
        }
        Ok((IS_SAFE.into(), 0, given.take("queens")?))
    }

    fn write((function, stairs, listed): &Question) -> String {
        let stairs = if *stairs > 0 { format!(" stairs {stairs}") } else { String::new() };
        format!("{function}{stairs} {}", squares::write(listed)).trim_end().to_owned()
    }

    fn describe((function, stairs, listed): &Question) -> String {
        let names = squares::write(listed).replace(' ', ", ");
        match stairs + listed.len() {
            _ if function == ATTACKS => format!("attacks({names})"),
            0..=5 if *stairs == 0 => format!("is_safe(&[{names}])"),
            queens => format!("is_safe on {}", count(queens, "queen")),
        }
    }

    /// Every question to `attacks` comes before any to `is_safe`.
    fn size((function, stairs, listed): &Question) -> usize {
        let rank = if function == ATTACKS { 0 } else { 1 + stairs + listed.len() };
        rank * 100 + compute_board_side(listed).min(99)
    }

    fn traits((function, ..): &Question) -> Vec<&'static str> {
        vec![if function == ATTACKS { ATTACKS } else { IS_SAFE }]
    }
}

impl Rules for Problem {
    type Expected = bool;

    fn expected(_question: &Question, answer: &bool) -> bool {
        *answer
    }

    fn check(question: &Question, answer: &bool, expected: &bool) -> Result<(), Symptom> {
        if answer == expected {
            return Ok(());
        }
        let queens = list_queens(question);
        let facts = queens::attack(compute_board_side(&queens), &queens)
            .unwrap_or_else(|| describe_safe_queens(&queens));
        let text = format!("Expected {expected}, got {answer}. {}", facts.text);
        Err(Symptom { text, ..facts })
    }

    fn draw(question: &Question, answer: &bool) -> String {
        draw_board(&list_queens(question))
            .map_or(answer.to_string(), |board| format!("{answer}\n\n{board}"))
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        suspects::suspects(evidence)
    }
}

fn list_queens((_, stairs, listed): &Question) -> Vec<Square> {
    (0..*stairs).map(|row| (row, 2 * row)).chain(listed.iter().copied()).collect()
}

/// The side of the smallest board that holds the queens.
fn compute_board_side(queens: &[Square]) -> usize {
    queens.iter().map(|&(row, col)| row.max(col) + 1).max().unwrap_or(0)
}

fn draw_board(queens: &[Square]) -> Option<String> {
    let side = compute_board_side(queens);
    (1..=MAX_DRAWN_SIDE).contains(&side).then(|| queens::draw(side, queens, &[]))
}

fn describe_safe_queens(queens: &[Square]) -> Symptom {
    let text = match queens.len() {
        0 | 1 => "It takes two queens to make an attack.",
        2 => "The queens share no row, column or diagonal.",
        _ => "No two of the queens share a row, a column or a diagonal.",
    };
    let symptom =
        Symptom::new(sign::FALSE_ALARM, text).sign_if(queens.len() == 1, sign::LONE_QUEEN);
    match draw_board(queens) {
        Some(board) => symptom.drawing(&board),
        None => symptom,
    }
}
