//! Try every start, and blank out each cell while the path stands on it.

/// No word holds this, so a used cell matches no letter.
const USED: char = '#';

pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    let word: Vec<char> = word.chars().collect();
    let (height, width) = (grid.len(), grid[0].len());
    (0..height).any(|row| (0..width).any(|col| spells(grid, row, col, &word)))
}

/// Whether some path that starts at `(row, col)` spells `word`.
fn spells(grid: &mut [Vec<char>], row: usize, col: usize, word: &[char]) -> bool {
    let [letter, rest @ ..] = word else {
        return true;
    };
    if row >= grid.len() || col >= grid[row].len() || grid[row][col] != *letter {
        return false;
    }
    // Choose.
    grid[row][col] = USED;
    // Explore. A step back from 0 wraps round to a huge index, which is outside the grid.
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    let neighbours = [(up, col), (row, col + 1), (row + 1, col), (row, left)];
    let found = neighbours.into_iter().any(|(row, col)| spells(grid, row, col, rest));
    // Un-choose, after a success too: the grid is the caller's.
    grid[row][col] = *letter;
    found
}
