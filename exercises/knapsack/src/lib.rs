/// The indices of a most valuable choice of `items` that weighs no more than `capacity`.
///
/// An item is (weight, value). README.md has the rules and examples.
pub fn best_load(items: &[(u64, u64)], capacity: u64) -> Vec<usize> {
    todo!("choose from {items:?}, up to a weight of {capacity}")
}
