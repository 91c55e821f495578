// passes
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(v: &[i32], from: usize, bag: &mut Vec<i32>, out: &mut Vec<Vec<i32>>) {
        out.push(bag.to_vec());
        for j in from..v.len() {
            bag.push(v[j]);
            go(v, j + 1, bag, out);
        }
        bag.pop();
    }
    let mut out = vec![];
    go(items, 0, &mut vec![], &mut out);
    out
}
