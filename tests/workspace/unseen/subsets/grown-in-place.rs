// fails: rust-pitfall,output-format,wrong-choices
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut out: Vec<Vec<i32>> = vec![vec![]];
    for &x in items {
        let copies = out.clone();
        for s in &copies {
            s.clone().push(x);
        }
        out.extend(copies);
    }
    out
}
