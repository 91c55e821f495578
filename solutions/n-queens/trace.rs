//! The teaching solution, narrated for the visualizer. It scans the queens where that one asks its
//! sets, because a conflict here must name the attacker.

use kata_trace::{Picture, Recorder, full_tree};

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<usize> {
    (1..=8).collect()
}

pub fn narrate(recorder: &mut Recorder, n: usize) -> Vec<Vec<String>> {
    recorder.begin(format!("{n}×{n}"), Picture::chessboard(n, n).legend("♛", "placed queen"));
    recorder.brute_force(full_tree(n, n), "any column in every row");
    let mut search = Search { n, queens: Vec::new(), boards: Vec::new() };
    search.place(recorder, 0);
    search.boards
}

struct Search {
    n: usize,
    /// The column of the queen in each row so far.
    queens: Vec<usize>,
    boards: Vec<Vec<String>>,
}

impl Search {
    fn place(&mut self, recorder: &mut Recorder, row: usize) {
        recorder.call(format!("place(row = {row})"), |recorder| {
            if row == self.n {
                self.boards.push(self.draw());
                recorder.solution(format!("queens in columns {:?}", self.queens));
                return;
            }
            for col in 0..self.n {
                if !attempt_queen(recorder, &self.queens, col) {
                    continue;
                }
                self.queens.push(col);
                recorder.place().put((row, col), "♛");
                self.place(recorder, row + 1);
                self.queens.pop();
                recorder.backtrack();
            }
        });
    }

    fn draw(&self) -> Vec<String> {
        let row = |&col: &usize| ".".repeat(col) + "Q" + &".".repeat(self.n - col - 1);
        self.queens.iter().map(row).collect()
    }
}

/// Tries `col` in the row below `queens`, and says whether it is safe.
pub fn attempt_queen(recorder: &mut Recorder, queens: &[usize], col: usize) -> bool {
    let row = queens.len();
    recorder.attempt(format!("({row},{col})")).at([(row, col)]);
    // Each line, and how far it moves to the right from one row to the next.
    for (line, slope) in [("a column", 0), ("a \\ diagonal", 1), ("a / diagonal", -1)] {
        let col_in = |above: usize| col.wrapping_add_signed(-slope * (row - above) as isize);
        if let Some(other) = (0..row).find(|&above| queens[above] == col_in(above)) {
            recorder
                .conflict(format!("shares {line} with the queen on ({other},{})", queens[other]))
                .against([(other, queens[other])])
                .along((other..=row).map(|between| (between, col_in(between))));
            return false;
        }
    }
    recorder.valid();
    true
}
