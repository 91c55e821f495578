// fails: bad-undo
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: i32, bag: &mut Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if t == 0 {
            out.push(bag.clone());
            bag.pop();
        }
        if t <= 0 {
            return;
        }
        for i in 0..c.len() {
            bag.push(c[i]);
            go(&c[i..], t - c[i] as i32, bag, out);
            bag.pop();
        }
    }
    let mut out = vec![];
    go(candidates, target as i32, &mut vec![], &mut out);
    out
}
