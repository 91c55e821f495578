/// Every IPv4 address that is `digits` with three dots put in.
///
/// The addresses may come in any order. README.md has the rules and examples.
pub fn addresses(digits: &str) -> Vec<String> {
    todo!("put three dots into {digits:?} in every way")
}
