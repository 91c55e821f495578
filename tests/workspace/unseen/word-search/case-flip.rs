// fails: wrong-check
fn flip(c: char) -> char {
    (c as u8 ^ 32) as char
}

pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    fn step(g: &mut [Vec<char>], i: usize, j: usize, w: &[u8]) -> bool {
        if g[i][j] != w[0] as char {
            return false;
        }
        if w.len() == 1 {
            return true;
        }
        g[i][j] = flip(g[i][j]);
        let ok = (i > 0 && step(g, i - 1, j, &w[1..]))
            || (j > 0 && step(g, i, j - 1, &w[1..]))
            || (i + 1 < g.len() && step(g, i + 1, j, &w[1..]))
            || (j + 1 < g[i].len() && step(g, i, j + 1, &w[1..]));
        g[i][j] = flip(g[i][j]);
        ok
    }
    (0..grid.len()).any(|i| (0..grid[i].len()).any(|j| step(grid, i, j, word.as_bytes())))
}
