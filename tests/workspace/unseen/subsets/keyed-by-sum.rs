// fails: duplicates
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut sums = std::collections::HashSet::from([0i64]);
    let mut out: Vec<Vec<i32>> = vec![vec![]];
    for &x in items {
        for mut s in out.clone() {
            s.push(x);
            if sums.insert(s.iter().map(|&y| i64::from(y)).sum()) {
                out.push(s);
            }
        }
    }
    out
}
