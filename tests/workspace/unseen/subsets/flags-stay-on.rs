// fails: missing-undo
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(v: &[i32], at: usize, on: &mut [bool], out: &mut Vec<Vec<i32>>) {
        if at == v.len() {
            out.push((0..at).filter(|&i| on[i]).map(|i| v[i]).collect());
            return;
        }
        go(v, at + 1, on, out);
        on[at] = true;
        go(v, at + 1, on, out);
    }
    let mut out = vec![];
    go(items, 0, &mut vec![false; items.len()], &mut out);
    out
}
