/// Any one way to deal all of `items` into `k` groups with equal sums.
///
/// `None` means that there is no way. README.md has the rules and examples.
pub fn equal_groups(items: &[u32], k: usize) -> Option<Vec<Vec<u32>>> {
    todo!("deal {items:?} into {k} groups")
}
