// fails: no-pruning,duplicates
pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut bags: Vec<Vec<u32>> = vec![vec![]];
    let mut c = candidates.to_vec();
    c.sort();
    for x in c {
        for i in 0..bags.len() {
            if bags[i].iter().sum::<u32>() + x <= target {
                bags.push([bags[i].as_slice(), &[x]].concat());
            }
        }
    }
    bags.retain(|b| b.iter().sum::<u32>() == target);
    bags.sort();
    bags.dedup();
    bags
}
