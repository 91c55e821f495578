// fails: no-progress
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], i: usize, t: u32, bag: &mut Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if t == 0 {
            out.push(bag.clone());
            return;
        }
        if i == c.len() {
            return;
        }
        go(c, i, t, bag, out);
        if c[i] <= t {
            bag.push(c[i]);
            go(c, i, t - c[i], bag, out);
            bag.pop();
        }
    }
    let mut out = vec![];
    go(candidates, 0, target, &mut vec![], &mut out);
    out
}
