//! Grow a path by larger numbers only, and only while enough of them are left.

pub fn combinations(n: u32, k: u32) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    extend(1, n, k, &mut Vec::new(), &mut found);
    found
}

fn extend(first: u32, n: u32, needed: u32, path: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if needed == 0 {
        found.push(path.clone());
        return;
    }
    // Any larger number would leave too few after it.
    let last = n - needed + 1;
    for number in first..=last {
        // Choose.
        path.push(number);
        // Explore.
        extend(number + 1, n, needed - 1, path, found);
        // Un-choose.
        path.pop();
    }
}
