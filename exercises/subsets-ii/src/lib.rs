/// Every different subset of `items`, some of which may be equal.
///
/// The subsets, and the items inside each, may come in any order. README.md has examples.
pub fn distinct_subsets(items: &[i32]) -> Vec<Vec<i32>> {
    todo!("list every different subset of {items:?}")
}
