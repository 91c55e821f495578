//! The search of `subsets` on sorted items, with each value tried once at each level.

pub fn distinct_subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut sorted = items.to_vec();
    sorted.sort_unstable();
    let mut found = Vec::new();
    extend(&sorted, 0, &mut Vec::new(), &mut found);
    found
}

fn extend(sorted: &[i32], start: usize, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    found.push(path.clone());
    for i in start..sorted.len() {
        // The item before it has already led to all that this one would.
        if i > start && sorted[i] == sorted[i - 1] {
            continue;
        }
        // Choose.
        path.push(sorted[i]);
        // Explore.
        extend(sorted, i + 1, path, found);
        // Un-choose.
        path.pop();
    }
}
