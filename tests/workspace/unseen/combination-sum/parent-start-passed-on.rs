// fails: wrong-choices,duplicates
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], s: usize, t: u32, bag: Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if t == 0 {
            return out.push(bag);
        }
        for i in s..c.len() {
            if let Some(r) = t.checked_sub(c[i]) {
                go(c, s, r, [bag.as_slice(), &[c[i]]].concat(), out);
            }
        }
    }
    let mut c = candidates.to_vec();
    c.sort_by(|a, b| b.cmp(a));
    let mut out = vec![];
    go(&c, 0, target, vec![], &mut out);
    out
}
