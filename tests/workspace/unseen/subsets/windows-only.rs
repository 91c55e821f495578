// fails: wrong-choices
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut out = vec![vec![]];
    for size in 1..=items.len() {
        out.extend(items.windows(size).map(<[i32]>::to_vec));
    }
    out
}
