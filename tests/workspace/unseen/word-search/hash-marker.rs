// fails: missing-undo
fn dfs(grid: &mut [Vec<char>], r: i32, c: i32, word: &[char], k: usize) -> bool {
    if k == word.len() {
        return true;
    }
    if r < 0 || c < 0 || r >= grid.len() as i32 || c >= grid[0].len() as i32 {
        return false;
    }
    let (y, x) = (r as usize, c as usize);
    if grid[y][x] != word[k] {
        return false;
    }
    grid[y][x] = '#';
    for (dr, dc) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        if dfs(grid, r + dr, c + dc, word, k + 1) {
            return true;
        }
    }
    grid[y][x] = word[k];
    false
}

pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    let w: Vec<char> = word.chars().collect();
    for r in 0..grid.len() {
        for c in 0..grid[0].len() {
            if dfs(grid, r as i32, c as i32, &w, 0) {
                return true;
            }
        }
    }
    false
}
