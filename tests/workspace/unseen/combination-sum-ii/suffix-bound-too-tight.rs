// fails: wrong-check
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32, bag: Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if t == 0 {
            return out.push(bag);
        }
        if c.iter().sum::<u32>() <= t {
            return;
        }
        for i in 0..c.len() {
            if c[i] <= t && (i == 0 || c[i] != c[i - 1]) {
                go(&c[i + 1..], t - c[i], [bag.as_slice(), &[c[i]]].concat(), out);
            }
        }
    }
    let mut c = candidates.to_vec();
    c.sort();
    let mut out = vec![];
    go(&c, target, vec![], &mut out);
    out
}
