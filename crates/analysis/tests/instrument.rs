//! Tracing and the undo check on code in many styles, each submitted as a solution of `subsets`.

use std::sync::LazyLock;

use kata_analysis::instrument::{MAX_DEPTH, StateLeak, TraceOutcome, run_undo_check, trace_calls};
use kata_core::{Family, Source};
use kata_course::JudgeClient;
use kata_trace::{EndReason, Limits, Recording, Step, StepKind};
use kata_workspace_tests::{build_client, mistake, teaching_solution};

static CLIENT: LazyLock<JudgeClient> = LazyLock::new(|| build_client("subsets"));

fn to_source(text: &str) -> Source {
    Source { name: "lib.rs".into(), text: text.into() }
}

/// A file whose `subsets` runs `body`, with `items` from line 2 on.
fn generate_solution(body: &str, items: &str) -> String {
    format!("pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {{ {body}; Vec::new() }}\n{items}")
}

fn trace_code(code: &str) -> TraceOutcome {
    trace_calls(&CLIENT, &to_source(code), &CLIENT.parse_input("[1, 2]").unwrap()).unwrap()
}

fn record_code(code: &str) -> Recording {
    match trace_code(code) {
        TraceOutcome::Recording(recording) => *recording,
        other => panic!("{other:?}"),
    }
}

fn format_step(step: &Step) -> String {
    let arguments = step.arguments.iter().map(|value| format!("{} = {}", value.name, value.text));
    let return_value = step.returned.as_ref().map_or_default(|value| format!(" -> {value}"));
    format!("{}({}){return_value}", step.text, arguments.collect::<Vec<_>>().join(", "))
}

fn list_exits(recording: &Recording) -> Vec<String> {
    recording.steps.iter().filter(|step| step.kind == StepKind::Leave).map(format_step).collect()
}

fn find_leak(code: &str) -> Option<StateLeak> {
    let verdict = CLIENT.check_source(&to_source(code)).unwrap().verdict().unwrap().clone();
    assert!(verdict.failure.is_some());
    run_undo_check(&CLIENT, &to_source(code), &verdict).unwrap()
}

#[test]
fn correct_solution_is_recorded_completely() {
    let recording = record_code(&teaching_solution("subsets"));
    assert_eq!((recording.totals().calls, recording.steps.len()), (4, 8));
    assert_eq!((recording.ending, recording.remarks), (EndReason::Returned, Vec::new()));
}

#[test]
fn every_form_of_recursive_function_is_traced() {
    let recording = record_code(&generate_solution(
        "Walk { seen: vec![] }.go(1); 1_u8.down(); last(&mut [7, 8]); fold(1, |n| n + 1);
         halve((2, 0)); maybe(1); constant(1); moved(&mut vec![Spot(1)]); lazy(0).count()",
        "struct Walk { seen: Vec<Spot> }
         struct Spot(u8);
         impl Walk { fn go(&mut self, n: u8) { if n == 0 { return } self.seen.push(Spot(n)); self.go(0) } }
         trait Down: Sized { fn down(self) -> u8; }
         impl Down for u8 { fn down(self) -> u8 { if self == 0 { 9 } else { (self - 1).down() } } }
         fn last(row: &mut [u8]) -> &mut u8 { if row.len() == 1 { &mut row[0] } else { last(&mut row[1..]) } }
         fn fold<F: Fn(u8) -> u8>(n: u8, f: F) -> u8 { if n > 1 { n } else { fold(f(n), f) } }
         fn halve((n, _): (u8, u8)) -> u8 { (n > 1).then_some((n / 2, 0)).map(halve).unwrap_or(n) }
         fn maybe(n: u8) -> Option<u8> { maybe(n.checked_sub(1)?) }
         const fn constant(n: u8) -> u8 { if n == 0 { 0 } else { constant(0) } }
         fn moved(spots: &mut Vec<Spot>) { if false { moved(spots) } for spot in spots { spot.0 = 2 } }
         fn lazy(n: usize) -> impl Iterator<Item = usize> { 0..if n > 0 { lazy(0).count() } else { 0 } }",
    ));
    let expected = [
        "go(n = 0, self.seen = [Spot(1)])",
        "go(n = 1, self.seen = [Spot(1)])",
        "down(self = 0) -> 9",
        "down(self = 1) -> 9",
        "last(row = [8]) -> 8",
        "last(row = [7, 8]) -> 8",
        "fold(n = 2, f = _) -> 2",
        "fold(n = 1, f = _) -> 2",
        "halve(n = 1) -> 1",
        "halve(n = 2) -> 1",
        "maybe(n = 0) -> None",
        "maybe(n = 1) -> None",
        "constant(n = 0) -> 0",
        "constant(n = 1) -> 0",
        "moved(spots = [Spot(2)])",
        "lazy(n = 0) -> 0..0",
    ];
    assert_eq!(list_exits(&recording), expected);
}

#[test]
fn logging_falls_back_to_entry_only_if_the_full_rewrite_does_not_compile() {
    let recording = record_code(&generate_solution(
        "hidden::go(&mut hidden::Job(Box::new(|| ())), &mut Vec::new(), &mut 1)",
        "mod hidden {
             pub struct Job(pub Box<dyn Fn()>);
             pub fn go<'a>(job: &mut Job, kept: &mut Vec<&'a mut u8>, item: &'a mut u8) {
                 if *item == 0 { go(job, kept, item) } else { kept.push(item) }
             }
         }",
    ));
    assert_eq!(list_exits(&recording), ["go(job = _, kept = [], item = 1)"]);
    assert!(recording.remarks[0].starts_with("Only the arguments on entry"));
}

#[test]
fn panic_keeps_its_line_and_the_steps_of_every_thread() {
    let recording = record_code(&generate_solution(
        "for n in [3, 2] { let _ = std::thread::spawn(move || go(n)).join(); } go(1)",
        "fn go(n: u8) {\n if n != 0 {\n go(n - 2) } }",
    ));
    let EndReason::Panicked { message } = &recording.ending else { panic!("{recording:?}") };
    let panic_payload = std::panic::catch_unwind(|| std::hint::black_box(0_u8) - 1).unwrap_err();
    assert_eq!(
        *message,
        format!("line 4 panicked: {}", panic_payload.downcast_ref::<&str>().unwrap())
    );
    let expected = ["go(n = 0)", "go(n = 2)", "go() -> (unfinished)"];
    assert_eq!(
        (recording.totals().calls, list_exits(&recording)),
        (5, expected.map(Into::into).into())
    );
}

#[test]
fn infinite_recursion_is_truncated_and_reported_as_a_stack_overflow() {
    let recording =
        record_code(&generate_solution("go(0)", "fn go(n: u64) -> u64 { go(n + 1) / 2 + n }"));
    assert!(
        matches!(&recording.ending, EndReason::Panicked { message } if message.contains("stack"))
    );
    assert_eq!(recording.steps.len(), MAX_DEPTH);
}

#[test]
fn long_search_is_truncated_at_the_step_limit() {
    let recording = record_code(&generate_solution(
        "go(16)",
        "fn go(n: u8) { if n > 0 { go(n - 1); go(n - 1) } }",
    ));
    assert_eq!(
        (recording.ending, recording.steps.len()),
        (EndReason::Truncated, Limits::MAX_STEPS)
    );
}

#[test]
fn run_that_times_out_keeps_its_steps() {
    let recording =
        record_code(&generate_solution("go(1)", "fn go(n: u8) { while n == 0 {} go(n - 1) }"));
    assert_eq!((recording.ending, recording.steps.len()), (EndReason::TimedOut, 2));
}

#[test]
fn large_table_is_compared_in_full_and_a_truncated_list_is_flagged() {
    let recording = record_code(&generate_solution(
        "go(1, &mut [[false; 40]; 40], &mut Vec::new())",
        "fn go(n: u8, seen: &mut [[bool; 40]; 40], all: &mut Vec<u64>) {
             if n == 0 { seen[39][38] = true; all.extend(0..10_000) } else { go(0, seen, all) } }",
    ));
    let differences: Vec<_> =
        recording.steps[2].differences.iter().map(|value| &value.text).collect();
    assert_eq!(differences, ["at seen[39][38], false became true", "too long to compare"]);
}

#[test]
fn untraceable_file_reports_the_reason() {
    assert!(matches!(trace_code(&generate_solution("()", "")), TraceOutcome::NoRecursion));
    let TraceOutcome::CompileError(error) =
        trace_code(&generate_solution("go()", "fn go() { go(); missing }"))
    else {
        panic!("it compiled")
    };
    let text = error.to_string();
    assert!(text.contains("fn go() { go(); missing }") && !text.contains("kata_"));
    assert!(matches!(trace_code("fn ("), TraceOutcome::CompileError(_)));
}

#[test]
fn undo_check_reports_the_variable_and_the_family() {
    let leak = find_leak(&mistake("subsets", "no-pop")).unwrap();
    assert_eq!(leak.family(), Family::MissingUndo);
    assert!(
        leak.describe().ends_with("start = 1, returned with `path` changed: [1] became [1, 2].")
    );
    assert_eq!(find_leak(&mistake("subsets", "path-cleared")).unwrap().family(), Family::BadUndo);
}

#[test]
fn results_counters_and_caches_are_not_search_state_but_a_bitmask_is() {
    let search =
        "struct Search { calls: u32, lists: Vec<Vec<u8>>, memo: Vec<u8>, slots: Vec<u8>, mask: u8 }
        impl Search { fn go(&mut self, depth: usize) {
            self.calls += 1;
            if self.calls > 99 || self.lists.len() > 99 || self.memo.contains(&9) { return }
            self.memo.push(0);
            self.lists.push(self.slots.clone());
            for bit in 1..3 {
                if depth == 2 || self.mask & bit != 0 { continue }
                self.slots[depth] = bit;
                self.mask |= bit;
                self.go(depth + 1);
                UNDO
            }
        } }";
    let start =
        "Search { calls: 0, lists: vec![], memo: vec![], slots: vec![0; 2], mask: 0 }.go(0)";
    assert_eq!(
        find_leak(&generate_solution(start, &search.replace("UNDO", "self.mask ^= bit;"))),
        None
    );
    assert_eq!(
        find_leak(&generate_solution(start, &search.replace("UNDO", ""))).unwrap().describe(),
        "`go` (line 3), called with depth = 1, returned with `self.mask` changed: 1 became 3."
    );
}
