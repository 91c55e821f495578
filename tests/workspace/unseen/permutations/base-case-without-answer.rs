// fails: wrong-base-case
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    if items.is_empty() {
        return vec![];
    }
    let mut out = vec![];
    for i in 0..items.len() {
        let mut rest = items.to_vec();
        let x = rest.remove(i);
        for mut r in permutations(&rest) {
            r.push(x);
            out.push(r);
        }
    }
    out
}
