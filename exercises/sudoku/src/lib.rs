/// Fills the empty cells (the zeros) so that every row, column and box holds 1 to 9 once each.
///
/// Returns `true` with the board completed, or `false` with the board unchanged if that cannot be
/// done. README.md has the rules and examples.
pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    todo!("complete the board whose top row is {:?}", board[0])
}
