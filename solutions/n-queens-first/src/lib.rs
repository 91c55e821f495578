//! The search of N-Queens, in which every call reports whether it has completed the board.

pub fn first_board(n: usize) -> Option<Vec<usize>> {
    let mut search = Search {
        n,
        queens: Vec::new(),
        columns: vec![false; n],
        falling: vec![false; 2 * n],
        rising: vec![false; 2 * n],
    };
    let found = search.place(0);
    found.then_some(search.queens)
}

struct Search {
    n: usize,
    /// The column of the queen in each row so far.
    queens: Vec<usize>,
    columns: Vec<bool>,
    /// The `\` diagonals by `n + row - col`, and the `/` diagonals by `row + col`.
    falling: Vec<bool>,
    rising: Vec<bool>,
}

impl Search {
    /// On `true` the board is full. On `false` it is as it was before the call.
    fn place(&mut self, row: usize) -> bool {
        if row == self.n {
            return true;
        }
        for col in 0..self.n {
            if self.columns[col] || self.falling[self.n + row - col] || self.rising[row + col] {
                continue;
            }
            // Choose.
            self.queens.push(col);
            self.mark(row, col, true);
            // Explore.
            if self.place(row + 1) {
                return true;
            }
            // Un-choose.
            self.queens.pop();
            self.mark(row, col, false);
        }
        false
    }

    fn mark(&mut self, row: usize, col: usize, taken: bool) {
        self.columns[col] = taken;
        self.falling[self.n + row - col] = taken;
        self.rising[row + col] = taken;
    }
}
