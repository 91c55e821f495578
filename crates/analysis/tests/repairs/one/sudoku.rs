pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    let Some(cell) = (0..81).find(|i| board[i / 9][i % 9] == 0) else {
        return true;
    };
    let (row, col) = (cell / 9, cell % 9);
    for digit in 1..=9 {
        if allowed(board, row, col, digit) {
            board[row][col] = digit;
            if solve_sudoku(&mut board.clone()) {
                return true;
            }
        }
    }
    board[row][col] = 0;
    false
}

fn allowed(board: &[[u8; 9]; 9], row: usize, col: usize, digit: u8) -> bool {
    (0..9).all(|i| {
        board[row][i] != digit
            && board[i][col] != digit
            && board[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] != digit
    })
}
