//! Regression tests of the repair search, one for each file of `repairs/`.
//!
//! `one/<kata>.rs` has one mistake, and `several/<kata>.rs` two or three. The files are model-written,
//! and guided the search's design. `benches/repair-rate` measures the rate on other files.

use std::path::Path;

use kata_analysis::json::WhyJson;
use kata_analysis::{AnalysisDepth, analyze};
use kata_core::Source;
use kata_course::{CheckStatus, files};
use kata_workspace_tests::build_client;
use rstest::rstest;

#[rstest]
#[case::add_operators_with_one_mistake("one/add-operators.rs", 16)]
#[case::combination_sum_with_one_mistake("one/combination-sum.rs", 20)]
#[case::graph_coloring_with_one_mistake("one/graph-coloring.rs", 24)]
#[case::n_queens_first_with_one_mistake("one/n-queens-first.rs", 18)]
#[case::n_queens_ii_with_one_mistake("one/n-queens-ii.rs", 13)]
#[case::palindrome_partitioning_with_one_mistake("one/palindrome-partitioning.rs", 6)]
#[case::parentheses_with_one_mistake("one/parentheses.rs", 13)]
#[case::permutations_ii_with_one_mistake("one/permutations-ii.rs", 15)]
#[case::restore_ip_with_one_mistake("one/restore-ip.rs", 12)]
#[case::subsets_ii_with_one_mistake("one/subsets-ii.rs", 4)]
#[case::sudoku_with_one_mistake("one/sudoku.rs", 9)]
#[case::word_search_with_one_mistake("one/word-search.rs", 27)]
#[case::combination_sum_with_several_mistakes("several/combination-sum.rs", 14)]
#[case::permutations_ii_with_several_mistakes("several/permutations-ii.rs", 26)]
#[case::permutations_with_several_mistakes("several/permutations.rs", 7)]
#[ignore = "takes a minute in all; .ci/run runs it"]
fn the_file_is_repaired(#[case] file: &str, #[case] expected_line: usize) {
    let path = Path::new("tests/repairs").join(file);
    let client = build_client(path.file_stem().unwrap().to_str().unwrap());
    let source = files::read_source(&path).unwrap();
    let report = analyze(&client, &source, AnalysisDepth::Why).unwrap();
    let (message, json) = (report.to_why_message(true), WhyJson::from_report(&report).unwrap());
    let text =
        json.repaired_text.as_deref().unwrap_or_else(|| panic!("no repair:\n{message}")).to_owned();
    let result = client.check_source(&Source { text, ..source }).unwrap();
    assert_eq!(result.status(), CheckStatus::Passed, "{message}");
    assert_eq!(serde_json::json!(json)["line"], expected_line, "{message}");
}
