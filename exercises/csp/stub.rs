/// Two variables, and the pairs of values that they may have, in that order.
pub type Constraint = (usize, usize, Vec<(i32, i32)>);

/// A value for each variable, from its domain, so that every constraint is met; or `None`.
///
/// README.md has the rules and examples.
pub fn solve(domains: &[Vec<i32>], constraints: &[Constraint]) -> Option<Vec<i32>> {
    todo!("choose from {domains:?} to meet {constraints:?}")
}
