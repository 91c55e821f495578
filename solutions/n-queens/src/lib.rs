//! One queen a row, with a set for each kind of line that is under attack.

use std::collections::HashSet;

pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    let mut search = Search { n, ..Search::default() };
    search.place(0);
    search.boards
}

#[derive(Default)]
struct Search {
    n: usize,
    /// The column of the queen in each row so far.
    queens: Vec<usize>,
    columns: HashSet<usize>,
    /// `row - col` is the same all along a `\` diagonal, and `row + col` along a `/`.
    falling: HashSet<isize>,
    rising: HashSet<isize>,
    boards: Vec<Vec<String>>,
}

impl Search {
    fn place(&mut self, row: usize) {
        if row == self.n {
            self.boards.push(self.draw());
            return;
        }
        for col in 0..self.n {
            let difference = row as isize - col as isize;
            let sum = row as isize + col as isize;
            if self.columns.contains(&col)
                || self.falling.contains(&difference)
                || self.rising.contains(&sum)
            {
                continue;
            }
            // Choose.
            self.queens.push(col);
            self.columns.insert(col);
            self.falling.insert(difference);
            self.rising.insert(sum);
            // Explore.
            self.place(row + 1);
            // Un-choose.
            self.queens.pop();
            self.columns.remove(&col);
            self.falling.remove(&difference);
            self.rising.remove(&sum);
        }
    }

    fn draw(&self) -> Vec<String> {
        let row = |&col: &usize| ".".repeat(col) + "Q" + &".".repeat(self.n - col - 1);
        self.queens.iter().map(row).collect()
    }
}
