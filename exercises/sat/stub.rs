/// Values for the variables under which every clause has a true literal, or `None`.
///
/// The literal `3` says that variable 3 is true, and `-3` that it is false. Entry 0 of the answer is
/// variable 1. README.md has the rules and examples.
pub fn satisfy(variables: usize, clauses: &[Vec<i32>]) -> Option<Vec<bool>> {
    todo!("find {variables} values that satisfy {clauses:?}")
}
