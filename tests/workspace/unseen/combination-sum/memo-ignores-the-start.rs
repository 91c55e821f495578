// fails: wrong-check,duplicates,wrong-choices
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    use std::collections::HashMap;
    fn go(c: &[u32], t: u32, memo: &mut HashMap<u32, Vec<Vec<u32>>>) -> Vec<Vec<u32>> {
        if t == 0 {
            return vec![vec![]];
        }
        if let Some(known) = memo.get(&t) {
            return known.clone();
        }
        let mut out = vec![];
        for (i, &x) in c.iter().enumerate() {
            if x <= t {
                for w in go(&c[i..], t - x, memo) {
                    out.push([w, vec![x]].concat());
                }
            }
        }
        memo.insert(t, out.clone());
        out
    }
    go(candidates, target, &mut HashMap::new())
}
