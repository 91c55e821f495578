//! The teaching solution, narrated: one success runs up through every waiting call.

use kata_trace::{Picture, Recorder, full_tree};

pub fn examples() -> Vec<usize> {
    (1..=9).collect()
}

pub fn narrate(recorder: &mut Recorder, n: usize) -> Option<Vec<usize>> {
    recorder.begin(format!("{n}×{n}"), Picture::chessboard(n, n).legend("♛", "placed queen"));
    recorder.brute_force(full_tree(n, n), "any column in every row");
    let mut queens = Vec::new();
    place(recorder, n, &mut queens).then_some(queens)
}

fn place(recorder: &mut Recorder, n: usize, queens: &mut Vec<usize>) -> bool {
    let row = queens.len();
    recorder.call(format!("place(row = {row})"), |recorder| {
        if row == n {
            recorder.solution(format!("{queens:?}"));
            return true;
        }
        for col in 0..n {
            recorder.attempt(format!("({row},{col})")).at([(row, col)]);
            let attacks = |&(other_row, other_col): &(usize, usize)| {
                [0, row - other_row].contains(&col.abs_diff(other_col))
            };
            if let Some((other_row, other_col)) = queens.iter().copied().enumerate().find(attacks) {
                let line = if other_col == col { "a column" } else { "a diagonal" };
                recorder
                    .conflict(format!("shares {line} with ({other_row},{other_col})"))
                    .against([(other_row, other_col)]);
                continue;
            }
            recorder.valid().place().put((row, col), "♛");
            queens.push(col);
            if place(recorder, n, queens) {
                recorder
                    .note(format!("success: ({row},{col}) stays, and no other column is tried"));
                recorder.at([(row, col)]);
                return true;
            }
            queens.pop();
            recorder.backtrack();
        }
        false
    })
}
