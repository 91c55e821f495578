pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn dfs(
        nums: &[u32],
        i: usize,
        total: u32,
        target: u32,
        cur: &mut Vec<u32>,
        res: &mut Vec<Vec<u32>>,
    ) {
        if total == target {
            res.push(cur.to_vec());
            return;
        }
        if i >= nums.len() || total > target {
            return;
        }
        cur.push(nums[i]);
        dfs(nums, i, total + nums[i], target, cur, res);
        cur.pop();
        dfs(nums, i, total, target, cur, res);
    }

    let mut res = vec![];
    dfs(candidates, 0, 0, target, &mut vec![], &mut res);
    res
}
