/// Every way to cut `text` into pieces that are palindromes, `char` by `char`.
///
/// The partitions may come in any order, and the pieces in the text's. README.md has examples.
pub fn partition(text: &str) -> Vec<Vec<String>> {
    todo!("list every way to cut {text:?} into palindromes")
}
