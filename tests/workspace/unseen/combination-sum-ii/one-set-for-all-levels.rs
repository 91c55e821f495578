// fails: duplicates
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    use std::collections::HashSet;
    fn go(
        c: &[u32],
        t: u32,
        bag: &mut Vec<u32>,
        tried: &mut HashSet<(usize, u32)>,
        out: &mut Vec<Vec<u32>>,
    ) {
        if t == 0 {
            out.push(bag.clone());
        }
        for (i, &x) in c.iter().enumerate() {
            if x <= t && tried.insert((bag.len(), x)) {
                bag.push(x);
                go(&c[i + 1..], t - x, bag, tried, out);
                bag.pop();
            }
        }
    }
    let mut c = candidates.to_vec();
    c.sort();
    let mut out = vec![];
    go(&c, target, &mut vec![], &mut HashSet::new(), &mut out);
    out
}
