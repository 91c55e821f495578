// fails: rust-pitfall
pub fn distinct_subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut seen = std::collections::HashSet::from([0_u64]);
    let mut values = items.to_vec();
    values.sort();
    values.dedup();
    let mut out = vec![(0_u64, vec![])];
    for item in items {
        let one = 1 << (6 * values.binary_search(item).unwrap());
        for (key, subset) in out.clone() {
            if seen.insert(key + one) {
                out.push((key + one, [subset, vec![*item]].concat()));
            }
        }
    }
    out.into_iter().map(|(_, subset)| subset).collect()
}
