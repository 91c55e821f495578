// fails: wrong-check
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(pool: &mut [i32], row: &mut Vec<i32>, out: &mut Vec<Vec<i32>>) {
        if row.len() == pool.len() {
            out.push(row.clone());
        }
        for i in 0..pool.len() {
            let x = pool[i];
            if x != i32::MIN {
                pool[i] = i32::MIN;
                row.push(x);
                go(pool, row, out);
                row.pop();
                pool[i] = x;
            }
        }
    }
    let mut out = vec![];
    go(&mut items.to_vec(), &mut vec![], &mut out);
    out
}
