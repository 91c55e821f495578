// fails: missing-undo
fn attacked(grid: &[Vec<bool>], row: usize, col: usize) -> bool {
    for (r, line) in grid.iter().enumerate() {
        for (c, &queen) in line.iter().enumerate() {
            if queen && (c == col || r.abs_diff(row) == c.abs_diff(col)) {
                return true;
            }
        }
    }
    false
}

fn solve(grid: &mut Vec<Vec<bool>>, row: usize, n: usize, count: &mut u64) {
    for col in 0..n {
        if attacked(grid, row, col) {
            continue;
        }
        grid[row][col] = true;
        if row == n - 1 {
            *count += 1;
            return;
        }
        solve(grid, row + 1, n, count);
        grid[row][col] = false;
    }
}

pub fn count_n_queens(n: usize) -> u64 {
    let mut count = 0;
    solve(&mut vec![vec![false; n]; n], 0, n, &mut count);
    eprintln!("n = {n}: {count}");
    count
}
