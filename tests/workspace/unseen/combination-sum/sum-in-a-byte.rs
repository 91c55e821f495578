// fails: rust-pitfall
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], sum: u8, t: u8, bag: Vec<u32>, out: &mut Vec<Vec<u32>>) {
        if sum == t {
            out.push(bag);
        } else if sum < t {
            for i in 0..c.len() {
                go(&c[i..], sum + c[i] as u8, t, [bag.as_slice(), &[c[i]]].concat(), out);
            }
        }
    }
    let mut out = vec![];
    go(candidates, 0, target as u8, vec![], &mut out);
    out
}
