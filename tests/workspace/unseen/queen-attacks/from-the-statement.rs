// passes
fn lines((row, col): (usize, usize)) -> [(char, usize); 4] {
    [('-', row), ('|', col), ('/', row + col), ('\\', row.wrapping_sub(col))]
}

pub fn attacks(first: (usize, usize), second: (usize, usize)) -> bool {
    !is_safe(&[first, second])
}

pub fn is_safe(queens: &[(usize, usize)]) -> bool {
    let mut all: Vec<_> = queens.iter().copied().flat_map(lines).collect();
    all.sort();
    all.dedup();
    all.len() == 4 * queens.len()
}
