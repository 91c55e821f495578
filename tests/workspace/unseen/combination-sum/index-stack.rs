// passes
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut out = Vec::new();
    let mut picks: Vec<usize> = Vec::new();
    let (mut next, mut left) = (0, target);
    loop {
        if next < candidates.len() {
            if candidates[next] <= left {
                picks.push(next);
                left -= candidates[next];
                if left == 0 {
                    out.push(picks.iter().map(|&i| candidates[i]).collect());
                }
            } else {
                next += 1;
            }
        } else if let Some(i) = picks.pop() {
            left += candidates[i];
            next = i + 1;
        } else {
            return out;
        }
    }
}
