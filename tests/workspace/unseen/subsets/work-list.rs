// passes
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut done = vec![];
    let mut todo = vec![(0, Vec::new())];
    while let Some((next, kept)) = todo.pop() {
        if next == items.len() {
            done.push(kept);
            continue;
        }
        let mut with = kept.clone();
        with.insert(0, items[next]);
        todo.push((next + 1, kept));
        todo.push((next + 1, with));
    }
    done
}
