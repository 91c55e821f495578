//! The teaching solution, narrated for the visualizer.

// TODO(author): narrate your own search. docs/visualizer.md lists the steps and the pictures.

use kata_trace::{Picture, Recorder};

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<usize> {
    vec![2, 3, 4, 5]
}

pub fn narrate(recorder: &mut Recorder, n: usize) -> Vec<String> {
    recorder.begin(format!("{n} lamps"), Picture::rows().empty_row("row"));
    let mut found = Vec::new();
    light(recorder, n, &mut String::new(), &mut found);
    found
}

fn light(recorder: &mut Recorder, n: usize, row: &mut String, found: &mut Vec<String>) {
    recorder.call(format!("light(row = {row:?})"), |recorder| {
        if row.len() == n {
            found.push(row.clone());
            recorder.solution(&row);
            return;
        }
        for lamp in ['.', '*'] {
            recorder.attempt(lamp);
            if lamp == '*' && row.ends_with('*') {
                recorder.conflict("its neighbour is on").against([("row", row.len() - 1)]);
                continue;
            }
            row.push(lamp);
            recorder.valid().place().push("row", lamp);
            light(recorder, n, row, found);
            row.pop();
            recorder.backtrack();
        }
    });
}
