// fails: missing-undo
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(pool: Vec<i32>, row: &mut Vec<i32>, out: &mut Vec<Vec<i32>>) {
        if pool.is_empty() {
            out.push(row.clone());
        }
        for &x in &pool {
            row.push(x);
            go(pool.iter().copied().filter(|&y| y != x).collect(), row, out);
        }
    }
    let mut out = vec![];
    go(items.to_vec(), &mut vec![], &mut out);
    out
}
