// fails: no-progress
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let n = items.len();
    if n == 0 {
        return vec![Vec::new()];
    }
    let last = items[n - 1];
    let mut result = Vec::new();
    for shorter in permutations(&items[..n]) {
        for gap in 0..=shorter.len() {
            let mut p = shorter.clone();
            p.insert(gap, last);
            result.push(p);
        }
    }
    result
}
