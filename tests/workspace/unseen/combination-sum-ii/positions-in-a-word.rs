// fails: rust-pitfall
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], from: usize, t: u32, mask: u64, out: &mut Vec<Vec<u32>>) {
        if t == 0 {
            return out.push((0..from).filter(|i| mask >> i & 1 == 1).map(|i| c[i]).collect());
        }
        for i in from..c.len() {
            if c[i] <= t && (i == from || c[i] != c[i - 1]) {
                go(c, i + 1, t - c[i], mask | 1 << i, out);
            }
        }
    }
    let mut c = candidates.to_vec();
    c.sort();
    let mut out = vec![];
    go(&c, 0, target, 0, &mut out);
    out
}
