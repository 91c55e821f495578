// passes
fn go(pool: &mut Vec<i32>, kept: Vec<i32>, out: &mut Vec<Vec<i32>>) {
    let Some(x) = pool.pop() else {
        out.push(kept);
        return;
    };
    let mut with = kept.clone();
    with.push(x);
    go(pool, with, out);
    go(pool, kept, out);
    pool.push(x);
}

pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut out = vec![];
    go(&mut items.to_vec(), vec![], &mut out);
    out
}
