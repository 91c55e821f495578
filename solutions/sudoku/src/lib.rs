//! Fill the first empty cell with each digit that fits, and solve what is left.

pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    let Some((row, col)) = first_empty_cell(board) else {
        return true;
    };
    for digit in 1..=9 {
        if !fits(board, row, col, digit) {
            continue;
        }
        // Choose.
        board[row][col] = digit;
        // Explore. A success ends the search, and its digits stay on the board.
        if solve_sudoku(board) {
            return true;
        }
        // Un-choose.
        board[row][col] = 0;
    }
    // This cell must hold some digit, so an earlier choice was wrong.
    false
}

fn first_empty_cell(board: &[[u8; 9]; 9]) -> Option<(usize, usize)> {
    (0..81).map(|i| (i / 9, i % 9)).find(|&(row, col)| board[row][col] == 0)
}

fn fits(board: &[[u8; 9]; 9], row: usize, col: usize, digit: u8) -> bool {
    let (top, left) = (row / 3 * 3, col / 3 * 3);
    let in_row = board[row].contains(&digit);
    let in_column = board.iter().any(|line| line[col] == digit);
    let in_box = board[top..top + 3].iter().any(|line| line[left..left + 3].contains(&digit));
    !(in_row || in_column || in_box)
}
