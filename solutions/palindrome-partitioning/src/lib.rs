//! Cut a palindrome off the front in every possible way, and partition what follows.

pub fn partition(text: &str) -> Vec<Vec<String>> {
    let chars: Vec<char> = text.chars().collect();
    let mut found = Vec::new();
    cut(&chars, &mut Vec::new(), &mut found);
    found
}

fn cut(rest: &[char], path: &mut Vec<String>, found: &mut Vec<Vec<String>>) {
    if rest.is_empty() {
        found.push(path.clone());
        return;
    }
    for length in 1..=rest.len() {
        let (piece, after) = rest.split_at(length);
        if !is_palindrome(piece) {
            continue;
        }
        // Choose.
        path.push(piece.iter().collect());
        // Explore.
        cut(after, path, found);
        // Un-choose.
        path.pop();
    }
}

fn is_palindrome(piece: &[char]) -> bool {
    piece.iter().eq(piece.iter().rev())
}
