// fails: wrong-choices
fn ways(cands: &[u32], from: usize, need: u32) -> Vec<Vec<u32>> {
    if need == 0 {
        return vec![vec![]];
    }
    cands
        .iter()
        .skip(from)
        .enumerate()
        .filter(|(_, c)| **c <= need)
        .flat_map(|(i, &c)| {
            ways(cands, i, need - c).into_iter().map(move |mut w| {
                w.push(c);
                w
            })
        })
        .collect()
}

pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    ways(candidates, 0, target)
}
