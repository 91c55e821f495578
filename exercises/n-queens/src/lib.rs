/// Every way to place `n` queens on an `n` by `n` board so that no two attack each other.
///
/// A board is `n` rows of `n` characters: `Q` for a queen and `.` for an empty square.
/// The boards may come in any order. README.md has the rules and examples.
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    todo!("find every board for n = {n}")
}
