//! The teaching solution, narrated for the visualizer.

use kata_trace::{Look, Picture, Recorder};

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<(u32, u32)> {
    vec![(4, 2), (5, 3), (6, 5), (10, 8)]
}

pub fn narrate(recorder: &mut Recorder, (n, k): (u32, u32)) -> Vec<Vec<u32>> {
    recorder.begin(format!("{k} of {n}"), Picture::rows().row("numbers", 1..=n).empty_row("path"));
    recorder.brute_force(f64::from(n).exp2() - 1.0, "every subset of the numbers");
    let mut found = Vec::new();
    extend(recorder, n, k, &mut Vec::new(), &mut found);
    found
}

fn extend(
    recorder: &mut Recorder,
    n: u32,
    needed: u32,
    path: &mut Vec<u32>,
    found: &mut Vec<Vec<u32>>,
) {
    let first = path.last().map_or(1, |last| last + 1);
    recorder.call(format!("extend(first = {first}, needed = {needed})"), |recorder| {
        if needed == 0 {
            found.push(path.clone());
            recorder.solution(format!("{path:?}"));
            return;
        }
        let cell = |number: u32| ("numbers", number as usize - 1);
        for number in first..=n {
            recorder.attempt(number).at([cell(number)]);
            if number > n - needed + 1 {
                let reason =
                    format!("leaves {} after it, and {} more must follow", n - number, needed - 1);
                recorder.conflict(reason).along((number..=n).map(cell));
                break;
            }
            path.push(number);
            recorder.valid().place().look(cell(number), Look::Chosen).push("path", number);
            extend(recorder, n, needed - 1, path, found);
            path.pop();
            recorder.backtrack();
        }
    });
}
