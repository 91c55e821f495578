pub fn first_board(n: usize) -> Option<Vec<usize>> {
    fill(n, Vec::new())
}

fn fill(n: usize, board: Vec<usize>) -> Option<Vec<usize>> {
    let row = board.len();
    if row == n {
        return Some(board);
    }
    'columns: for col in 0..n {
        for (r, &c) in board.iter().enumerate() {
            if c == col || r + c == row + col || r + col == row + c {
                continue 'columns;
            }
        }
        let mut next = board.clone();
        next.push(col);
        let done = fill(n, next)?;
        return Some(done);
    }
    None
}
