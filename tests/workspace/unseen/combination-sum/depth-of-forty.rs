// fails: wrong-base-case
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32, depth: usize) -> Vec<Vec<u32>> {
        if t == 0 {
            return vec![vec![]];
        }
        if depth == 40 {
            return vec![];
        }
        let mut out = vec![];
        for (i, &x) in c.iter().enumerate().filter(|(_, x)| **x <= t) {
            for mut w in go(&c[i..], t - x, depth + 1) {
                w.push(x);
                out.push(w);
            }
        }
        out
    }
    go(candidates, target, 0)
}
