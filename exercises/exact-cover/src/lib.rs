/// The number of ways to choose options so that each of `0..items` is in exactly one of them.
///
/// README.md has the rules and examples.
pub fn count_covers(items: usize, options: &[Vec<usize>]) -> u64 {
    todo!("count the covers of {items} items by {options:?}")
}
