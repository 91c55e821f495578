// fails: wrong-choices,wrong-check
pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    let width = grid[0].len();
    let cells: Vec<char> = grid.concat();
    let want: Vec<char> = word.chars().collect();
    let mut stack: Vec<(usize, usize, u64)> = (0..cells.len()).map(|i| (i, 0, 0)).collect();
    while let Some((i, k, used)) = stack.pop() {
        if i >= cells.len() || (used >> i) & 1 == 1 || cells[i] != want[k] {
            continue;
        }
        if k + 1 == want.len() {
            return true;
        }
        let used = used | 1 << i;
        stack.push((i + 1, k + 1, used));
        stack.push((i + width, k + 1, used));
        if i % width > 0 {
            stack.push((i - 1, k + 1, used));
        }
        if i >= width {
            stack.push((i - width, k + 1, used));
        }
    }
    false
}
