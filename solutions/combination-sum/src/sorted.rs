//! Sort first: once a candidate is too large, so are all the rest.

pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut rising = candidates.to_vec();
    rising.sort_unstable();
    let mut found = Vec::new();
    extend(&rising, target, &mut Vec::new(), &mut found);
    found
}

fn extend(rising: &[u32], left: u32, path: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if left == 0 {
        found.push(path.clone());
        return;
    }
    for (i, &candidate) in rising.iter().enumerate() {
        if candidate > left {
            break;
        }
        // Choose.
        path.push(candidate);
        // Explore.
        extend(&rising[i..], left - candidate, path, found);
        // Un-choose.
        path.pop();
    }
}
