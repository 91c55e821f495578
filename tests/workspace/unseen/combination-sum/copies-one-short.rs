// fails: wrong-choices
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32) -> Vec<Vec<u32>> {
        if t == 0 {
            return vec![vec![]];
        }
        if c.is_empty() {
            return vec![];
        }
        let mut out = vec![];
        for k in 0..t.div_ceil(c[0]) {
            for mut w in go(&c[1..], t - k * c[0]) {
                w.extend(vec![c[0]; k as usize]);
                out.push(w);
            }
        }
        out
    }
    go(candidates, target)
}
