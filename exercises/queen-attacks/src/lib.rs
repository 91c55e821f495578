/// Whether queens on two different squares, each given as (row, col), attack each other.
pub fn attacks(first: (usize, usize), second: (usize, usize)) -> bool {
    todo!("do {first:?} and {second:?} share a row, a column or a diagonal?")
}

/// Whether no two of the queens attack each other. There may be 200,000 of them.
///
/// README.md has the rules and examples.
pub fn is_safe(queens: &[(usize, usize)]) -> bool {
    todo!("check {} queens", queens.len())
}
