// passes
pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    let w = grid[0].len();
    let flat = grid.concat();
    let word: Vec<char> = word.chars().collect();
    let mut todo: Vec<(usize, usize, u64)> = (0..flat.len()).map(|p| (p, 0, 0)).collect();
    while let Some((p, k, used)) = todo.pop() {
        if used & (1 << p) != 0 || flat[p] != word[k] {
            continue;
        }
        if k + 1 == word.len() {
            return true;
        }
        let used = used | 1 << p;
        if p >= w {
            todo.push((p - w, k + 1, used));
        }
        if p + w < flat.len() {
            todo.push((p + w, k + 1, used));
        }
        if p % w > 0 {
            todo.push((p - 1, k + 1, used));
        }
        if p % w + 1 < w {
            todo.push((p + 1, k + 1, used));
        }
    }
    false
}
