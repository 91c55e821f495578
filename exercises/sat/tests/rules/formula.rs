//! Formulas, and their two written forms: `2: [1,-2] [2]`, and DIMACS.

use kata_judge::parse::{number, numbers};
use kata_judge::text::{clip, compact};

/// The number of variables, and the clauses.
pub type Formula = (usize, Vec<Vec<i32>>);

const MAX_VARIABLES: i32 = 10_000;
const MAX_CLAUSES: usize = 1_000_000;

pub fn write((variables, clauses): &Formula) -> String {
    let clauses: String = clauses.iter().map(|clause| format!(" {}", compact(clause))).collect();
    format!("{variables}:{clauses}")
}

pub fn read(text: &str) -> Result<Formula, String> {
    if text.trim_start().starts_with(['c', 'p']) {
        return read_dimacs(text);
    }
    let (variables, clauses) = text
        .split_once(':')
        .ok_or("give the number of variables, a colon, and then the clauses")?;
    let variables = read_size(variables)?;
    let clause = |text: &str| {
        let text = text.trim_start_matches(',').trim();
        if !(text.starts_with('[') && text.ends_with(']')) {
            return Err(format!("a clause is written like [1,-2], not \"{}\"", clip(text, 30)));
        }
        let literals = numbers(text, "literal", -variables..=variables, MAX_CLAUSES)?;
        if literals.contains(&0) {
            return Err("0 is no literal: variables count from 1".to_owned());
        }
        Ok(literals)
    };
    let clauses = clauses.trim().split_inclusive(']').map(clause);
    Ok((variables as usize, clauses.collect::<Result<_, _>>()?))
}

fn read_dimacs(text: &str) -> Result<Formula, String> {
    let (mut sizes, mut clauses, mut clause) = (None, Vec::new(), Vec::new());
    for (index, line) in text.lines().enumerate() {
        let on_line = |error: String| format!("line {}: {error}", index + 1);
        match (line.split_whitespace().collect::<Vec<_>>().as_slice(), sizes) {
            ([], _) => {}
            ([first, ..], _) if first.starts_with('c') => {}
            // SATLIB's files end with `%` and then a `0`, which is not an empty clause.
            (["%"], _) => break,
            (["p", "cnf", variables, declared_count], None) => {
                let declared_count =
                    number(declared_count, "the number of clauses", 0..=MAX_CLAUSES);
                sizes = Some((
                    read_size(variables).map_err(on_line)?,
                    declared_count.map_err(on_line)?,
                ));
            }
            (_, None) => {
                let found = clip(line, 30);
                return Err(on_line(format!(
                    "expected `p cnf VARIABLES CLAUSES`, not \"{found}\""
                )));
            }
            (words, Some((variables, _))) => {
                for word in words {
                    match number(word, "a literal", -variables..=variables).map_err(on_line)? {
                        0 => clauses.push(std::mem::take(&mut clause)),
                        literal => clause.push(literal),
                    }
                }
            }
        }
    }
    let (variables, declared_count) = sizes.ok_or("there is no line `p cnf VARIABLES CLAUSES`")?;
    // Some files leave out the last clause's 0.
    clauses.extend((!clause.is_empty()).then_some(clause));
    if clauses.len() != declared_count {
        let found = clauses.len();
        return Err(format!(
            "the `p` line promises {declared_count} clauses, but there are {found}"
        ));
    }
    Ok((variables as usize, clauses))
}

fn read_size(text: &str) -> Result<i32, String> {
    number(text, "the number of variables", 1..=MAX_VARIABLES)
}

/// The same clauses, with their variables counted from 1 without gaps.
pub fn renumber_variables(clauses: &[Vec<i32>]) -> Formula {
    let mut named: Vec<i32> = clauses.iter().flatten().map(|literal| literal.abs()).collect();
    named.sort_unstable();
    named.dedup();
    let renumber = |literal: &i32| {
        literal.signum() * named.partition_point(|&other| other <= literal.abs()) as i32
    };
    (named.len(), clauses.iter().map(|clause| clause.iter().map(renumber).collect()).collect())
}
