//! The written forms of a problem: `1,2 1,2; 0 1: 1,2 2,1`, or a puzzle's name.

use kata_judge::parse::{distinct, number, numbers};
use kata_judge::text::clip;

use super::puzzles::{Constraint, Csp, build_australia, build_queens, build_zebra};

const MAX_VARIABLES: usize = 500;
const MAX_VALUES: usize = 100;
const MAX_QUEENS: usize = 30;

pub fn find_name(csp: &Csp) -> Option<String> {
    match (csp.0.len(), csp.1.len()) {
        (7, 9) if *csp == build_australia() => Some("australia".into()),
        (25, _) if *csp == build_zebra() => Some("zebra".into()),
        (n, pairs) if n <= MAX_QUEENS && 2 * pairs + n == n * n && *csp == build_queens(n) => {
            Some(format!("queens {n}"))
        }
        _ => None,
    }
}

pub fn write(csp: &Csp) -> String {
    find_name(csp).unwrap_or_else(|| {
        let domain =
            |values: &Vec<i32>| values.iter().map(i32::to_string).collect::<Vec<_>>().join(",");
        let mut text = csp.0.iter().map(domain).collect::<Vec<_>>().join(" ");
        for (first, second, allowed) in &csp.1 {
            text += &format!("; {first} {second}:");
            text.extend(allowed.iter().map(|(left, right)| format!(" {left},{right}")));
        }
        text
    })
}

pub fn read(text: &str) -> Result<Csp, String> {
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["australia"] => return Ok(build_australia()),
        ["zebra"] => return Ok(build_zebra()),
        ["queens", n] => {
            return number(n, "the number of queens", 1..=MAX_QUEENS).map(build_queens);
        }
        [word, ..] if word.starts_with(char::is_alphabetic) => {
            return Err("the named puzzles are `australia`, `zebra` and `queens N`".into());
        }
        _ => {}
    }
    let mut parts = text.split(';');
    let domains = parts.next().unwrap_or_default().split_whitespace().map(read_domain);
    let domains = domains.collect::<Result<Vec<_>, _>>()?;
    if !(1..=MAX_VARIABLES).contains(&domains.len()) {
        return Err(format!("give 1 to {MAX_VARIABLES} domains, not {}", domains.len()));
    }
    let parts = parts.filter(|part| !part.trim().is_empty());
    let constraints = parts.map(|part| read_constraint(part, domains.len()));
    let constraints = constraints.collect::<Result<_, _>>()?;
    Ok((domains, constraints))
}

fn read_domain(word: &str) -> Result<Vec<i32>, String> {
    let values = numbers(word, "value", i32::MIN..=i32::MAX, MAX_VALUES)?;
    if values.is_empty() || word.ends_with(',') {
        return Err(format!("a domain is written like 1,2,3, not \"{}\"", clip(word, 30)));
    }
    distinct(values)
}

fn read_constraint(text: &str, variables: usize) -> Result<Constraint, String> {
    let malformed = || {
        format!("a constraint is written like `0 1: 1,2 2,1`, not \"{}\"", clip(text.trim(), 30))
    };
    let (ends, allowed) = text.split_once(':').ok_or_else(malformed)?;
    let [first, second] = distinct(numbers(ends, "variable", 0..=variables - 1, 2)?)?[..] else {
        return Err(malformed());
    };
    let pair = |word| match numbers(word, "value", i32::MIN..=i32::MAX, MAX_VALUES)?[..] {
        [left, right] => Ok((left, right)),
        _ => Err(malformed()),
    };
    Ok((first, second, allowed.split_whitespace().map(pair).collect::<Result<_, _>>()?))
}
