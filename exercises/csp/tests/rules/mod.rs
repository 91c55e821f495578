//! What makes an answer right, and what wrong ones suggest. Any values that fit will do.

pub mod cases;
mod hunted;
mod puzzles;
mod sign;
mod written;

use kata_judge::text::{WIDTH, clip, compact, count, first_lines, wrap};
use kata_judge::{Arguments, Cases, Evidence, Family, Kata, Rng, Rules, Stage, Suspect, Symptom};
use puzzles::{Constraint, Csp};

type Values = Option<Vec<i32>>;

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "csp";
    const EXAMPLE: &str = "queens 4";
    const SECONDS: f64 = 1.0;

    type Function = fn(&[Vec<i32>], &[Constraint]) -> Values;
    type Input = Csp;
    type Answer = Values;

    fn call(solve: Self::Function, (domains, constraints): Csp) -> Values {
        solve(&domains, &constraints)
    }

    fn cases(cases: &mut Cases<Csp>, rng: &mut Rng) {
        cases::add_all(cases, rng);
        cases.add(
            Stage::Edges,
            hunted::INPUTS.iter().map(|text| Self::parse(text).expect("an input")),
        );
    }

    fn random(rng: &mut Rng) -> Option<Csp> {
        Some(cases::generate_random(rng, 8, &[1, 2, 3, 4]))
    }

    fn hard(rng: &mut Rng) -> Vec<Csp> {
        let (mut puzzles, shift) = (kata_judge::speed_cases::<Self>(rng), rng.i32(10..=99));
        for (domains, constraints) in &mut puzzles {
            let pairs = constraints.iter_mut().flat_map(|(_, _, allowed)| allowed);
            let in_pairs = pairs.flat_map(|(left, right)| [left, right]);
            domains
                .iter_mut()
                .flatten()
                .chain(in_pairs)
                .for_each(|value| *value = value.wrapping_add(shift));
        }
        puzzles
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<Csp> {
        [4, 8, 12, 16, 20].map(puzzles::build_queens).into()
    }

    fn parse(text: &str) -> Result<Csp, String> {
        written::read(text)
    }

    fn from_arguments(given: &mut Arguments) -> Result<Csp, String> {
        Ok((given.take("domains")?, given.take_or("constraints", Vec::new())?))
    }

    fn write(csp: &Csp) -> String {
        written::write(csp)
    }

    fn describe(csp: &Csp) -> String {
        written::find_name(csp).unwrap_or_else(|| {
            format!("{} and {}", count(csp.0.len(), "variable"), count(csp.1.len(), "constraint"))
        })
    }

    fn draw_input((domains, constraints): &Csp) -> Option<String> {
        let domains: Vec<String> = domains.iter().map(|domain| compact(domain)).collect();
        let mut lines = vec![format!("domains: {}", domains.join(" "))];
        lines.extend(constraints.iter().map(|(first, second, allowed)| {
            let pairs: String =
                allowed.iter().map(|(left, right)| format!(" ({left},{right})")).collect();
            let pairs = if pairs.is_empty() { " nothing" } else { &pairs };
            format!("variables {first} and {second} may be{pairs}")
        }));
        Some(first_lines(&lines.join("\n"), 12))
    }

    fn size((domains, constraints): &Csp) -> usize {
        domains.len() * 1000 + constraints.len()
    }

    /// Without a variable, for each variable.
    fn smaller((domains, constraints): &Csp) -> Vec<Csp> {
        let remove_variable = |removed: usize| {
            let renumber = |variable: usize| {
                (variable != removed).then(|| variable - usize::from(variable > removed))
            };
            let kept = |(first, second, allowed): &Constraint| {
                Some((renumber(*first)?, renumber(*second)?, allowed.clone()))
            };
            let domains = [&domains[..removed], &domains[removed + 1..]].concat();
            (domains, constraints.iter().filter_map(kept).collect())
        };
        (0..domains.len()).map(remove_variable).collect()
    }

    fn traits((_, constraints): &Csp) -> Vec<&'static str> {
        let ends = |&(first, second, _): &Constraint| (first.min(second), first.max(second));
        let pairs: std::collections::BTreeSet<_> = constraints.iter().map(ends).collect();
        if pairs.len() < constraints.len() { vec![sign::SHARED_PAIR] } else { Vec::new() }
    }
}

impl Rules for Problem {
    /// Whether the constraints can be met.
    type Expected = bool;

    fn expected(_csp: &Csp, values: &Values) -> bool {
        values.is_some()
    }

    fn check(csp: &Csp, values: &Values, &is_possible: &bool) -> Result<(), Symptom> {
        let (sign, text) = match values {
            None if !is_possible => return Ok(()),
            None => {
                (sign::GAVE_UP, "It returned None, but every constraint can be met.".to_owned())
            }
            Some(values) => {
                let Some((sign, description)) = find_flaw(csp, values) else {
                    return Ok(());
                };
                let correction = if is_possible { "" } else { ", but the answer is None" };
                (
                    sign,
                    format!(
                        "It returned Some({}){correction}.\n{description}",
                        clip(&compact(values), 60)
                    ),
                )
            }
        };
        Err(Symptom::new(sign, text).drawing(&Self::draw_input(csp).unwrap_or_default()))
    }

    fn draw(csp: &Csp, values: &Values) -> String {
        match values {
            None => "None".to_owned(),
            Some(values) if *csp == puzzles::build_zebra() => puzzles::draw_houses(values),
            Some(values) if values.len() <= 20 => format!("Some({})", compact(values)),
            Some(values) => wrap(&format!("Some({values:?})"), WIDTH - 4),
        }
    }

    fn fingerprint(csp: &Csp, values: &Values) -> String {
        let flaw = values.as_ref().and_then(|values| find_flaw(csp, values));
        flaw.map_or(sign::GAVE_UP, |(sign, _)| sign).to_owned()
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        Suspect::those_with(&[
            (evidence.first(sign::WRONG_LENGTH) || evidence.first(sign::OUTSIDE), NOT_THE_VALUES),
            (evidence.depends_on(sign::SHARED_PAIR), ONE_FOR_EACH_PAIR),
            (evidence.any(sign::BROKEN), CONSTRAINT_MISSED),
            (evidence.first(sign::GAVE_UP), VALUES_STAY_REMOVED),
        ])
    }
}

fn find_flaw((domains, constraints): &Csp, values: &[i32]) -> Option<(&'static str, String)> {
    if values.len() != domains.len() {
        let description = format!("The list has length {}, not {}.", values.len(), domains.len());
        return Some((sign::WRONG_LENGTH, description));
    }
    if let Some(variable) =
        (0..values.len()).find(|&index| !domains[index].contains(&values[index]))
    {
        let description =
            format!("{} is not in the domain of variable {variable}.", values[variable]);
        return Some((sign::OUTSIDE, description));
    }
    constraints.iter().enumerate().find_map(|(index, (first, second, allowed))| {
        let (left, right) = (values[*first], values[*second]);
        let description = || format!("Variables {first} and {second} are ({left},{right}), which constraints[{index}] does not allow.");
        (!allowed.contains(&(left, right))).then(|| (sign::BROKEN, description()))
    })
}

const NOT_THE_VALUES: Suspect = Suspect {
    id: "not-the-values",
    family: Family::OutputFormat,
    what: "the list does not hold a value from each domain, in the order of the variables",
    question: "Do you return positions in place of values, or the values in the order of guessing?",
};
const ONE_FOR_EACH_PAIR: Suspect = Suspect {
    id: "one-for-each-pair",
    family: Family::WrongCheck,
    what: "two constraints on the same variables are treated as one",
    question: "Is each of them kept, and revised again when the other removes a value?",
};
const CONSTRAINT_MISSED: Suspect = Suspect {
    id: "constraint-missed",
    family: Family::WrongCheck,
    what: "a constraint is read the wrong way round, or not looked at after its variables change",
    question: "Which value of a pair belongs to which variable, and is every arc revised after its last change?",
};
const VALUES_STAY_REMOVED: Suspect = Suspect {
    id: "values-stay-removed",
    family: Family::MissingUndo,
    what: "values that a failed guess removed are still missing, or the next value is never tried",
    question: "Does each value start from the domains as they were before the guess?",
};
