// fails: rust-pitfall
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(v: &[i32], bag: Vec<i32>, mut out: Vec<Vec<i32>>) {
        out.push(bag.clone());
        for i in 0..v.len() {
            go(&v[i + 1..], [bag.as_slice(), &[v[i]]].concat(), out.clone());
        }
    }
    let out = vec![];
    go(items, vec![], out.clone());
    out
}
