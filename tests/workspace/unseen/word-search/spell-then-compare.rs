// fails: no-pruning
fn grow(grid: &[Vec<char>], path: &mut Vec<(usize, usize)>, word: &str) -> bool {
    if path.len() == word.len() {
        let spelled: String = path.iter().map(|&(r, c)| grid[r][c]).collect();
        return spelled == word;
    }
    let (r, c) = *path.last().unwrap();
    for (dr, dc) in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
        if let (Some(y), Some(x)) = (r.checked_add_signed(dr), c.checked_add_signed(dc)) {
            if y < grid.len() && x < grid[y].len() && !path.contains(&(y, x)) {
                path.push((y, x));
                if grow(grid, path, word) {
                    return true;
                }
                path.pop();
            }
        }
    }
    false
}

pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    for r in 0..grid.len() {
        for c in 0..grid[r].len() {
            if grow(grid, &mut vec![(r, c)], word) {
                return true;
            }
        }
    }
    false
}
