// fails: duplicates
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32) -> Vec<Vec<u32>> {
        if t == 0 {
            return vec![vec![]];
        }
        let mut out = vec![];
        for (i, &x) in c.iter().enumerate() {
            if x <= t && c.get(i + 1) != Some(&x) {
                out.extend(go(&c[i + 1..], t - x).into_iter().map(|w| [w, vec![x]].concat()));
            }
        }
        out
    }
    let mut c = candidates.to_vec();
    c.sort();
    go(&c, target)
}
