// fails: bad-undo
fn ok(b: &[[u8; 9]; 9], row: usize, col: usize, num: u8) -> bool {
    if b[row].contains(&num) || b.iter().any(|line| line[col] == num) {
        return false;
    }
    let (top, left) = (row - row % 3, col - col % 3);
    !b[top..top + 3].iter().any(|line| line[left..left + 3].contains(&num))
}

fn from(b: &mut [[u8; 9]; 9], row: usize, col: usize) -> bool {
    if row == 9 {
        return true;
    }
    let (nr, nc) = if col == 8 { (row + 1, 0) } else { (row, col + 1) };
    let options: Vec<u8> = if b[row][col] != 0 { vec![b[row][col]] } else { (1..=9).filter(|&n| ok(b, row, col, n)).collect() };
    for num in options {
        b[row][col] = num;
        if from(b, nr, nc) {
            return true;
        }
        b[row][col] = 0;
    }
    false
}

pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    from(board, 0, 0)
}
