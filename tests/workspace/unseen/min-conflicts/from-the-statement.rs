// passes
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % bound as u64) as usize
    }
}

/// The columns are always a permutation, so only diagonals can clash.
struct Board {
    cols: Vec<usize>,
    load: Vec<usize>,
    pairs: usize,
}

impl Board {
    fn lines(&self, row: usize) -> [usize; 2] {
        [row + self.cols[row], 3 * self.cols.len() + row - self.cols[row]]
    }
    fn put(&mut self, row: usize) {
        for line in self.lines(row) {
            self.pairs += self.load[line];
            self.load[line] += 1;
        }
    }
    fn lift(&mut self, row: usize) {
        for line in self.lines(row) {
            self.load[line] -= 1;
            self.pairs -= self.load[line];
        }
    }
    fn swap(&mut self, a: usize, b: usize) {
        self.lift(a);
        self.lift(b);
        self.cols.swap(a, b);
        self.put(a);
        self.put(b);
    }
}

pub fn place_queens(n: usize) -> Option<Vec<usize>> {
    if n == 2 || n == 3 {
        return None;
    }
    let mut random = Random(2718281828);
    loop {
        let mut board = Board { cols: (0..n).collect(), load: vec![0; 4 * n], pairs: 0 };
        for row in 0..n {
            board.cols.swap(row, row + random.below(n - row));
            board.put(row);
        }
        for row in (0..n).cycle().take(n * n + 100) {
            let before = board.pairs;
            if before == 0 {
                return Some(board.cols);
            }
            if board.lines(row).iter().all(|&line| board.load[line] == 1) {
                continue;
            }
            let other = (row + 1 + random.below(n - 1)) % n;
            board.swap(row, other);
            if board.pairs > before {
                board.swap(row, other);
            }
        }
    }
}
