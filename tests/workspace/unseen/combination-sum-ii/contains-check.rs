// fails: no-pruning
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    fn bt(nums: &Vec<u32>, idx: usize, remain: i32, temp: &mut Vec<u32>, ret: &mut Vec<Vec<u32>>) {
        if remain < 0 {
            return;
        }
        if remain == 0 {
            if !ret.contains(temp) {
                println!("found {:?}", temp);
                ret.push(temp.clone());
            }
            return;
        }
        let mut i = idx;
        while i < nums.len() {
            temp.push(nums[i]);
            bt(nums, i + 1, remain - nums[i] as i32, temp, ret);
            temp.pop();
            i += 1;
        }
    }
    let mut nums = candidates.to_vec();
    nums.sort();
    let mut ret = Vec::new();
    bt(&nums, 0, target as i32, &mut Vec::new(), &mut ret);
    ret
}
