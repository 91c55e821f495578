/// Every way to cut `text` into entries of `words`, each as a sentence with single spaces.
///
/// A word may be used any number of times. README.md has the rules and examples.
pub fn sentences(text: &str, words: &[&str]) -> Vec<String> {
    todo!("cut {text:?} into {words:?}")
}
