// fails: wrong-check,wrong-choices
pub fn attacks(a: (usize, usize), b: (usize, usize)) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}

pub fn is_safe(queens: &[(usize, usize)]) -> bool {
    let mut queens = queens.to_vec();
    queens.sort();
    (0..queens.len()).all(|i| queens[i + 1..].iter().take(100).all(|&q| !attacks(queens[i], q)))
}
