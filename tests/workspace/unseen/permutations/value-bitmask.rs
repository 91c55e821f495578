// fails: rust-pitfall
fn walk(items: &[i32], used: u64, prefix: Vec<i32>) -> Vec<Vec<i32>> {
    if prefix.len() == items.len() {
        return vec![prefix];
    }
    items
        .iter()
        .filter(|&&x| used & (1u64 << x) == 0)
        .flat_map(|&x| {
            let mut p = prefix.clone();
            p.push(x);
            walk(items, used | (1u64 << x), p)
        })
        .collect()
}

pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    walk(items, 0, vec![])
}
