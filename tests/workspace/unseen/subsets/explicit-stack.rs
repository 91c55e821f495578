// fails: wrong-choices
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut out = Vec::new();
    let mut todo: Vec<(usize, Vec<i32>)> = vec![(0, Vec::new())];
    while let Some((start, chosen)) = todo.pop() {
        for i in start..items.len() {
            let mut longer = chosen.clone();
            longer.push(items[i]);
            todo.push((start + 1, longer));
        }
        out.push(chosen);
    }
    out
}
