// fails: wrong-base-case,duplicates
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(v: &[i32], bag: Vec<i32>, out: &mut Vec<Vec<i32>>) {
        for i in 0..v.len() {
            go(&v[i + 1..], [bag.as_slice(), &[v[i]]].concat(), out);
        }
        out.push(bag);
    }
    let mut out = vec![vec![]];
    go(items, vec![], &mut out);
    out
}
