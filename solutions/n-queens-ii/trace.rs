//! The teaching solution, narrated for the visualizer. It keeps the queens where that one keeps
//! flags, because a conflict here must name the attacker.

use kata_trace::{Picture, Recorder, full_tree};
use n_queens_solution::trace::attempt_queen;

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<usize> {
    (4..=7).collect()
}

pub fn narrate(recorder: &mut Recorder, n: usize) -> u64 {
    recorder.begin(format!("{n}×{n}"), Picture::chessboard(n, n).legend("♛", "placed queen"));
    recorder.brute_force(full_tree(n, n), "any column in every row");
    count_from(recorder, n, &mut Vec::new())
}

fn count_from(recorder: &mut Recorder, n: usize, queens: &mut Vec<usize>) -> u64 {
    let row = queens.len();
    recorder.call(format!("count_from(row = {row})"), |recorder| {
        if row == n {
            recorder.solution("a full board, which counts 1");
            return 1;
        }
        let mut count = 0;
        for col in 0..n {
            if !attempt_queen(recorder, queens, col) {
                continue;
            }
            queens.push(col);
            recorder.place().put((row, col), "♛");
            let below = count_from(recorder, n, queens);
            count += below;
            if below > 0 {
                recorder
                    .note(format!("({row},{col}) adds {below}, so row {row} has {count} so far"));
            }
            queens.pop();
            recorder.backtrack();
        }
        count
    })
}
