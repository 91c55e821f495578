// fails: output-format
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], from: usize, t: u32, at: Vec<usize>, out: &mut Vec<Vec<usize>>) {
        if t == 0 {
            return out.push(at);
        }
        for i in from..c.len() {
            if c[i] <= t && (i == from || c[i] != c[i - 1]) {
                go(c, i + 1, t - c[i], [at.as_slice(), &[i]].concat(), out);
            }
        }
    }
    let mut c = candidates.to_vec();
    c.sort();
    let mut out = vec![];
    go(&c, 0, target, vec![], &mut out);
    out.iter().map(|at| at.iter().map(|&i| candidates[i]).collect()).collect()
}
