/// Every subset of `items`, from the empty one to the whole. The items all differ.
///
/// The subsets, and the items inside each, may come in any order. README.md has examples.
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    todo!("list every subset of {items:?}")
}
