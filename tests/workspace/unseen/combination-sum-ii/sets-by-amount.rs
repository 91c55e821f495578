// passes
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut sorted = candidates.to_vec();
    sorted.sort();
    let t = target as usize;
    let mut ways = vec![std::collections::HashSet::<Vec<u32>>::new(); t + 1];
    ways[0].insert(vec![]);
    for c in sorted {
        for amount in (c as usize..=t).rev() {
            for mut w in ways[amount - c as usize].clone() {
                w.push(c);
                ways[amount].insert(w);
            }
        }
    }
    ways.pop().unwrap().into_iter().collect()
}
