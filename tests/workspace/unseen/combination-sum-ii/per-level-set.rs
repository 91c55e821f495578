// fails: duplicates
use std::collections::HashSet;

pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    if target == 0 {
        return vec![vec![]];
    }
    let mut tried = HashSet::new();
    let mut result = Vec::new();
    for (i, &c) in candidates.iter().enumerate() {
        if c <= target && tried.insert(c) {
            for mut tail in combination_sum_ii(&candidates[i + 1..], target - c) {
                tail.insert(0, c);
                result.push(tail);
            }
        }
    }
    result
}
