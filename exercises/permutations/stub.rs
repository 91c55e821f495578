/// Every order of `items`. The items all differ.
///
/// The permutations may come in any order. README.md has examples.
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    todo!("list every order of {items:?}")
}
