// fails: bad-undo
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(pool: &mut Vec<i32>, row: &mut Vec<i32>, out: &mut Vec<Vec<i32>>) {
        if pool.is_empty() {
            out.push(row.clone());
        }
        for i in 0..pool.len() {
            let x = pool.remove(i);
            row.push(x);
            go(pool, row, out);
            row.pop();
            pool.push(x);
        }
    }
    let mut out = vec![];
    go(&mut items.to_vec(), &mut vec![], &mut out);
    out
}
