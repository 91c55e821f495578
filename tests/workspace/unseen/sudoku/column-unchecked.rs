// fails: wrong-check
pub fn solve_sudoku(grid: &mut [[u8; 9]; 9]) -> bool {
    for j in 0..9 {
        for i in 0..9 {
            if grid[i][j] == 0 {
                for n in (1..=9).rev() {
                    if possible(grid, i, j, n) {
                        grid[i][j] = n;
                        if solve_sudoku(grid) {
                            return true;
                        }
                        grid[i][j] = 0;
                    }
                }
                return false;
            }
        }
    }
    true
}

fn possible(grid: &[[u8; 9]; 9], i: usize, j: usize, n: u8) -> bool {
    for k in 0..9 {
        if grid[i][k] == n {
            return false;
        }
    }
    let (i0, j0) = (i - i % 3, j - j % 3);
    for a in 0..3 {
        for b in 0..3 {
            if grid[i0 + a][j0 + b] == n {
                return false;
            }
        }
    }
    true
}
