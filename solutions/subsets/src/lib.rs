//! Grow a path by later items only. Every state of the path is a subset.

pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut found = Vec::new();
    extend(items, 0, &mut Vec::new(), &mut found);
    found
}

fn extend(items: &[i32], start: usize, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    found.push(path.clone());
    for i in start..items.len() {
        // Choose.
        path.push(items[i]);
        // Explore.
        extend(items, i + 1, path, found);
        // Un-choose.
        path.pop();
    }
}
