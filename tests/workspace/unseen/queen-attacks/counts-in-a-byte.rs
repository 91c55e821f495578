// fails: rust-pitfall
pub fn attacks(a: (usize, usize), b: (usize, usize)) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}

pub fn is_safe(queens: &[(usize, usize)]) -> bool {
    let mut on_line = std::collections::HashMap::<_, u8>::new();
    for &(r, c) in queens {
        for line in [r, c, r + c, r + 1_000_000 - c].into_iter().enumerate() {
            *on_line.entry(line).or_default() += 1;
        }
    }
    on_line.values().all(|&count| count == 1)
}
