// passes
/// Keeps the squares that nothing attacks, and copies that list for each queen.
fn count(rows_left: usize, free: &[(usize, usize)]) -> u64 {
    let Some(row) = rows_left.checked_sub(1) else { return 1 };
    free.iter()
        .filter(|square| square.0 == row)
        .map(|&(_, col)| {
            let rest: Vec<_> = free
                .iter()
                .copied()
                .filter(|&(r, c)| r < row && c != col && row - r != c.abs_diff(col))
                .collect();
            count(row, &rest)
        })
        .sum()
}

pub fn count_n_queens(n: usize) -> u64 {
    count(n, &(0..n * n).map(|at| (at / n, at % n)).collect::<Vec<_>>())
}
