use std::collections::HashSet;

pub fn distinct_subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let items = items.to_vec();
    let mut all = Vec::new();
    grow(&items, &mut Vec::new(), &mut all);
    all
}

fn grow(rest: &[i32], subset: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    all.push(subset.clone());
    let mut tried = HashSet::new();
    for (i, &x) in rest.iter().enumerate() {
        if tried.insert(x) {
            subset.push(x);
            grow(&rest[i + 1..], subset, all);
            subset.pop();
        }
    }
}
