// fails: wrong-base-case,wrong-check
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32, bag: &mut Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if bag.iter().sum::<u32>() >= t {
            return out.push(bag.clone());
        }
        for i in 0..c.len() {
            if i == 0 || c[i] != c[i - 1] {
                bag.push(c[i]);
                go(&c[i + 1..], t, bag, out);
                bag.pop();
            }
        }
    }
    let mut c = candidates.to_vec();
    c.sort();
    let mut out = vec![];
    go(&c, target, &mut vec![], &mut out);
    out
}
