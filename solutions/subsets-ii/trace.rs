//! The teaching solution, narrated for the visualizer.

use kata_trace::{Look, Picture, Recorder};

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<Vec<i32>> {
    vec![vec![2, 1, 2], vec![1; 4], vec![1, 2, 1, 2, 1, 2]]
}

pub fn narrate(recorder: &mut Recorder, mut items: Vec<i32>) -> Vec<Vec<i32>> {
    let title = format!("{items:?}");
    items.sort_unstable();
    recorder.begin(title, Picture::rows().row("sorted", &items).empty_row("path"));
    recorder.brute_force((items.len() as f64).exp2() - 1.0, "every choice of positions");
    let mut found = Vec::new();
    extend(recorder, &items, 0, &mut Vec::new(), &mut found);
    found
}

fn extend(
    recorder: &mut Recorder,
    sorted: &[i32],
    start: usize,
    path: &mut Vec<i32>,
    found: &mut Vec<Vec<i32>>,
) {
    recorder.call(format!("extend(start = {start})"), |recorder| {
        found.push(path.clone());
        recorder.solution(format!("{path:?}"));
        for i in start..sorted.len() {
            recorder.attempt(sorted[i]).at([("sorted", i)]);
            if i > start && sorted[i] == sorted[i - 1] {
                recorder.conflict("was tried at this level already").against([("sorted", i - 1)]);
                continue;
            }
            path.push(sorted[i]);
            recorder.valid().place().look(("sorted", i), Look::Chosen).push("path", sorted[i]);
            extend(recorder, sorted, i + 1, path, found);
            path.pop();
            recorder.backtrack();
        }
    });
}
