/// Any one way to place `n` queens on an `n` by `n` board so that no two attack each other.
///
/// Entry `row` of the list is the column of that row's queen. `None` means that there is no way.
/// README.md has the rules and examples.
pub fn first_board(n: usize) -> Option<Vec<usize>> {
    todo!("find one board for n = {n}")
}
