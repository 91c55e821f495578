// fails: rust-pitfall
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn helper(rest: &[u32], remain: u32, picked: Vec<u32>, ans: &mut Vec<Vec<u32>>) {
        // println!("{rest:?} {remain} {picked:?}");
        if remain == 0 {
            ans.push(picked);
            return;
        }
        if rest.is_empty() {
            return;
        }
        let after = remain - rest[0];
        if after >= 0 {
            let mut more = picked.clone();
            more.push(rest[0]);
            helper(rest, after, more, ans);
        }
        helper(&rest[1..], remain, picked, ans);
    }
    let mut ans = Vec::new();
    helper(candidates, target, Vec::new(), &mut ans);
    ans
}
