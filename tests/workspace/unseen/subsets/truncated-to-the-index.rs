// fails: bad-undo
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(v: &[i32], from: usize, bag: &mut Vec<i32>, out: &mut Vec<Vec<i32>>) {
        out.push(bag.clone());
        for i in from..v.len() {
            bag.push(v[i]);
            go(v, i + 1, bag, out);
            bag.truncate(i);
        }
    }
    let mut out = vec![];
    go(items, 0, &mut vec![], &mut out);
    out
}
