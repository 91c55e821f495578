/// Every word that `digits` can spell on a phone keypad, with one letter for each digit.
///
/// The words may come in any order. README.md has the keypad and examples.
pub fn phone_letters(digits: &str) -> Vec<String> {
    todo!("spell {digits:?} in every way")
}
