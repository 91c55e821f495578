// fails: wrong-base-case
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32, bag: &mut Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if t == 0 {
            out.push(bag.clone());
        }
        if c.is_empty() {
            return;
        }
        if c[0] <= t {
            bag.push(c[0]);
            go(c, t - c[0], bag, out);
            bag.pop();
        }
        go(&c[1..], t, bag, out);
    }
    let mut out = vec![];
    go(candidates, target, &mut vec![], &mut out);
    out
}
