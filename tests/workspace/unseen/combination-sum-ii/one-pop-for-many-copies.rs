// fails: missing-undo,bad-undo
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(runs: &[&[u32]], t: u32, bag: &mut Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if t == 0 {
            return out.push(bag.clone());
        }
        let Some(run) = runs.first() else { return };
        go(&runs[1..], t, bag, out);
        let mut k = 0;
        for &x in *run {
            if (k + 1) * x <= t {
                k += 1;
                bag.push(x);
                go(&runs[1..], t - k * x, bag, out);
            }
        }
        if k > 0 {
            bag.pop();
        }
    }
    let mut c = candidates.to_vec();
    c.sort();
    let runs: Vec<&[u32]> = c.chunk_by(|a, b| a == b).collect();
    let mut out = vec![];
    go(&runs, target, &mut vec![], &mut out);
    out
}
