// fails: wrong-exit
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(pool: Vec<i32>, row: Vec<i32>, out: &mut Vec<Vec<i32>>) -> bool {
        if pool.is_empty() {
            out.push(row);
            return true;
        }
        pool.iter().any(|&x| {
            go(
                pool.iter().copied().filter(|&y| y != x).collect(),
                [row.as_slice(), &[x]].concat(),
                out,
            )
        })
    }
    let mut out = vec![];
    go(items.to_vec(), vec![], &mut out);
    out
}
