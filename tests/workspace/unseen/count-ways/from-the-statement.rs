// passes
use std::collections::HashMap;

pub fn count_ways(candidates: &[u32], target: u32) -> u64 {
    let mut owed = HashMap::from([(target, 1u64)]);
    for &coin in candidates {
        let mut next = HashMap::new();
        for (left, ways) in owed {
            for paid in (0..=left).step_by(coin as usize) {
                *next.entry(left - paid).or_default() += ways;
            }
        }
        owed = next;
    }
    owed.get(&0).copied().unwrap_or(0)
}
