//! A separate grid of flags says which cells the path stands on. The letters are only read.

const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    let word: Vec<char> = word.chars().collect();
    let (height, width) = (grid.len(), grid[0].len());
    let mut search = Search { grid, visited: vec![vec![false; width]; height] };
    (0..height).any(|row| (0..width).any(|col| search.spells(row, col, &word)))
}

struct Search<'a> {
    grid: &'a [Vec<char>],
    visited: Vec<Vec<bool>>,
}

impl Search<'_> {
    fn spells(&mut self, row: usize, col: usize, word: &[char]) -> bool {
        if self.visited[row][col] || self.grid[row][col] != word[0] {
            return false;
        }
        if word.len() == 1 {
            return true;
        }
        // Choose.
        self.visited[row][col] = true;
        // Explore. The flags are ours, so a success may leave them as they are.
        for step in STEPS {
            if let Some((next_row, next_col)) = self.neighbour(row, col, step)
                && self.spells(next_row, next_col, &word[1..])
            {
                return true;
            }
        }
        // Un-choose.
        self.visited[row][col] = false;
        false
    }

    fn neighbour(&self, row: usize, col: usize, step: (isize, isize)) -> Option<(usize, usize)> {
        let (row, col) = (row.checked_add_signed(step.0)?, col.checked_add_signed(step.1)?);
        (row < self.grid.len() && col < self.grid[0].len()).then_some((row, col))
    }
}
