//! One level for each digit, and one branch for each of its letters.

const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

pub fn phone_letters(digits: &str) -> Vec<String> {
    let mut found = Vec::new();
    spell(digits.as_bytes(), &mut String::new(), &mut found);
    found
}

fn spell(digits: &[u8], word: &mut String, found: &mut Vec<String>) {
    let Some((digit, rest)) = digits.split_first() else {
        found.push(word.clone());
        return;
    };
    for letter in KEYS[usize::from(digit - b'2')].chars() {
        // Choose.
        word.push(letter);
        // Explore.
        spell(rest, word, found);
        // Un-choose.
        word.pop();
    }
}
