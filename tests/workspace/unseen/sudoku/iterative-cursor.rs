// fails: wrong-choices
pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    let empty: Vec<(usize, usize)> = (0..81).map(|i| (i / 9, i % 9)).filter(|&(r, c)| board[r][c] == 0).collect();
    let mut k = 0;
    while k < empty.len() {
        let (r, c) = empty[k];
        let tried = std::mem::replace(&mut board[r][c], 0);
        let taken = |d: u8| (0..9).any(|i| board[r][i] == d || board[i][c] == d || board[r - r % 3 + i / 3][c - c % 3 + i % 3] == d);
        match (tried + 1..9).find(|&d| !taken(d)) {
            Some(d) => {
                board[r][c] = d;
                k += 1;
            }
            None if k == 0 => return false,
            None => k -= 1,
        }
    }
    true
}
