fn go(rest: &[i32], path: Vec<i32>, all: &mut Vec<Vec<i32>>) {
    if !all.contains(&path) {
        all.push(path.clone());
    }
    for (at, &item) in rest.iter().enumerate() {
        let mut longer = path.clone();
        longer.push(item);
        go(&rest[at + 1..], longer, all);
    }
}

pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut all = Vec::new();
    go(items, Vec::new(), &mut all);
    all
}
