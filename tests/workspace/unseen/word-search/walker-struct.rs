// fails: wrong-exit
struct Walker<'a> {
    grid: &'a [Vec<char>],
    seen: Vec<Vec<bool>>,
}

impl Walker<'_> {
    fn around(&self, r: usize, c: usize) -> Vec<(usize, usize)> {
        [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]
            .into_iter()
            .filter(|&(y, x)| y < self.grid.len() && x < self.grid[0].len() && !self.seen[y][x])
            .collect()
    }

    fn walk(&mut self, r: usize, c: usize, word: &str) -> bool {
        let Some(rest) = word.strip_prefix(self.grid[r][c]) else { return false };
        if rest.is_empty() {
            return true;
        }
        self.seen[r][c] = true;
        let mut found = false;
        for (y, x) in self.around(r, c) {
            found = self.walk(y, x, rest);
        }
        self.seen[r][c] = false;
        found
    }
}

pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    let (h, w) = (grid.len(), grid[0].len());
    let mut walker = Walker { grid, seen: vec![vec![false; w]; h] };
    (0..h * w).any(|i| walker.walk(i / w, i % w, word))
}
