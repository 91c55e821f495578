// passes
use std::collections::HashMap;

pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut pocket: HashMap<u32, u32> = HashMap::new();
    for &coin in candidates {
        *pocket.entry(coin).or_default() += 1;
    }
    let mut partial = vec![(target, Vec::new())];
    for (coin, copies) in pocket {
        partial = partial
            .into_iter()
            .flat_map(|(left, taken)| {
                (0..=copies.min(left / coin)).map(move |times| {
                    (left - times * coin, [vec![coin; times as usize], taken.clone()].concat())
                })
            })
            .collect();
    }
    partial.into_iter().filter_map(|(left, taken)| (left == 0).then_some(taken)).collect()
}
