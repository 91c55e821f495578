// fails: output-format,wrong-base-case
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32, bag: Vec<u32>, out: &mut Vec<Vec<u32>>) {
        for (i, &x) in c.iter().enumerate() {
            if x == t {
                out.push(bag.clone());
            } else if x < t {
                go(&c[i..], t - x, [bag.as_slice(), &[x]].concat(), out);
            }
        }
    }
    let mut out = vec![];
    go(candidates, target, vec![], &mut out);
    out
}
