//! Cut off one number at a time, and stop at the fourth.

pub fn addresses(digits: &str) -> Vec<String> {
    let mut found = Vec::new();
    cut(digits, &mut Vec::new(), &mut found);
    found
}

fn cut<'a>(rest: &'a str, numbers: &mut Vec<&'a str>, found: &mut Vec<String>) {
    if numbers.len() == 4 {
        if rest.is_empty() {
            found.push(numbers.join("."));
        }
        return;
    }
    for length in 1..=rest.len().min(3) {
        let (piece, after) = rest.split_at(length);
        if !is_number(piece) {
            continue;
        }
        // Choose.
        numbers.push(piece);
        // Explore.
        cut(after, numbers, found);
        // Un-choose.
        numbers.pop();
    }
}

fn is_number(piece: &str) -> bool {
    let has_leading_zero = piece.len() > 1 && piece.starts_with('0');
    !has_leading_zero && piece.parse().is_ok_and(|value: u32| value <= 255)
}
