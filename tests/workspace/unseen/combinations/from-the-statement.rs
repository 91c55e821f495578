// passes
pub fn combinations(n: u32, k: u32) -> Vec<Vec<u32>> {
    if k == 0 {
        return vec![vec![]];
    }
    // Gosper's hack: the next larger number with as many bits set.
    std::iter::successors(Some((1u64 << k) - 1), |&set| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | ((set ^ carried) >> (2 + set.trailing_zeros())))
    })
    .take_while(|set| set >> n == 0)
    .map(|set| (1..=n).rev().filter(|number| set >> (number - 1) & 1 == 1).collect())
    .collect()
}
