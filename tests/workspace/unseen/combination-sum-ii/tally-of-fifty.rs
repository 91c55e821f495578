// fails: rust-pitfall
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(have: &[u32], v: u32, t: u32) -> Vec<Vec<u32>> {
        if t == 0 {
            return vec![vec![]];
        }
        if v > t {
            return vec![];
        }
        (0..=have[v as usize].min(t / v))
            .flat_map(|k| {
                go(have, v + 1, t - k * v)
                    .into_iter()
                    .map(move |w| [w, vec![v; k as usize]].concat())
            })
            .collect()
    }
    let mut have = [0; 50];
    for &c in candidates {
        have[c as usize] += 1;
    }
    go(&have, 1, target)
}
