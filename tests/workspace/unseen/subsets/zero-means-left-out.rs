// fails: wrong-check,output-format
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut rows: Vec<Vec<i32>> = vec![vec![]];
    for &x in items {
        rows = rows
            .iter()
            .flat_map(|r| [[r.as_slice(), &[0]].concat(), [r.as_slice(), &[x]].concat()])
            .collect();
    }
    for r in &mut rows {
        r.retain(|&x| x != 0);
    }
    rows
}
