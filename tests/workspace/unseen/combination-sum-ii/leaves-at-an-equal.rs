// fails: wrong-exit,duplicates
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32, bag: Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if t == 0 {
            return out.push(bag);
        }
        let mut prev = 0;
        for (i, &x) in c.iter().enumerate() {
            if x > t || x == prev {
                break;
            }
            prev = x;
            go(&c[i + 1..], t - x, [bag.as_slice(), &[x]].concat(), out);
        }
    }
    let mut c = candidates.to_vec();
    c.sort();
    let mut out = vec![];
    go(&c, target, vec![], &mut out);
    out
}
