//! `board[row] = col`, with arrays of flags in place of sets.

pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    let mut search = Search {
        board: vec![0; n],
        columns: vec![false; n],
        falling: vec![false; 2 * n],
        rising: vec![false; 2 * n],
        boards: Vec::new(),
    };
    search.place(0);
    search.boards
}

struct Search {
    board: Vec<usize>,
    columns: Vec<bool>,
    falling: Vec<bool>,
    rising: Vec<bool>,
    boards: Vec<Vec<String>>,
}

impl Search {
    fn place(&mut self, row: usize) {
        let n = self.board.len();
        if row == n {
            self.boards.push(draw(&self.board));
            return;
        }
        for col in 0..n {
            // Adding n keeps the difference from going below zero.
            let (difference, sum) = (row + n - col, row + col);
            if self.columns[col] || self.falling[difference] || self.rising[sum] {
                continue;
            }
            // Choose.
            self.board[row] = col;
            self.mark(col, difference, sum, true);
            // Explore.
            self.place(row + 1);
            // Un-choose. `board[row]` needs no undo, since the next choice overwrites it.
            self.mark(col, difference, sum, false);
        }
    }

    fn mark(&mut self, col: usize, difference: usize, sum: usize, taken: bool) {
        self.columns[col] = taken;
        self.falling[difference] = taken;
        self.rising[sum] = taken;
    }
}

fn draw(board: &[usize]) -> Vec<String> {
    let row = |&queen: &usize| {
        let square = |col| if col == queen { 'Q' } else { '.' };
        (0..board.len()).map(square).collect()
    };
    board.iter().map(row).collect()
}
