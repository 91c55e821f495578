struct Walker<'a> {
    grid: &'a [Vec<char>],
    word: Vec<char>,
    seen: Vec<Vec<bool>>,
}

impl Walker<'_> {
    fn walk(&mut self, r: usize, c: usize, k: usize) -> bool {
        if self.seen[r][c] || self.grid[r][c] != self.word[k] {
            return false;
        }
        if k + 1 == self.word.len() {
            return true;
        }
        self.seen[r][c] = true;
        let mut found = false;
        if r > 0 {
            found = self.walk(r - 1, c, k + 1);
        }
        if r + 1 < self.grid.len() {
            found = found || self.walk(r + 1, c, k + 1);
        }
        if c > 0 {
            found = found || self.walk(r, c - 1, k + 1);
        }
        if c + 1 < self.grid[r].len() {
            found = self.walk(r, c + 1, k + 1);
        }
        self.seen[r][c] = false;
        found
    }
}

pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut walker = Walker {
        grid,
        word: word.chars().collect(),
        seen: vec![vec![false; cols]; rows],
    };
    (0..rows).any(|r| (0..cols).any(|c| walker.walk(r, c, 0)))
}
