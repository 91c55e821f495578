// passes
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    let mut todo = vec![(candidates, target, Vec::new())];
    while let Some((coins, left, taken)) = todo.pop() {
        if left == 0 {
            found.push(taken);
            continue;
        }
        let Some((&coin, rest)) = coins.split_last() else { continue };
        for times in 0..=left / coin {
            let mut more = taken.clone();
            more.extend(std::iter::repeat_n(coin, times as usize));
            todo.push((rest, left - times * coin, more));
        }
    }
    found
}
