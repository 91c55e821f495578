// fails: wrong-exit
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut out: Vec<Vec<i32>> = vec![vec![]];
    for &x in items {
        for i in 0..out.len() {
            if out.len() == 1000 {
                return out;
            }
            out.push([out[i].as_slice(), &[x]].concat());
        }
    }
    out
}
