// fails: rust-pitfall
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(v: &[i32], seen: [bool; 100], row: Vec<i32>, out: &mut Vec<Vec<i32>>) {
        if row.len() == v.len() {
            out.push(row);
            return;
        }
        for &x in v {
            if !seen[x as usize] {
                let mut seen = seen;
                seen[x as usize] = true;
                go(v, seen, [row.as_slice(), &[x]].concat(), out);
            }
        }
    }
    let mut out = vec![];
    go(items, [false; 100], vec![], &mut out);
    out
}
