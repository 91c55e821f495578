// fails: wrong-exit
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32, bag: Vec<u32>, out: &mut Vec<Vec<u32>>) -> bool {
        if t == 0 {
            out.push(bag);
            return true;
        }
        let Some(&x) = c.first() else { return false };
        (x <= t && go(&c[1..], t - x, [bag.as_slice(), &[x]].concat(), out))
            || go(&c[c.partition_point(|&y| y == x)..], t, bag, out)
    }
    let mut c = candidates.to_vec();
    c.sort();
    let mut out = vec![];
    go(&c, target, vec![], &mut out);
    out
}
