//! No sets: sorting brings equal keys together. Two queens are compared by their distances.

pub fn attacks(first: (usize, usize), second: (usize, usize)) -> bool {
    let (rows, cols) = (first.0.abs_diff(second.0), first.1.abs_diff(second.1));
    rows == 0 || cols == 0 || rows == cols
}

pub fn is_safe(queens: &[(usize, usize)]) -> bool {
    let all_differ = |key: fn(usize, usize) -> usize| {
        let mut keys: Vec<usize> = queens.iter().map(|&(row, col)| key(row, col)).collect();
        keys.sort_unstable();
        keys.windows(2).all(|pair| pair[0] != pair[1])
    };
    // A difference that wraps around is still the same along one diagonal, and along no other.
    all_differ(|row, _| row)
        && all_differ(|_, col| col)
        && all_differ(|row, col| row.wrapping_sub(col))
        && all_differ(|row, col| row + col)
}
