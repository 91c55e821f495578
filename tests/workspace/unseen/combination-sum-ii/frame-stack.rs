// fails: wrong-base-case
struct Frame {
    at: usize,
    sum: u32,
    taken: Vec<u32>,
}

pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut v = candidates.to_vec();
    v.sort();
    let mut answers = vec![];
    let mut frames = vec![Frame { at: 0, sum: 0, taken: vec![] }];
    while let Some(Frame { at, sum, mut taken }) = frames.pop() {
        if at == v.len() || sum > target {
            continue;
        }
        if sum == target {
            answers.push(taken);
            continue;
        }
        let past = v.partition_point(|&x| x <= v[at]);
        frames.push(Frame { at: past, sum, taken: taken.clone() });
        taken.push(v[at]);
        frames.push(Frame { at: at + 1, sum: sum + v[at], taken });
    }
    answers
}
