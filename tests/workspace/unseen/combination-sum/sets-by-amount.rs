// passes
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut ways = vec![std::collections::BTreeSet::<Vec<u32>>::new(); target as usize + 1];
    ways[0].insert(vec![]);
    for amount in 1..=target {
        for &c in candidates.iter().filter(|&&c| c <= amount) {
            for mut w in ways[(amount - c) as usize].clone() {
                if w.last().is_none_or(|&l| l >= c) {
                    w.push(c);
                    ways[amount as usize].insert(w);
                }
            }
        }
    }
    ways.pop().unwrap().into_iter().collect()
}
