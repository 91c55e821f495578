// fails: wrong-check,rust-pitfall
pub fn attacks(a: (usize, usize), b: (usize, usize)) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}

pub fn is_safe(queens: &[(usize, usize)]) -> bool {
    let mut taken = std::collections::HashSet::new();
    queens.iter().all(|&(r, c)| {
        [r, c, r + c, r + 1_000_000 - c]
            .into_iter()
            .enumerate()
            .all(|(k, l)| taken.insert(k << 20 | l))
    })
}
