// fails: wrong-choices
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(runs: &[&[u32]], t: u32) -> Vec<Vec<u32>> {
        if t == 0 {
            return vec![vec![]];
        }
        let Some(run) = runs.first() else { return vec![] };
        let mut out = vec![];
        for k in 1..=run.len() {
            if let Some(r) = t.checked_sub(run[..k].iter().sum()) {
                out.extend(go(&runs[1..], r).into_iter().map(|w| [&w, &run[..k]].concat()));
            }
        }
        out
    }
    let mut c = candidates.to_vec();
    c.sort();
    go(&c.chunk_by(|a, b| a == b).collect::<Vec<_>>(), target)
}
