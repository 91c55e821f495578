// fails: wrong-exit
pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    let (rows, cols) = (grid.len(), grid[0].len());
    let cells = grid.concat();
    let word: Vec<char> = word.chars().collect();
    let mut frontier: Vec<(usize, u64)> = (0..cells.len())
        .filter(|&cell| cells[cell] == word[0])
        .map(|cell| (cell, 1 << cell))
        .collect();
    for &letter in &word[1..] {
        let mut next = Vec::new();
        for &(cell, used) in &frontier {
            let (row, col) = (cell / cols, cell % cols);
            for (r, c) in [
                (row.wrapping_sub(1), col),
                (row + 1, col),
                (row, col.wrapping_sub(1)),
                (row, col + 1),
            ] {
                if r >= rows || c >= cols {
                    continue;
                }
                let to = r * cols + c;
                if cells[to] == letter && used >> to & 1 == 0 {
                    next.push((to, used | 1 << to));
                }
            }
        }
        next.sort_unstable_by_key(|&(cell, used)| (used, cell));
        next.dedup();
        next.truncate(10_000);
        frontier = next;
    }
    !frontier.is_empty()
}
