//! No recursion: count from 0 to 2ⁿ - 1, and let bit `i` say whether item `i` is in.

pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let subset = |mask: u32| {
        let kept = (0..items.len()).filter(|i| mask & (1 << i) != 0);
        kept.map(|i| items[i]).collect()
    };
    (0..1 << items.len()).map(subset).collect()
}
