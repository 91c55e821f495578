// passes
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let total: usize = (1..=items.len()).product();
    (0..total)
        .rev()
        .map(|mut code| {
            let mut pool = items.to_vec();
            let mut row = vec![];
            while !pool.is_empty() {
                let n = pool.len();
                row.push(pool.swap_remove(code % n));
                code /= n;
            }
            row
        })
        .collect()
}
