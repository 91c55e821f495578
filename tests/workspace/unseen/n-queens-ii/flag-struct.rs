// fails: rust-pitfall
struct Counter {
    n: usize,
    col: Vec<bool>,
    down: Vec<bool>,
    up: Vec<bool>,
    total: u64,
}

impl Counter {
    fn row(&mut self, r: usize) {
        if r == self.n {
            self.total += 1;
            return;
        }
        for c in 0..self.n {
            let (d, u) = (r - c + self.n, r + c);
            if !(self.col[c] || self.down[d] || self.up[u]) {
                (self.col[c], self.down[d], self.up[u]) = (true, true, true);
                self.row(r + 1);
                (self.col[c], self.down[d], self.up[u]) = (false, false, false);
            }
        }
    }
}

pub fn count_n_queens(n: usize) -> u64 {
    let mut c = Counter { n, col: vec![false; n], down: vec![false; 2 * n], up: vec![false; 2 * n], total: 0 };
    c.row(0);
    c.total
}
