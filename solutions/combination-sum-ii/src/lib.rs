//! Sort, so that equal candidates stand together, and try each value once at each level.

pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut rising = candidates.to_vec();
    rising.sort_unstable();
    let mut found = Vec::new();
    extend(&rising, 0, target, &mut Vec::new(), &mut found);
    found
}

fn extend(rising: &[u32], start: usize, left: u32, path: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if left == 0 {
        found.push(path.clone());
        return;
    }
    for i in start..rising.len() {
        if rising[i] > left {
            break;
        }
        // The branch of the equal candidate before this one found all that this one would.
        if i > start && rising[i] == rising[i - 1] {
            continue;
        }
        // Choose.
        path.push(rising[i]);
        // Explore.
        extend(rising, i + 1, left - rising[i], path, found);
        // Un-choose.
        path.pop();
    }
}
