// fails: duplicates
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32, bag: Vec<u32>, out: &mut std::collections::BTreeSet<Vec<u32>>) {
        if t == 0 {
            out.insert(bag);
            return;
        }
        let mut tried = vec![];
        for (i, &x) in c.iter().enumerate() {
            if x <= t && !tried.contains(&x) {
                tried.push(x);
                go(&c[i + 1..], t - x, [bag.as_slice(), &[x]].concat(), out);
            }
        }
    }
    let mut out = Default::default();
    go(candidates, target, vec![], &mut out);
    out.into_iter().collect()
}
