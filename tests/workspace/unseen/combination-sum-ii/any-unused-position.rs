// fails: wrong-choices,duplicates
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], used: &mut [bool], t: u32, bag: &mut Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if t == 0 {
            out.push(bag.clone());
        }
        for i in 0..c.len() {
            if used[i] || c[i] > t || (i > 0 && c[i] == c[i - 1] && !used[i - 1]) {
                continue;
            }
            used[i] = true;
            bag.push(c[i]);
            go(c, used, t - c[i], bag, out);
            bag.pop();
            used[i] = false;
        }
    }
    let mut c = candidates.to_vec();
    c.sort();
    let mut out = vec![];
    go(&c, &mut vec![false; c.len()], target, &mut vec![], &mut out);
    out
}
