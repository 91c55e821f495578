//! The teaching solution, narrated for the visualizer.

use kata_trace::{Look, Picture, Recorder, full_tree};

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<Vec<i32>> {
    (2..=5).map(|count| (1..=count).collect()).collect()
}

pub fn narrate(recorder: &mut Recorder, items: Vec<i32>) -> Vec<Vec<i32>> {
    recorder.begin(format!("{items:?}"), Picture::rows().row("items", &items).empty_row("path"));
    recorder.brute_force(full_tree(items.len(), items.len()), "any item in every place");
    let mut found = Vec::new();
    extend(recorder, &items, &mut Vec::new(), &mut found);
    found
}

fn extend(recorder: &mut Recorder, items: &[i32], path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    recorder.call(format!("extend(path = {path:?})"), |recorder| {
        if path.len() == items.len() {
            found.push(path.clone());
            recorder.solution(format!("{path:?}"));
            return;
        }
        for (i, &item) in items.iter().enumerate() {
            recorder.attempt(item).at([("items", i)]);
            if let Some(place) = path.iter().position(|&used| used == item) {
                recorder.conflict("is on the path already").against([("path", place)]);
                continue;
            }
            path.push(item);
            recorder.valid().place().look(("items", i), Look::Chosen).push("path", item);
            extend(recorder, items, path, found);
            path.pop();
            recorder.backtrack();
        }
    });
}
