//! Only the board is kept. A square is safe if no queen stands above it, up-left or up-right.

pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    let mut boards = Vec::new();
    place(&mut vec![vec![false; n]; n], 0, &mut boards);
    boards
}

fn place(board: &mut [Vec<bool>], row: usize, boards: &mut Vec<Vec<String>>) {
    if row == board.len() {
        boards.push(draw(board));
        return;
    }
    for col in 0..board.len() {
        if is_safe(board, row, col) {
            // Choose.
            board[row][col] = true;
            // Explore.
            place(board, row + 1, boards);
            // Un-choose.
            board[row][col] = false;
        }
    }
}

fn is_safe(board: &[Vec<bool>], row: usize, col: usize) -> bool {
    (1..=row).all(|distance| {
        let line = &board[row - distance];
        let above = line[col];
        let up_left = distance <= col && line[col - distance];
        let up_right = col + distance < line.len() && line[col + distance];
        !(above || up_left || up_right)
    })
}

fn draw(board: &[Vec<bool>]) -> Vec<String> {
    let square = |&queen: &bool| if queen { 'Q' } else { '.' };
    board.iter().map(|row| row.iter().map(square).collect()).collect()
}
