//! Tests of the recorder, its limits, and the text and HTML renderers.

use kata_trace::{
    Content, EndReason, Limits, Look, NamedValue, Picture, Recorder, Recording, Step, StepKind,
    TextOptions, full_tree, record, render_page, render_text,
};

/// Lists the strings of `length` bits that have no two ones in a row.
fn sparse_bits(recorder: &mut Recorder, length: usize) -> usize {
    fn extend(recorder: &mut Recorder, length: usize, bits: &str) -> usize {
        if bits.len() == length {
            recorder.solution(bits);
            return 1;
        }
        let mut count = 0;
        for bit in ['0', '1'] {
            recorder.attempt(bit).at([("bits", bits.len())]);
            if bit == '1' && bits.ends_with('1') {
                recorder.conflict("follows a 1").against([("bits", bits.len() - 1)]);
                continue;
            }
            recorder.valid().place().push("bits", bit);
            count += recorder
                .call("extend", |recorder| extend(recorder, length, &format!("{bits}{bit}")));
            recorder.backtrack();
        }
        count
    }
    recorder.begin(length, Picture::rows().empty_row("bits"));
    recorder.brute_force(full_tree(2, length), "any bits");
    extend(recorder, length, "")
}

fn render_plain(recording: &Recording) -> String {
    render_text(recording, TextOptions::default())
}

fn named_value(name: &str, text: &str) -> NamedValue {
    NamedValue { name: name.to_owned(), text: text.to_owned() }
}

#[test]
fn a_narration_renders_as_an_indented_trace_with_totals() {
    let (recording, answer) = record(Limits::default(), |recorder| sparse_bits(recorder, 2));
    assert_eq!(answer, Some(3));
    let expected = "\
try 0  ✓ valid
place 0
│ try 0  ✓ valid
│ place 0
│ │ ★ solution 1: 00
│ backtrack: take back 0
│ try 1  ✓ valid
│ place 1
│ │ ★ solution 2: 01
│ backtrack: take back 1
backtrack: take back 0
try 1  ✓ valid
place 1
│ try 0  ✓ valid
│ place 0
│ │ ★ solution 3: 10
│ backtrack: take back 0
│ try 1  ✗ conflict: follows a 1
backtrack: take back 1

6 attempts, 1 pruned, 5 backtracks, 3 solutions.
Nothing is saved at this size: 6 attempts, against 6 for brute force (any bits).
";
    assert_eq!(render_plain(&recording), expected);
}

#[test]
fn a_search_that_would_never_finish_stops_at_the_step_limit() {
    let (recording, answer) = record(Limits::default(), |recorder| sparse_bits(recorder, 100));
    assert_eq!(
        (answer, recording.steps.len(), &recording.ending),
        (None, 200_000, &EndReason::Truncated)
    );
    let output =
        render_text(&recording, TextOptions { max_lines: Some(40), ..TextOptions::default() });
    assert_eq!(output.lines().take_while(|line| !line.is_empty()).count(), 41);
    assert!(output.contains("The recording was cut after 200,000 steps"), "{output}");
    assert!(!output.contains("saves"), "a truncated search must report no savings: {output}");
}

#[test]
fn long_steps_stop_at_the_byte_limit() {
    let limits = Limits { bytes: 10_000, ..Limits::default() };
    let (recording, _) = record(limits, |recorder| {
        loop {
            recorder.note("x".repeat(970));
        }
    });
    assert_eq!((recording.steps.len(), recording.ending), (10, EndReason::Truncated));
}

#[test]
fn first_solution_mode_ends_on_that_solution() {
    let limits = Limits { first_solution: true, ..Limits::default() };
    let (recording, _) = record(limits, |recorder| sparse_bits(recorder, 3));
    assert_eq!(recording.steps.last(), Some(&Step::new(StepKind::Solution, "000")));
    assert_eq!(recording.ending, EndReason::FirstSolution);
}

#[test]
#[should_panic(expected = "the picture has no Square(2, 0)")]
fn drawing_outside_the_picture_panics() {
    record(Limits::default(), |recorder| {
        recorder.begin("2×2", Picture::chessboard(2, 2));
        recorder.choose("a").put((2, 0), "♛");
    });
}

#[test]
fn backtrack_reverts_all_drawing_since_the_choice() {
    let (recording, _) = record(Limits::default(), |recorder| {
        recorder.begin("grid", Picture::grid([["a", "b"]]).empty_row("path"));
        recorder.note("before").look((0, 1), Look::Dim);
        recorder.choose("a").put((0, 0), "A").push("path", "a");
        recorder.note("forced").put((0, 0), "again").link((0, 0), (0, 1)).push("path", "b");
        recorder.backtrack();
    });
    let mut cells = std::collections::BTreeMap::new();
    for change in recording.steps.iter().flat_map(|step| &step.changes) {
        cells.insert(change.cell, change.to.clone());
    }
    let content = |text: &str, look| Content { text: text.to_owned(), look, from: None };
    let expected = [
        content("a", Look::Plain),
        content("b", Look::Dim),
        Content::default(),
        Content::default(),
    ];
    assert_eq!(cells.into_values().collect::<Vec<_>>(), expected);
}

#[test]
fn learner_calls_show_return_values_and_modified_arguments() {
    let arguments = |row, used| {
        vec![named_value("row", row), named_value("used", used), named_value("all", "[7]")]
    };
    let recording = Recording {
        steps: vec![
            Step::enter("place", 3, arguments("0", "{}")),
            Step::enter("place", 3, arguments("1", "{0}")),
            Step::leave("place", arguments("1", "{0}"), Some("1".to_owned())),
            Step::leave("place", arguments("0", "{0}"), Some("1".to_owned())),
            Step::enter("place", 3, arguments("0", "\x1b[2J\n")),
        ],
        ending: EndReason::Panicked { message: "index out of bounds".to_owned() },
        reference_calls: Some(17),
        ..Recording::default()
    };
    let expected = "\
place(row = 0, used = {}, all = [7])
│ place(row = 1, used = {0}, …)  → returns 1
└ returns 1, leaves used = {0}
place(row = 0, used = \\u{1b}[2J\\n, all = [7])

The run broke off: index out of bounds
3 calls.
Your code makes at least 3 calls; the reference makes 17.
";
    assert_eq!(render_plain(&recording), expected);
}

#[test]
fn an_abridged_trace_keeps_the_call_that_leaked() {
    let call = |n: usize| {
        let n = n.to_string();
        [
            Step::enter("go", 1, vec![named_value("n", &n)]),
            Step::leave("go", vec![named_value("n", &n)], None),
        ]
    };
    for leaking_call in [0, 29, 30, 31, 50, 89, 90, 99] {
        let variables = vec!["path".into()];
        let leak = Some(kata_trace::LeakingCall {
            step: 2 * leaking_call + 1,
            variables,
            description: "".into(),
        });
        let recording =
            Recording { steps: (0..100).flat_map(call).collect(), leak, ..Recording::default() };
        let output =
            render_text(&recording, TextOptions { max_lines: Some(40), ..TextOptions::default() });
        assert!(
            output.contains(&format!("go(n = {leaking_call})  ✗ not undone: path\n")),
            "{output}"
        );
        assert!(output.lines().count() <= 45, "{output}");
    }
}

#[test]
fn deep_recursion_has_bounded_indentation() {
    let recording =
        Recording { steps: vec![Step::enter("go", 1, Vec::new()); 5000], ..Recording::default() };
    let output = render_plain(&recording);
    assert!(output.contains("│ [4999] go()"));
    assert!(output.lines().all(|line| line.chars().count() < 80));
}

#[test]
fn recorded_text_cannot_close_the_script_element() {
    let injection = "</script><!--<script>/* MODULES */";
    let recording = Recording {
        title: injection.to_owned(),
        steps: vec![Step::new(StepKind::Note, injection)],
        ..Recording::default()
    };
    let html = render_page(injection, &[recording], 0);
    assert_eq!((html.matches("</script>").count(), html.matches("<!--").count()), (2, 0));
    assert_eq!(html.matches("/* MODULES */").count(), 3);
}
