/// Every way to put `+`, `-` and `*` between the `digits` so that the value is `target`.
///
/// The expressions may come in any order. README.md has the rules and examples.
pub fn expressions(digits: &str, target: i64) -> Vec<String> {
    todo!("make {target} from {digits:?} in every way")
}
