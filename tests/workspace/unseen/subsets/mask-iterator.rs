// fails: rust-pitfall
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let has = |mask: u8, bit: usize| (mask >> bit) & 1 == 1;
    (0..1usize << items.len())
        .map(|mask| {
            items.iter().enumerate().filter(|&(i, _)| has(mask as u8, i)).map(|(_, &x)| x).collect()
        })
        .collect()
}
