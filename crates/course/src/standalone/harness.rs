//! Generates the function through which the judge calls a program's `main`, its tests or any
//! expression. No line of the program moves.

use anyhow::{Result, anyhow};
use kata_core::text::clip;
use kata_source::text_edit::apply_edits;
use kata_source::tokens::TokenizedCode;

use super::outline::{ProgramOutline, TestFunction};

const SIGNATURE: &str = "pub fn kata_harness(kata_number: usize) -> String";
const MAX_LABEL_WIDTH: usize = 80;

/// One thing that the harness can run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The program's `main`.
    Main,
    /// One of its tests.
    Test(TestFunction),
    /// A Rust expression from `--call`.
    Call(String),
}

impl Entry {
    /// Parses the value of `--call`, which must be one `expression`.
    pub fn parse_call(expression: &str) -> Result<Self> {
        let expression = expression.trim().trim_end_matches(';');
        syn::parse_str::<syn::Expr>(expression).map_err(|error| {
            let excerpt = clip(expression, MAX_LABEL_WIDTH);
            anyhow!("--call takes one Rust expression, such as 'solve(\"abc\", 3)'. In `{excerpt}`: {error}")
        })?;
        Ok(if expression == "main()" { Self::Main } else { Self::Call(expression.to_owned()) })
    }

    /// The entry as messages name it.
    pub fn label(&self) -> String {
        match self {
            Self::Main => "main()".to_owned(),
            Self::Test(test) => format!("the test {}", test.path),
            Self::Call(expression) => clip(&expression.replace('\n', " "), MAX_LABEL_WIDTH),
        }
    }

    /// An expression of type `String` that runs the entry.
    fn generate_expression(&self) -> String {
        let assert_success = |path: &str| {
            format!(
                "let exit_code = std::process::Termination::report({path}()); \
                 assert!(exit_code == std::process::ExitCode::SUCCESS, \"it returned an error\");"
            )
        };
        let statements = match self {
            Self::Call(expression) => {
                return format!("format!(\"{{:?}}\",\n{expression} // given with --call\n)");
            }
            Self::Main => assert_success("main"),
            Self::Test(TestFunction { path, expected_panic: None, .. }) => assert_success(path),
            Self::Test(TestFunction { path, expected_panic: Some(expected), .. }) => format!(
                "let panic = std::panic::catch_unwind({path}).err(); \
                 let message = panic.map(|payload| payload.downcast_ref::<String>().cloned() \
                     .or(payload.downcast_ref::<&str>().map(|text| text.to_string())).unwrap_or_default()); \
                 assert!(message.is_some_and(|text| text.contains({expected:?})), \
                     \"assertion failed: it should panic, and with the message expected\");"
            ),
        };
        format!("{{ {statements} String::new() }}")
    }
}

/// A generated function that takes the index of an entry and runs that entry.
#[derive(Clone, Debug)]
pub struct Harness {
    /// What it can run.
    pub entries: Vec<Entry>,
}

impl Harness {
    /// A stub with the harness's signature.
    pub fn generate_stub() -> String {
        format!("{SIGNATURE} {{\n    todo!()\n}}\n")
    }

    /// `text` followed by the harness, with its tests as ordinary functions if any is an entry.
    /// A `text` with unbalanced brackets is returned unchanged, since it would enclose the harness.
    pub fn append_to(&self, text: &str) -> String {
        if !TokenizedCode::new(text).is_balanced() {
            return text.to_owned();
        }
        let runs_tests = self.entries.iter().any(|entry| matches!(entry, Entry::Test(_)));
        let outline = runs_tests.then(|| ProgramOutline::parse(text)).flatten().unwrap_or_default();
        let text = apply_edits(text, &outline.test_exposing_edits)
            .expect("attributes and keywords do not overlap");
        let generate_arm = |(index, entry): (usize, &Entry)| {
            format!("{index} => {},\n", entry.generate_expression())
        };
        let arms: String = self.entries.iter().enumerate().map(generate_arm).collect();
        format!("{text}\n{SIGNATURE} {{ match kata_number {{\n{arms}_ => unreachable!(),\n}} }}\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROGRAM: &str = "fn solve() {}\n#[cfg(test)]\nmod tests {\n#[test] fn first() {}\n}";

    #[test]
    fn selected_tests_become_public_functions_on_the_same_lines() {
        let tests = ProgramOutline::parse(PROGRAM).unwrap().tests;
        let text =
            Harness { entries: tests.into_iter().map(Entry::Test).collect() }.append_to(PROGRAM);
        assert_eq!(text.lines().nth(3), Some("#[cfg(all())] pub fn first() {}"));
        assert!(text.lines().nth(PROGRAM.lines().count()).unwrap().starts_with(SIGNATURE));
    }

    #[test]
    fn a_call_leaves_the_program_unchanged() {
        let harness = Harness { entries: vec![Entry::parse_call("solve();").unwrap()] };
        assert!(harness.append_to(PROGRAM).starts_with(PROGRAM));
    }

    #[test]
    fn a_call_must_be_an_expression() {
        assert!(Entry::parse_call("solve(").is_err());
    }
}
