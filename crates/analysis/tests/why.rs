//! The search for a repair and the fault localization, with the real compiler and suite.

use std::time::Duration;

use anyhow::Result;
use kata_analysis::json::WhyJson;
use kata_analysis::repair::{DEFAULT_TIME_LIMIT, Location, LocationBasis, Repair, find_repair};
use kata_analysis::{AnalysisDepth, ProgressEvent, Report, analyze};
use kata_core::{Family, Source};
use kata_course::process::Interrupted;
use kata_course::{BuildProfile, CheckStatus, JudgeClient};
use kata_workspace_tests::{build_client, mistake, teaching_solution};

const INCLUDE_OR_EXCLUDE: &str = "pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut all = Vec::new();
    decide(items, 0, &mut Vec::new(), &mut all);
    all
}
fn decide(items: &[i32], at: usize, bag: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    if at == items.len() {
        all.push(bag.clone());
        return;
    }
    decide(items, at + 1, bag, all);
    bag.push(items[at]);
    decide(items, at + 1, bag, all);
    bag.pop();
}
";

fn to_source(text: &str) -> Source {
    Source { name: "lib.rs".into(), text: text.into() }
}

/// Returns a report on `text` whose `repair_outcome` is from a search within `time_limit`.
fn run_search(
    client: &JudgeClient,
    text: &str,
    time_limit: Duration,
    on_progress: &mut dyn FnMut(ProgressEvent),
) -> Result<Report> {
    let report = analyze(client, &to_source(text), AnalysisDepth::Verdict)?;
    let verdict = report.check_result.verdict().unwrap();
    let outcome = find_repair(client, &report.source, verdict, time_limit, on_progress)?;
    Ok(Report { repair_outcome: Some(outcome), ..report })
}

fn search_subsets(text: &str, time_limit: Duration) -> Report {
    run_search(&build_client("subsets"), text, time_limit, &mut |_| ()).unwrap()
}

fn expect_repair(text: &str) -> Repair {
    search_subsets(text, DEFAULT_TIME_LIMIT).repair_outcome.unwrap().repair.expect("a repair")
}

/// Returns the code, the basis and the question of the first location when no edit is tried.
fn locate_without_edits(text: &str) -> (String, LocationBasis, String) {
    let outcome = search_subsets(text, Duration::ZERO).repair_outcome.unwrap();
    assert!(outcome.timed_out && outcome.repair.is_none());
    let Location { line, basis, question } = outcome.locations[0].clone();
    (text.lines().nth(line - 1).unwrap().trim().into(), basis, question)
}

#[test]
fn two_mistakes_are_both_repaired_and_only_the_first_is_shown() {
    let text = INCLUDE_OR_EXCLUDE.replace("    bag.pop();\n", "").replace("items[at]", "items[0]");
    let mut first_event = None;
    let report = run_search(&build_client("subsets"), &text, DEFAULT_TIME_LIMIT, &mut |event| {
        first_event.get_or_insert(event);
    })
    .unwrap();
    assert!(matches!(
        first_event,
        Some(ProgressEvent::FirstLocation(Location { basis: LocationBasis::UndoCheck, .. }))
    ));
    let outcome = report.repair_outcome.as_ref().unwrap();
    assert_eq!(outcome.repair.as_ref().unwrap().repaired_text, INCLUDE_OR_EXCLUDE);
    let mut lines: Vec<usize> = outcome.locations.iter().map(|location| location.line).collect();
    let headline = format!("subsets: there are two mistakes; the first is on line {}", lines[0]);
    lines.sort_unstable();
    assert_eq!(lines, [12, 13]);
    let message = report.to_why_message(true).to_string();
    assert!(message.starts_with(&headline), "{message}");
    let added_lines = message.lines().filter(|line| line.trim_start().starts_with("+ "));
    assert_eq!(added_lines.count(), 1, "{message}");
}

#[test]
fn without_a_repair_the_strongest_evidence_gives_the_location() {
    let skipped_undo =
        INCLUDE_OR_EXCLUDE.replace("    bag.pop();", "    if at == 1 { return; }\n    bag.pop();");
    let (code, basis, _) = locate_without_edits(&skipped_undo);
    assert_eq!((&*code, basis), ("if at == 1 { return; }", LocationBasis::UndoCheck));

    let unused_assignment = format!(
        "{}fn tally(mut calls: u8) {{\ncalls += 1;\n}}",
        INCLUDE_OR_EXCLUDE.replace("items[at]", "items[0]")
    );
    let (code, basis, _) = locate_without_edits(&unused_assignment);
    assert_eq!((&*code, basis), ("calls += 1;", LocationBasis::Compiler));

    let surplus_answer = INCLUDE_OR_EXCLUDE.replace("items[at]", "7777");
    let (code, basis, question) = locate_without_edits(&surplus_answer);
    assert_eq!((&*code, basis), ("all.push(bag.clone());", LocationBasis::Trace));
    assert!(question.contains("records [7777], though that is no answer"), "{question}");

    let missing_answer = INCLUDE_OR_EXCLUDE
        .replace("all.push(bag.clone());", "if bag.len() < 2 { all.push(bag.clone()); }");
    let (code, basis, question) = locate_without_edits(&missing_answer);
    assert_eq!((&*code, basis), ("if at == items.len() {", LocationBasis::Trace));
    assert!(question.contains("a right answer that your list lacks"), "{question}");
}

#[test]
fn disabling_a_faulty_block_is_not_a_repair() {
    let faulty_block =
        "    if items.len() > 1 && items.len() <= 2 {\n        all[1].clear();\n    }\n    all\n";
    let text = INCLUDE_OR_EXCLUDE.replace("    all\n", faulty_block);
    let outcome = search_subsets(&text, Duration::from_secs(2)).repair_outcome.unwrap();
    // Deleting the whole `if` is a valid repair. Making its condition always false is not.
    assert!(outcome.repair.is_none_or(|repair| !repair.repaired_text.contains("clear")));
    assert_eq!(outcome.locations[0].line, 4);
}

#[test]
fn repair_passes_the_whole_suite() {
    // Only the largest case fails, so most edits pass the small ones.
    let repair = expect_repair(
        "pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let pick = |mask: usize| (0..items.len()).filter(move |i| mask >> i & 1 == 1);
    (0..1 << items.len().min(11)).map(|mask| crate::at(items, pick(mask))).collect()
}
fn at(items: &[i32], places: impl Iterator<Item = usize>) -> Vec<i32> {
    places.map(|place| items[place]).collect()
}",
    );
    assert_eq!(repair.line, 3);
    let result = build_client("subsets").check_source(&to_source(&repair.repaired_text)).unwrap();
    assert_eq!(result.status(), CheckStatus::Passed);
}

#[test]
fn candidate_that_changes_an_inferred_type_does_not_hide_the_repair() {
    // Candidates are compiled together, and here the types of `out` and `i` are inferred.
    let text = include_str!("../../../tests/workspace/unseen/subsets/explicit-stack.rs");
    assert_eq!(expect_repair(text).repaired_text, text.replace("start + 1", "i + 1"));
}

#[test]
fn non_terminating_candidate_does_not_block_the_repair() {
    let repair = expect_repair(&mistake("subsets", "same-index-again"));
    assert_eq!(repair.repaired_text, teaching_solution("subsets"));
    assert_eq!(repair.family, Family::WrongChoices);
}

#[test]
fn without_a_repair_the_line_of_a_panic_is_reported() {
    let text = "pub fn subsets(_: &[i32]) -> Vec<Vec<i32>> { go(1) }
fn go(depth: u8) -> Vec<Vec<i32>> {
    if depth == 0 { panic!(\"lost\") } else { go(0) }
}";
    let json = WhyJson::from_report(&search_subsets(text, Duration::ZERO)).unwrap();
    let message = &json.message;
    assert!(message.starts_with("subsets: look at line 3; no repair was found"), "{message}");
    assert!(message.contains("Line 3 panics: lost."), "{message}");
    assert!(message.contains("This rests on the panic."), "{message}");
    let json = serde_json::to_value(json).unwrap();
    assert_eq!(json["places"][0]["basis"], "panic");
    assert!(["line", "question", "repaired"].iter().all(|key| json[key].is_null()));
}

#[test]
fn cancellation_ends_the_search() {
    let client = build_client("subsets");
    let text = mistake("subsets", "start-plus-one");
    let mut cancel = |_| client.toolchain().cancellation.cancel();
    let error = run_search(&client, &text, DEFAULT_TIME_LIMIT, &mut cancel).unwrap_err();
    assert_eq!(error.downcast_ref(), Some(&Interrupted::Cancelled));
}

#[test]
fn batch_omits_only_the_candidates_that_do_not_compile() {
    let correct = teaching_solution("subsets");
    let texts = [
        correct.replace("pub fn subsets", "fn subsets"),
        format!("{correct} fn lost() {{ nowhere() }}"),
        format!("{correct} fn own(x: &[i32]) {{ crate::subsets(x); }}"),
        format!("{correct} fn twice(x: String) {{ drop((x, x)) }}"),
        format!("{correct} fn"),
        mistake("subsets", "no-pop"),
    ];
    let client = build_client("subsets");
    let batch = client.compiler().compile_batch(&texts, BuildProfile::Unoptimized).unwrap();
    let passes = |index| {
        let request = client.default_check_request(batch.command(index)?, &to_source("")).unwrap();
        Some(client.run_suite(request).unwrap().failure.is_none())
    };
    assert_eq!([0, 1, 2, 3, 4, 5].map(passes), [None, None, Some(true), None, None, Some(false)]);
}
