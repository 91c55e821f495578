// fails: wrong-choices
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    if items.len() < 2 {
        return vec![items.to_vec()];
    }
    let mut out = vec![];
    for row in permutations(&items[1..]) {
        for at in 0..row.len() {
            let mut r = row.clone();
            r.insert(at, items[0]);
            out.push(r);
        }
    }
    out
}
