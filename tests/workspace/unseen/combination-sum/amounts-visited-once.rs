// fails: duplicates,wrong-check
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut seen = std::collections::HashSet::new();
    let mut todo = vec![(0, target, vec![])];
    let mut out = vec![];
    while let Some((from, t, bag)) = todo.pop() {
        if t == 0 {
            out.push(bag);
            continue;
        }
        if !seen.insert(t) {
            continue;
        }
        for (i, &x) in candidates.iter().enumerate().skip(from) {
            if x <= t {
                todo.push((i, t - x, [bag.as_slice(), &[x]].concat()));
            }
        }
    }
    out
}
