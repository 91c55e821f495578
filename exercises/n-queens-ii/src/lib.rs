/// The number of ways to place `n` queens on an `n` by `n` board so that no two attack each other.
///
/// README.md has the rules and examples.
pub fn count_n_queens(n: usize) -> u64 {
    todo!("count the boards for n = {n}")
}
