// fails: wrong-choices,wrong-base-case
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    fn pick(pool: &[i32], k: usize, acc: Vec<i32>, out: &mut Vec<Vec<i32>>) {
        if k == 0 {
            out.push(acc);
            return;
        }
        for (i, &x) in pool.iter().enumerate() {
            let mut next = acc.clone();
            next.push(x);
            pick(&pool[i + 1..], k - 1, next, out);
        }
    }
    let mut out = vec![vec![]];
    for k in 1..items.len() {
        pick(items, k, vec![], &mut out);
    }
    out
}
