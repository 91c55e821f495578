// fails: bad-undo
fn build(pool: &mut Vec<i32>, line: &mut Vec<i32>, out: &mut Vec<Vec<i32>>) {
    if pool.is_empty() {
        out.push(line.clone());
        return;
    }
    for i in 0..pool.len() {
        let x = pool.remove(i);
        line.push(x);
        build(pool, line, out);
        line.pop();
        pool.push(x);
    }
}

pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut out = Vec::new();
    build(&mut items.to_vec(), &mut Vec::new(), &mut out);
    out
}
