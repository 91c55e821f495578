//! The teaching solution, narrated for the visualizer.

use kata_trace::{Look, Picture, Recorder};

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<Vec<i32>> {
    (2..=5).map(|count| (1..=count).collect()).collect()
}

pub fn narrate(recorder: &mut Recorder, items: Vec<i32>) -> Vec<Vec<i32>> {
    recorder.begin(format!("{items:?}"), Picture::rows().row("items", &items).empty_row("path"));
    let mut found = Vec::new();
    extend(recorder, &items, 0, &mut Vec::new(), &mut found);
    found
}

fn extend(
    recorder: &mut Recorder,
    items: &[i32],
    start: usize,
    path: &mut Vec<i32>,
    found: &mut Vec<Vec<i32>>,
) {
    recorder.call(format!("extend(start = {start})"), |recorder| {
        found.push(path.clone());
        recorder.solution(format!("{path:?}"));
        for i in start..items.len() {
            path.push(items[i]);
            recorder.choose(items[i]).at([("items", i)]);
            recorder.look(("items", i), Look::Chosen).push("path", items[i]);
            extend(recorder, items, i + 1, path, found);
            path.pop();
            recorder.backtrack();
        }
    });
}
