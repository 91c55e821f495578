// passes
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let Some((&c, rest)) = candidates.split_last() else {
        return if target == 0 { vec![vec![]] } else { vec![] };
    };
    (0..=target / c)
        .flat_map(|k| {
            combination_sum(rest, target - k * c).into_iter().map(move |mut w| {
                w.extend(vec![c; k as usize]);
                w
            })
        })
        .collect()
}
