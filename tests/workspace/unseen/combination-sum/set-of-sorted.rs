// fails: no-pruning
use std::collections::BTreeSet;

pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut unique = BTreeSet::new();
    let mut stack = vec![(target, Vec::<u32>::new())];
    while let Some((left, mut coins)) = stack.pop() {
        if left == 0 {
            coins.sort();
            unique.insert(coins);
            continue;
        }
        for &c in candidates.iter().filter(|&&c| c <= left) {
            let mut more = coins.clone();
            more.push(c);
            stack.push((left - c, more));
        }
    }
    unique.into_iter().collect()
}
