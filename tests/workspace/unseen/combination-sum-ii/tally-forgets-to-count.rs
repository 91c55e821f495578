// fails: wrong-check,duplicates
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(have: &[bool], top: u32, t: u32) -> Vec<Vec<u32>> {
        if t == 0 {
            return vec![vec![]];
        }
        (1..=top.min(t))
            .filter(|&v| have[v as usize])
            .flat_map(|v| go(have, v - 1, t - v).into_iter().map(move |w| [w, vec![v]].concat()))
            .collect()
    }
    let have: Vec<bool> = (0..=50).map(|v| candidates.contains(&v)).collect();
    go(&have, 50, target)
}
