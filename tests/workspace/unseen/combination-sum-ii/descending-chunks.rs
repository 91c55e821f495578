// passes
fn solve(sorted: &[u32], left: u32) -> Vec<Vec<u32>> {
    if left == 0 {
        return vec![Vec::new()];
    }
    let mut out = Vec::new();
    let mut offset = 0;
    for run in sorted.chunk_by(|a, b| a == b) {
        if let Some(rest) = left.checked_sub(run[0]) {
            out.extend(solve(&sorted[offset + 1..], rest).into_iter().map(|c| [c, vec![run[0]]].concat()));
        }
        offset += run.len();
    }
    out
}

pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut v = candidates.to_vec();
    v.sort_by(|a, b| b.cmp(a));
    solve(&v, target)
}
