/// Any one way to place `n` queens on an `n` by `n` board so that no two attack each other.
/// `n` may be 10,000.
///
/// Entry `row` of the list is the column of that row's queen. `None` means that there is no way.
/// README.md has the rules and examples.
pub fn place_queens(n: usize) -> Option<Vec<usize>> {
    todo!("place {n} queens")
}
