// fails: wrong-check
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let usable: Vec<u32> = candidates.iter().copied().filter(|&c| c < target).collect();
    let mut queue = std::collections::VecDeque::from([(0, 0, vec![])]);
    let mut out = vec![];
    while let Some((from, sum, bag)) = queue.pop_front() {
        if sum == target {
            out.push(bag);
        } else if sum < target {
            for i in from..usable.len() {
                queue.push_back((i, sum + usable[i], [bag.as_slice(), &[usable[i]]].concat()));
            }
        }
    }
    out
}
