//! Tests of the argument parser.

use super::Arguments;

fn parse_sum(text: &str) -> Result<(Vec<u32>, u32), String> {
    Arguments::read(text, |arguments| {
        Ok((arguments.take("candidates coins")?, arguments.take("target amount")?))
    })
}

fn parse_single<T: serde::de::DeserializeOwned>(text: &str) -> T {
    Arguments::read(text, |arguments| arguments.take("x")).unwrap()
}

#[test]
fn arguments_are_read_in_each_language_and_in_any_order() {
    for text in [
        "[2,2], 7",
        "[2, 2]\n7\n",
        "Input: candidates = [2,2], target = 7",
        "Input:\u{a0}amount = 7, coins = [2,2]\nOutput: 0\nExplanation: none.",
        "Target=7 [2,2]",
        "count_ways(&[2u32, 2,], 7);",
        "solve(coins=(2, 2), amount=7)",
        "let candidates = vec![2; 2];\nlet target = 7;",
        r#"{"target": 7, "candidates": [2, 2]}"#,
        "```json\n// Two coins.\n{\"coins\": [2.0, \"2\"],\n  # Any sum.\n\"amount\": 7}\n```",
        "{'coins': [2, 2], 'amount': 7}",
    ] {
        assert_eq!(parse_sum(text), Ok((vec![2, 2], 7)), "{text}");
    }
}

#[test]
fn value_is_converted_to_the_requested_type() {
    assert_eq!(parse_single::<Vec<i32>>("[i32::MIN, -1, 1_000]"), [i32::MIN, -1, 1000]);
    assert_eq!(parse_single::<Vec<bool>>("[True, false, 1, 0]"), [true, false, true, false]);
    assert_eq!(parse_single::<Vec<Vec<u8>>>("[[7], []]"), [vec![7], vec![]]);
    assert_eq!(parse_single::<Vec<u8>>("(7,)"), [7]);
    assert_eq!(parse_single::<String>("x = 007"), "007");
    assert_eq!(parse_single::<Vec<String>>(r#"["1", "a"]"#), ["1", "a"]);
    let texts =
        r#"["a".to_string(), String::from("b"), 'c', “d”, e, "\u00e9\u{1f980}\"\n", "Output:"]"#;
    assert_eq!(parse_single::<Vec<String>>(texts), ["a", "b", "c", "d", "e", "é🦀\"\n", "Output:"]);
}

#[test]
fn escapes_are_those_of_rust_and_json() {
    assert_eq!(parse_single::<String>(r#""\t\r\0\/""#), "\t\r\0/");
}

#[test]
fn call_exposes_function_name_and_remaining_count() {
    let mut arguments = Arguments::parse("solve(7, wordDict = [])").unwrap();
    assert_eq!((arguments.function(), arguments.left()), (Some("solve"), 2));
    assert!(arguments.has("words word_dict") && !arguments.has("text"));
    assert_eq!((arguments.take("text"), arguments.left()), (Ok(7), 1));
    assert_eq!(Arguments::parse("7").unwrap().function(), None);
}

#[test]
fn grid_is_parsed_from_cells_rows_or_one_string() {
    for text in [r#"[["a","1"],['c','.']]"#, r#"["a1", "c."]"#, "grid = a1/c.", "[[a,1],[c,.]]"] {
        let rows = Arguments::read(text, |arguments| arguments.take_rows("grid"));
        assert_eq!(rows, Ok(vec!["a1".into(), "c.".into()]), "{text}");
    }
    let rows = Arguments::read("[[a, 10]]", |arguments| arguments.take_rows("grid"));
    assert_eq!(rows, Err("each cell of `grid` must be one character".into()));
}

#[test]
fn errors_name_the_cause() {
    let deeply_nested = "[".repeat(100_000);
    for (text, error) in [
        ("coins = [2]", "`target` is missing"),
        ("coins = [2], goal = 7", "`target` is missing. Left over: `goal`"),
        ("[2, -3], 7", "`candidates` must be of type `Vec<u32>`, but it is [2,-3]"),
        ("[2], 7.5", "`target` must be of type `u32`, but it is 7.5"),
        ("[2], 7, 8", "8 is one value too many. The arguments are `candidates`, `target`"),
        ("[2], 7, k=1", "`k` is unknown, or given twice. The arguments are `candidates`, `target`"),
        ("coins = [2, 3, target = 7", "expected `,` or `]` before \"= 7\""),
        ("f([2], 7", "expected a value at the end"),
        ("coins = \"2", "\"2 has no closing \""),
        ("[[0; 9999]; 9999], 1", "a list may hold at most 1000000 values"),
        (&deeply_nested, "lists may nest at most 16 deep"),
    ] {
        assert_eq!(parse_sum(text), Err(error.into()));
    }
}

#[test]
fn random_text_never_panics_the_parser() {
    let pieces = [
        "[", "]", "(", ")", "{", "}", ",", ";", "=", "\"", "'", "“", "\\", "\\u", "é", "7", "a",
        " ",
    ];
    let mut rng = crate::Rng::with_seed(8);
    for _ in 0..5000 {
        let text: String = (0..rng.usize(..10)).filter_map(|_| rng.choice(pieces)).collect();
        assert!(parse_sum(&text).is_ok() || !parse_sum(&text).unwrap_err().is_empty(), "{text}");
    }
}
