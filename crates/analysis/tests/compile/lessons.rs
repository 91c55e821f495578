//! How a compile error is shown.

use std::fs;

use kata_analysis::json::CheckJson;
use kata_analysis::{AnalysisDepth, analyze};
use kata_course::files;
use serde_json::json;

use crate::{build_client, collapse_whitespace, source};

#[test]
fn the_first_error_is_shown_with_its_repeats_folded_and_the_compilers_advice_corrected() {
    let code = "pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut all = Vec::new();
    fn visit(i: usize, path: &mut Vec<i32>) {
        all.push(path.clone());
        for next in i..items.len() {
            path.push(items[next]);
            visit(next + 1, path);
            path.pop()
        }
    }
    visit(0, &mut Vec::new());
    all
}";
    let report = analyze(&build_client("subsets"), &source(code), AnalysisDepth::Check).unwrap();
    // rustc may reword its headline and its help in any release.
    let headline = &report.check_result.compile_error().unwrap().diagnostics[0].message;
    let message = report.to_message().to_string().replace(headline, "[rustc's words]");
    let lines =
        message.lines().map(|line| line.split_inclusive("= help:").next().unwrap_or_default());
    let message = Vec::from_iter(lines).join("\n");
    insta::assert_snapshot!(message);
    assert_eq!(report.check_result.to_text("subsets"), report.to_message().to_string());
    assert_eq!(
        json!(CheckJson::new(&report, &report.to_message()))["compile"],
        json!({"code": "E0434", "file": "src/lib.rs", "line": 4, "lesson": "outer-variables"})
    );
}

#[test]
fn an_error_or_a_panic_in_a_module_is_placed_in_its_own_file() {
    let directory = tempfile::tempdir().unwrap();
    let (root, helper) = (directory.path().join("lib.rs"), directory.path().join("helper.rs"));
    fs::write(&root, "mod helper;\npub use helper::subsets;\n").unwrap();
    let message = |body: &str| {
        fs::write(
            &helper,
            format!("pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {{\n{body}\n}}"),
        )
        .unwrap();
        build_client("subsets")
            .check_source(&files::read_source(&root).unwrap())
            .unwrap()
            .to_text("subsets")
    };
    let error = collapse_whitespace(message("items"));
    assert!(error.contains("helper.rs:2:1") && error.contains(" 2 | items"), "{error}");
    let leaky = "fn go(n: usize, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
            all.push(path.clone());
            for i in 0..n { path.push(1); go(i, path, all); }
        }
        let mut all = vec![]; go(items.len(), &mut vec![], &mut all); all";
    message(leaky);
    let report = analyze(
        &build_client("subsets"),
        &files::read_source(&root).unwrap(),
        AnalysisDepth::Check,
    )
    .unwrap();
    assert!(
        collapse_whitespace(report.to_message()).contains("`go` (line 2)"),
        "{}",
        report.to_message()
    );
    let panic = collapse_whitespace(message("vec![vec![items[0]]]"));
    assert!(panic.contains("helper.rs:2 2 | vec![vec![items[0]]]"), "{panic}");
}
