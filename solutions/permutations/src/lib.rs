//! Fill the places from left to right, each with any item that is not used yet.

pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut found = Vec::new();
    extend(items, &mut vec![false; items.len()], &mut Vec::new(), &mut found);
    found
}

fn extend(items: &[i32], used: &mut [bool], path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if path.len() == items.len() {
        found.push(path.clone());
        return;
    }
    for i in 0..items.len() {
        if used[i] {
            continue;
        }
        // Choose.
        used[i] = true;
        path.push(items[i]);
        // Explore.
        extend(items, used, path, found);
        // Un-choose.
        path.pop();
        used[i] = false;
    }
}
