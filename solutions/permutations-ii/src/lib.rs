//! The search of `permutations` on sorted items, with equal items used from left to right.

pub fn distinct_permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut sorted = items.to_vec();
    sorted.sort_unstable();
    let mut found = Vec::new();
    extend(&sorted, &mut vec![false; items.len()], &mut Vec::new(), &mut found);
    found
}

fn extend(sorted: &[i32], used: &mut [bool], path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if path.len() == sorted.len() {
        found.push(path.clone());
        return;
    }
    for i in 0..sorted.len() {
        if used[i] {
            continue;
        }
        // An equal item that is free too has just been tried in this place.
        if i > 0 && sorted[i] == sorted[i - 1] && !used[i - 1] {
            continue;
        }
        // Choose.
        used[i] = true;
        path.push(sorted[i]);
        // Explore.
        extend(sorted, used, path, found);
        // Un-choose.
        path.pop();
        used[i] = false;
    }
}
