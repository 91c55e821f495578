// fails: wrong-check
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    (0..1usize << items.len())
        .map(|m| {
            items.iter().enumerate().filter(|(b, _)| m & (1 << b) == 1).map(|(_, &x)| x).collect()
        })
        .collect()
}
