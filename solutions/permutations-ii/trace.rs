//! The teaching solution, narrated for the visualizer.

use kata_trace::{Look, Picture, Recorder};

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<Vec<i32>> {
    vec![vec![1, 2, 1], vec![1, 2, 1, 2], vec![1, 1, 1, 1, 1, 2]]
}

pub fn narrate(recorder: &mut Recorder, mut items: Vec<i32>) -> Vec<Vec<i32>> {
    let title = format!("{items:?}");
    items.sort_unstable();
    recorder.begin(title, Picture::rows().row("sorted", &items).empty_row("path"));
    let every_order = (1..=items.len()).fold(0.0, |below, free| free as f64 * (1.0 + below));
    recorder.brute_force(every_order, "every order of the positions");
    let mut found = Vec::new();
    extend(recorder, &items, &mut Vec::new(), &mut found);
    found
}

/// `taken` holds the positions of the items on the path.
fn extend(
    recorder: &mut Recorder,
    sorted: &[i32],
    taken: &mut Vec<usize>,
    found: &mut Vec<Vec<i32>>,
) {
    let path: Vec<i32> = taken.iter().map(|&i| sorted[i]).collect();
    recorder.call(format!("extend(path = {path:?})"), |recorder| {
        if path.len() == sorted.len() {
            recorder.solution(format!("{path:?}"));
            found.push(path);
            return;
        }
        let free: Vec<usize> = (0..sorted.len()).filter(|i| !taken.contains(i)).collect();
        for &i in &free {
            recorder.attempt(sorted[i]).at([("sorted", i)]);
            if i > 0 && sorted[i] == sorted[i - 1] && free.contains(&(i - 1)) {
                recorder.conflict("was tried in this place already").against([("sorted", i - 1)]);
                continue;
            }
            taken.push(i);
            recorder.valid().place().look(("sorted", i), Look::Chosen).push("path", sorted[i]);
            extend(recorder, sorted, taken, found);
            taken.pop();
            recorder.backtrack();
        }
    });
}
