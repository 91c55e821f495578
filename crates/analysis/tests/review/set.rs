use std::collections::BTreeSet;

fn go(rest: &[i32], path: &mut Vec<i32>, all: &mut BTreeSet<Vec<i32>>) {
    all.insert(path.clone());
    for (at, &item) in rest.iter().enumerate() {
        path.push(item);
        go(&rest[at + 1..], path, all);
        path.pop();
        go(&rest[at + 1..], path, all);
    }
}

pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut all = BTreeSet::new();
    go(items, &mut Vec::new(), &mut all);
    all.into_iter().collect()
}
