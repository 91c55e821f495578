use std::collections::HashMap;

/// Any one way to give each letter its own digit so that `addends` add up to `total` in `base`.
///
/// `None` means that there is no way. README.md has the rules and examples.
pub fn solve(addends: &[&str], total: &str, base: u32) -> Option<HashMap<char, u32>> {
    todo!("make {addends:?} add up to {total} in base {base}")
}
