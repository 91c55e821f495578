/// Every different order of `items`, some of which may be equal.
///
/// The permutations may come in any order. README.md has examples.
pub fn distinct_permutations(items: &[i32]) -> Vec<Vec<i32>> {
    todo!("list every different order of {items:?}")
}
