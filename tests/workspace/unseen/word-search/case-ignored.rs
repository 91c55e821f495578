// fails: wrong-check
use std::collections::HashSet;

struct Finder<'a> {
    cells: &'a [Vec<char>],
    word: Vec<char>,
    seen: HashSet<(usize, usize)>,
}

impl Finder<'_> {
    fn around(&self, r: usize, c: usize) -> Vec<(usize, usize)> {
        let all = [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))];
        all.into_iter().filter(|p| p.0 < self.cells.len() && p.1 < self.cells[0].len()).collect()
    }

    fn visit(&mut self, r: usize, c: usize, k: usize) -> bool {
        if !self.cells[r][c].eq_ignore_ascii_case(&self.word[k]) || self.seen.contains(&(r, c)) {
            return false;
        }
        if k == self.word.len() - 1 {
            return true;
        }
        self.seen.insert((r, c));
        for (y, x) in self.around(r, c) {
            if self.visit(y, x, k + 1) {
                return true;
            }
        }
        self.seen.remove(&(r, c));
        false
    }
}

pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    let mut f = Finder { cells: grid, word: word.chars().collect(), seen: HashSet::new() };
    let (h, w) = (grid.len(), grid[0].len());
    (0..h * w).any(|p| f.visit(p / w, p % w, 0))
}
