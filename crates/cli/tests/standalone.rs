//! `kata trace` and `kata why` on a standalone program, outside any course.

use std::fs;

use kata_course::Toolchain;
use kata_workspace_tests::{printed, real_course};

/// `continue` skips the `pop`.
const LEAKING_PROGRAM: &str = r#"fn spell(left: usize, word: &mut String, words: &mut Vec<String>) {
    if left == 0 {
        return words.push(word.clone());
    }
    for letter in ['a', 'b'] {
        word.push(letter);
        if word.ends_with("aa") {
            continue;
        }
        spell(left - 1, word, words);
        word.pop();
    }
}
fn words(length: usize) -> Vec<String> {
    let mut words = Vec::new();
    spell(length, &mut String::new(), &mut words);
    words
}
fn main() {
    eprintln!("no part of the result");
    println!("{}", words(2).join(" "));
}
"#;

const TEST_MODULE: &str = r#"#[cfg(test)]
mod tests {
    #[test]
    #[should_panic(expected = "index")]
    fn one_letter_gives_only_two() { let _ = &crate::words(1)[2]; }
    #[test]
    #[ignore]
    fn unfinished() { todo!() }
    #[test]
    fn two_letters() { assert_eq!(super::words(2), ["ab", "ba", "bb"]); }
    #[test]
    fn three_letters() { assert_eq!(super::words(3), ["aba", "abb", "bab", "bba", "bbb"]); }
}
"#;

/// Runs `kata COMMAND mine.rs ...` on `code` in an empty directory, and asserts `exit_code` and
/// `phrases`. Returns the output with whitespace collapsed.
#[track_caller]
fn assert_standalone_output(
    code: &str,
    arguments: &[&str],
    exit_code: i32,
    phrases: &[&str],
) -> String {
    let (course, directory) = (real_course(), tempfile::tempdir().unwrap());
    // With the judge in the shared cache, the embedded course need not run cargo.
    Toolchain::detect(&course).unwrap().build_judge().unwrap();
    let file = directory.path().join("mine.rs");
    fs::write(&file, code).unwrap();
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_kata"))
        .current_dir(directory.path())
        .env("XDG_CACHE_HOME", directory.path().join("cache"))
        .env("CARGO_TARGET_DIR", course.cache_directory().parent().unwrap())
        .env_remove("CARGO")
        .args([arguments[0], "mine.rs"])
        .args(&arguments[1..])
        .output()
        .unwrap();
    let text = printed(&output).split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(output.status.code(), Some(exit_code), "{text}");
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
    assert_eq!(fs::read_to_string(file).unwrap(), code);
    text
}

#[test]
fn main_is_traced_with_its_output_and_the_undo_check() {
    let phrases =
        ["mine.rs, main()", "✗ not undone: word", "It prints: aab", "only if your search"];
    assert_standalone_output(LEAKING_PROGRAM, &["trace"], 0, &phrases);
}

#[test]
fn call_with_the_expected_result_gets_no_undo_check() {
    let arguments = ["trace", "--call", "words(1)", "--expect", r#"vec!["a","b"]"#];
    let text = assert_standalone_output(
        LEAKING_PROGRAM,
        &arguments,
        0,
        &["mine.rs, words(1)", "3 calls", "the one you expect"],
    );
    assert!(!text.contains("undo"), "{text}");
}

#[test]
fn why_repairs_the_code_and_never_the_tests() {
    let code = format!("{LEAKING_PROGRAM}{TEST_MODULE}");
    let text = assert_standalone_output(&code, &["why", "--json"], 1, &[]);
    let json = serde_json::Deserializer::from_str(&text).into_iter::<serde_json::Value>().next();
    let json = json.unwrap().unwrap();
    let (message, repaired) =
        (json["message"].as_str().unwrap(), json["repaired"].as_str().unwrap());
    for phrase in ["the test tests::two_letters", "your 3 tests", "kata why mine.rs --show"] {
        assert!(message.replace('\n', " ").contains(phrase), "no {phrase:?} in:\n{message}");
    }
    assert!((6..=8).contains(&json["line"].as_u64().unwrap()), "{json}");
    assert!(repaired.contains(r#"assert_eq!(super::words(2), ["ab", "ba", "bb"]);"#));
    assert_standalone_output(repaired, &["why"], 0, &["pass", "prove little"]);
    assert_standalone_output(
        repaired,
        &["why", "--expect", "ab ba\nbb"],
        0,
        &["1 expected result"],
    );
}

#[test]
fn why_requires_a_test_or_an_expected_value() {
    assert_standalone_output(
        LEAKING_PROGRAM,
        &["why"],
        2,
        &["nothing says what is right", "`word` changed", "--expect"],
    );
}

#[test]
fn infinite_recursion_is_stopped() {
    let code = "fn go(n: u64) -> u64 { go(n + 1) / 2 + n }\nfn main() { go(0); }";
    assert_standalone_output(code, &["trace"], 0, &["stack overflow", "nested 1000 deep"]);
}

#[test]
fn invalid_selection_or_code_is_reported_with_the_reason() {
    assert_standalone_output(
        "fn go() { go() }",
        &["trace"],
        2,
        &["no `main` and no #[test]", "--call"],
    );
    assert_standalone_output(
        LEAKING_PROGRAM,
        &["trace", "--call", "words(2"],
        2,
        &["one Rust expression"],
    );
    assert_standalone_output(
        LEAKING_PROGRAM,
        &["trace", "--call", "word(2)"],
        1,
        &["--call", "error[E0425]", "`word`"],
    );
    assert_standalone_output(LEAKING_PROGRAM, &["trace", "4"], 2, &["takes no INPUT"]);
    assert_standalone_output(
        TEST_MODULE,
        &["why", "--test", "four"],
        2,
        &["no test", "tests::two_letters"],
    );
    assert_standalone_output("fn main() {", &["why"], 1, &["mine.rs: does not compile"]);
}
