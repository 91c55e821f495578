/// The number of ways to complete `board` (0 is an empty cell), or `limit` if there are more.
///
/// The givens may clash, and then there are none. README.md has the rules and examples.
pub fn count_solutions(board: &[[u8; 9]; 9], limit: usize) -> usize {
    todo!("count up to {limit} completions of the board whose top row is {:?}", board[0])
}
