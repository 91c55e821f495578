// fails: wrong-exit
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn go(c: &[u32], t: u32, bag: &[u32], out: &mut Vec<Vec<u32>>) {
        for (i, &x) in c.iter().enumerate() {
            let with = [bag, &[x]].concat();
            if x == t {
                out.push(with);
                return;
            }
            if x < t {
                go(&c[i..], t - x, &with, out);
            }
        }
    }
    let mut out = vec![];
    go(candidates, target, &[], &mut out);
    out
}
