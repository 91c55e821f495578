/// How many ways there are to place `n` queens on an `n` by `n` board so that no two attack each
/// other, and none stands on a `blocked` square, given as (row, col).
///
/// README.md has the rules and examples.
pub fn count_placements(n: usize, blocked: &[(usize, usize)]) -> u64 {
    todo!("count the boards for n = {n} that avoid {blocked:?}")
}
