// fails: missing-undo
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    use std::collections::HashSet;
    fn go(v: &[i32], taken: &mut HashSet<i32>, row: Vec<i32>, out: &mut Vec<Vec<i32>>) {
        if row.len() == v.len() {
            out.push(row);
            return;
        }
        for &x in v {
            if taken.insert(x) {
                go(v, taken, [row.as_slice(), &[x]].concat(), out);
            }
        }
    }
    let mut out = vec![];
    go(items, &mut HashSet::new(), vec![], &mut out);
    out
}
