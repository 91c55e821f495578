//! The rule of Pascal's triangle: a combination either holds `n` or does not.

pub fn combinations(n: u32, k: u32) -> Vec<Vec<u32>> {
    if k == 0 || k == n {
        return vec![(1..=k).collect()];
    }
    let mut found = combinations(n - 1, k - 1);
    for combination in &mut found {
        combination.push(n);
    }
    found.extend(combinations(n - 1, k));
    found
}
