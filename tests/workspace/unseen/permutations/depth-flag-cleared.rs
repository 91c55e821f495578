// fails: bad-undo
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(v: &[i32], used: &mut [bool], row: &mut Vec<i32>, out: &mut Vec<Vec<i32>>) {
        if row.len() == v.len() {
            return out.push(row.clone());
        }
        for i in 0..v.len() {
            if !used[i] {
                used[i] = true;
                row.push(v[i]);
                go(v, used, row, out);
                row.pop();
                used[row.len()] = false;
            }
        }
    }
    let mut out = vec![];
    go(items, &mut vec![false; items.len()], &mut vec![], &mut out);
    out
}
