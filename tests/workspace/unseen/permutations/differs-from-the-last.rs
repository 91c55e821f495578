// fails: wrong-check
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut rows: Vec<Vec<i32>> = vec![vec![]];
    for _ in items {
        let mut next = vec![];
        for r in &rows {
            for x in items {
                if r.last() != Some(x) {
                    next.push([r.as_slice(), &[*x]].concat());
                }
            }
        }
        rows = next;
    }
    rows
}
