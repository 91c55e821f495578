// fails: no-progress
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let Some(&last) = items.last() else {
        return vec![vec![]];
    };
    let mut out = subsets(&items[..items.len()]);
    for mut s in out.clone() {
        s.push(last);
        out.push(s);
    }
    out
}
