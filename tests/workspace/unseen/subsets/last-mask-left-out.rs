// fails: wrong-choices,wrong-base-case
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let full = (1u32 << items.len()) - 1;
    (0..full)
        .map(|m| (0..items.len()).filter(|b| m >> b & 1 != 0).map(|b| items[b]).collect())
        .collect()
}
