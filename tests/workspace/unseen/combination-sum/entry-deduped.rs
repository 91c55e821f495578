// fails: output-format,duplicates
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32, bag: &mut Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if t == 0 {
            let mut w = bag.clone();
            w.dedup();
            out.push(w);
        }
        for i in 0..c.len() {
            if c[i] <= t {
                bag.push(c[i]);
                go(&c[i..], t - c[i], bag, out);
                bag.pop();
            }
        }
    }
    let mut out = vec![];
    go(candidates, target, &mut vec![], &mut out);
    out
}
