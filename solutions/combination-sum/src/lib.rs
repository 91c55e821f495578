//! Take candidates in input order, each as often as it fits into what is left of the target.

pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    extend(candidates, target, &mut Vec::new(), &mut found);
    found
}

fn extend(candidates: &[u32], left: u32, path: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if left == 0 {
        found.push(path.clone());
        return;
    }
    for (i, &candidate) in candidates.iter().enumerate() {
        if candidate > left {
            continue;
        }
        // Choose.
        path.push(candidate);
        // Explore, with this candidate still on offer and the earlier ones gone.
        extend(&candidates[i..], left - candidate, path, found);
        // Un-choose.
        path.pop();
    }
}
