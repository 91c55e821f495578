// fails: duplicates,wrong-choices
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32, bag: Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if t == 0 {
            out.push(bag);
            return;
        }
        if c.is_empty() {
            return;
        }
        if c[0] <= t {
            let with = [bag.as_slice(), &c[..1]].concat();
            go(c, t - c[0], with.clone(), out);
            go(&c[1..], t - c[0], with, out);
        }
        go(&c[1..], t, bag, out);
    }
    let mut out = vec![];
    go(candidates, target, vec![], &mut out);
    out
}
