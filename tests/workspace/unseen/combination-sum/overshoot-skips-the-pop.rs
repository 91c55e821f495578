// fails: missing-undo
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32, bag: &mut Vec<u32>, out: &mut Vec<Vec<u32>>) {
        for i in 0..c.len() {
            bag.push(c[i]);
            let sum: u32 = bag.iter().sum();
            if sum > t {
                continue;
            }
            if sum == t {
                out.push(bag.clone());
            } else {
                go(&c[i..], t, bag, out);
            }
            bag.pop();
        }
    }
    let mut out = vec![];
    go(candidates, target, &mut vec![], &mut out);
    out
}
