//! `kata why` on files that do not compile.

use kata_analysis::json::WhyJson;
use kata_analysis::{AnalysisDepth, analyze};
use kata_course::CheckStatus;

use crate::{build_client, collapse_whitespace, source};

#[test]
fn after_a_compile_fix_the_logic_is_repaired_with_the_original_line_numbers() {
    let code = "pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut all = Vec::new();
    items.sort();
    let mut visit = |start, path: &mut Vec<i32>| {
        all.push(path.clone());
        for i in start..items.len() {
            path.push(items[i]);
            visit(start + 1, path);
            path.pop();
        }
    };
    visit(0, &mut Vec::new());
    all
}";
    let client = build_client("subsets");
    let report = analyze(&client, &source(code), AnalysisDepth::Why).unwrap();
    let (json, message) = (
        serde_json::json!(WhyJson::from_report(&report)),
        collapse_whitespace(report.to_why_message(false)),
    );
    assert_eq!(json["compile"]["lesson"], "recursive-closures");
    assert!(
        message.contains("makes it compile, but not pass") && message.contains("Line 8"),
        "{message}"
    );
    assert!(!message.contains("i + 1"), "the change is shown only on request: {message}");
    let repaired = source(json["repaired"].as_str().unwrap());
    assert_eq!(client.check_source(&repaired).unwrap().status(), CheckStatus::Passed);
}
