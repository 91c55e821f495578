// fails: wrong-check,wrong-choices
fn dfs(c: &[u32], start: usize, sum: u32, target: u32, path: &mut Vec<u32>, res: &mut Vec<Vec<u32>>) {
    if sum == target {
        res.push(path.clone());
        return;
    }
    for i in start..c.len() {
        if sum + c[i] > target {
            break;
        }
        path.push(c[i]);
        dfs(c, i, sum + c[i], target, path, res);
        path.pop();
    }
}

pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut res = vec![];
    dfs(candidates, 0, 0, target, &mut vec![], &mut res);
    res
}
