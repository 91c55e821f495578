/// Every balanced string of `pairs` opening and `pairs` closing parentheses.
///
/// The strings may come in any order. README.md has the rules and examples.
pub fn parentheses(pairs: usize) -> Vec<String> {
    todo!("balance {pairs} pairs in every way")
}
