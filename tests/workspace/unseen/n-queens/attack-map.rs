// fails: bad-undo
struct Board {
    n: usize,
    attacked: Vec<Vec<bool>>,
    rows: Vec<String>,
}

impl Board {
    fn mark(&mut self, row: usize, col: usize, on: bool) {
        for r in row + 1..self.n {
            for c in 0..self.n {
                if c == col || c.abs_diff(col) == r - row {
                    self.attacked[r][c] = on;
                }
            }
        }
    }

    fn solve(&mut self, out: &mut Vec<Vec<String>>) {
        let row = self.rows.len();
        if row == self.n {
            out.push(self.rows.clone());
            return;
        }
        for col in 0..self.n {
            if !self.attacked[row][col] {
                self.rows.push((0..self.n).map(|c| if c == col { 'Q' } else { '.' }).collect());
                self.mark(row, col, true);
                self.solve(out);
                self.mark(row, col, false);
                self.rows.pop();
            }
        }
    }
}

pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    let mut out = Vec::new();
    Board { n, attacked: vec![vec![false; n]; n], rows: vec![] }.solve(&mut out);
    out
}
