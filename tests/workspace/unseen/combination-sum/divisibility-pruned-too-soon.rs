// fails: wrong-check
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32, bag: Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if t == 0 {
            return out.push(bag);
        }
        if c.is_empty() || t % c[0] != 0 && c.len() < 3 {
            return;
        }
        if c[0] <= t {
            go(c, t - c[0], [bag.as_slice(), &c[..1]].concat(), out);
        }
        go(&c[1..], t, bag, out);
    }
    let mut out = vec![];
    go(candidates, target, vec![], &mut out);
    out
}
