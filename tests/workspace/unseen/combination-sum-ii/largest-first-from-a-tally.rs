// passes
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(have: &mut [u8; 51], top: u32, t: u32, bag: &mut Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if t == 0 {
            out.push(bag.clone());
        }
        for v in (1..=top.min(t)).rev() {
            if have[v as usize] > 0 {
                have[v as usize] -= 1;
                bag.push(v);
                go(have, v, t - v, bag, out);
                bag.pop();
                have[v as usize] += 1;
            }
        }
    }
    let mut have = [0; 51];
    for &c in candidates {
        have[c as usize] += 1;
    }
    let mut out = vec![];
    go(&mut have, 50, target, &mut vec![], &mut out);
    out
}
