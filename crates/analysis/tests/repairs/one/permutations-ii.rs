pub fn distinct_permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut nums = items.to_vec();
    nums.sort();
    let mut ans = Vec::new();
    permute(&mut nums, 0, &mut ans);
    ans
}

fn permute(nums: &mut [i32], pos: usize, ans: &mut Vec<Vec<i32>>) {
    if pos == nums.len() {
        ans.push(nums.to_vec());
        return;
    }
    for i in pos..nums.len() {
        if i > pos && nums[i] == nums[i - 1] {
            continue;
        }
        nums.swap(pos, i);
        permute(nums, pos + 1, ans);
        nums.swap(pos, i);
    }
}
