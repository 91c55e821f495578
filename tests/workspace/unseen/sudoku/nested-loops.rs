// fails: wrong-exit
fn is_valid(board: &[[u8; 9]; 9], row: usize, col: usize, val: u8) -> bool {
    for k in 0..9 {
        if board[row][k] == val || board[k][col] == val {
            return false;
        }
        if board[3 * (row / 3) + k / 3][3 * (col / 3) + k % 3] == val {
            return false;
        }
    }
    true
}

pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    for i in 0..9 {
        for j in 0..9 {
            if board[i][j] == 0 {
                for val in 1..=9 {
                    if is_valid(board, i, j, val) {
                        board[i][j] = val;
                        solve_sudoku(board);
                        board[i][j] = 0;
                    }
                }
                return false;
            }
        }
    }
    true
}
