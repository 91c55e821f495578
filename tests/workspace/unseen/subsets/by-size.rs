// fails: wrong-exit
fn choose(items: &[i32], k: usize, from: usize, cur: &mut Vec<i32>, res: &mut Vec<Vec<i32>>) {
    for i in from..items.len() {
        cur.push(items[i]);
        if cur.len() == k {
            res.push(cur.to_vec());
            cur.pop();
            return;
        }
        choose(items, k, i + 1, cur, res);
        cur.pop();
    }
}

pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut res = vec![vec![]];
    for k in 1..=items.len() {
        choose(items, k, 0, &mut Vec::new(), &mut res);
    }
    res
}
