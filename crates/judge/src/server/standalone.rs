//! The rules for a standalone program, whose cases are its own tests or calls of it.
//!
//! The server reads the cases from a file, so that these rules are compiled once for all programs.

use std::panic::{self, AssertUnwindSafe};
use std::sync::LazyLock;
use std::{env, fs};

use kata_core::protocol::{ProgramCase, ProgramResult};

use crate::{Cases, Evidence, Kata, Rng, Rules, Stage, Suspect, Symptom, worker};

const FAILED_ASSERTION_SIGN: &str = "failed-assertion";
const UNEXPECTED_RESULT_SIGN: &str = "unexpected";

static CASES: LazyLock<Vec<ProgramCase>> = LazyLock::new(|| {
    let json =
        env::var_os(ProgramCase::FILE_ENV_VAR).and_then(|file| fs::read_to_string(file).ok());
    json.and_then(|json| serde_json::from_str(&json).ok()).expect("the client wrote the case file")
});

/// Implements [`Kata`] and [`Rules`] for any standalone program.
pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "program";
    const EXAMPLE: &str = "0";

    /// The program's harness, which runs the case with the given index.
    type Function = fn(usize) -> String;
    type Input = ProgramCase;
    /// A failed assertion is a wrong answer, unlike any other panic.
    type Answer = ProgramResult;

    fn call(harness: Self::Function, case: ProgramCase) -> ProgramResult {
        let run_case = || match case.is_printed {
            true => worker::capture_stdout(&|| drop(harness(case.index))),
            false => harness(case.index),
        };
        panic::catch_unwind(AssertUnwindSafe(run_case)).map_err(|payload| {
            let formatted = payload.downcast_ref::<String>().map(String::as_str);
            match formatted.or(payload.downcast_ref::<&str>().copied()) {
                Some(message) if message.starts_with("assertion ") => message.to_owned(),
                _ => panic::resume_unwind(payload),
            }
        })
    }

    fn parse(text: &str) -> Result<ProgramCase, String> {
        let case = text.parse().ok().and_then(|index: usize| CASES.get(index));
        case.cloned().ok_or_else(|| format!("the program has no case with index {text}"))
    }

    fn write(case: &ProgramCase) -> String {
        case.index.to_string()
    }

    fn describe(case: &ProgramCase) -> String {
        case.label.clone()
    }

    fn size(case: &ProgramCase) -> usize {
        case.index
    }

    fn cases(cases: &mut Cases<ProgramCase>, _rng: &mut Rng) {
        cases.add(Stage::Small, CASES.iter().cloned());
    }

    fn random(_rng: &mut Rng) -> Option<ProgramCase> {
        None
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<ProgramCase> {
        Vec::new()
    }
}

impl Rules for Problem {
    type Expected = ();

    fn expected(_case: &ProgramCase, _result: &ProgramResult) {}

    fn check(case: &ProgramCase, result: &ProgramResult, (): &()) -> Result<(), Symptom> {
        match (result, &case.expected) {
            (Err(_), _) => {
                Err(Symptom::from_details(FAILED_ASSERTION_SIGN, case.describe_result(result)))
            }
            (Ok(actual), Some(expected)) if !matches_expected(case, actual, expected) => {
                let details = case.describe_result(result).concat(&case.describe_expectation());
                Err(Symptom::from_details(UNEXPECTED_RESULT_SIGN, details))
            }
            _ => Ok(()),
        }
    }

    fn draw(case: &ProgramCase, result: &ProgramResult) -> String {
        case.describe_result(result).to_string()
    }

    fn suspects(_evidence: &Evidence) -> Vec<Suspect> {
        Vec::new()
    }
}

fn matches_expected(case: &ProgramCase, actual: &str, expected: &str) -> bool {
    if case.is_printed {
        return actual.split_whitespace().eq(expected.split_whitespace());
    }
    // The shell may have removed the quotes around an expected string.
    let (actual, quoted) = (normalize_value(actual), format!("{expected:?}"));
    actual == normalize_value(expected) || actual == normalize_value(&quoted)
}

/// Removes what differs between `{:?}` and Rust's syntax: whitespace, `vec!` and trailing commas
/// outside quotes.
fn normalize_value(value: &str) -> String {
    let (mut normalized, mut open_quote, mut is_escaped) = (String::new(), None, false);
    for character in value.chars() {
        match (open_quote, character) {
            (Some(_), _) if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(quote), _) if quote == character => open_quote = None,
            (None, '"' | '\'') => open_quote = Some(character),
            (None, '[') if normalized.ends_with("vec!") => {
                normalized.truncate(normalized.len() - "vec!".len());
            }
            (None, ']' | ')' | '}') if normalized.ends_with(',') => drop(normalized.pop()),
            (None, _) if character.is_whitespace() => continue,
            _ => {}
        }
        normalized.push(character);
    }
    normalized
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_accepted(is_printed: bool, actual: &str, expected: &str) -> bool {
        let case =
            ProgramCase { index: 0, label: "".into(), is_printed, expected: Some(expected.into()) };
        Problem::check(&case, &Ok(actual.into()), &()).is_ok()
    }

    #[test]
    fn an_expected_value_may_use_rust_syntax_but_strings_and_order_must_match() {
        assert!(is_accepted(false, "[[1, 2], []]", "vec![vec![1,2], vec![],]"));
        assert!(is_accepted(false, r#""a b""#, "a b"));
        assert!(!is_accepted(false, r#"["a\" b"]"#, r#"["a\"b"]"#));
        assert!(!is_accepted(false, "[' ']", "['']"));
        assert!(!is_accepted(false, "[1, 2]", "[2, 1]"));
    }

    #[test]
    fn printed_output_is_compared_word_by_word() {
        assert!(is_accepted(true, "1 23\n4\n", "1  23 4"));
        assert!(!is_accepted(true, "1 23", "12 3"));
    }
}
