// fails: output-format
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(v: &[i32], row: &mut Vec<i32>, out: &mut Vec<Vec<i32>>) {
        if row.len() == v.len() {
            out.push(v.to_vec());
        }
        for x in v {
            if !row.contains(x) {
                row.push(*x);
                go(v, row, out);
                row.pop();
            }
        }
    }
    let mut out = vec![];
    go(items, &mut vec![], &mut out);
    out
}
