//! No recursion: extend all the words so far by each letter of the next digit.

const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

pub fn phone_letters(digits: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    for digit in digits.bytes() {
        let letters = KEYS[usize::from(digit - b'2')];
        let longer = |word: String| letters.chars().map(move |letter| format!("{word}{letter}"));
        words = words.into_iter().flat_map(longer).collect();
    }
    words
}
