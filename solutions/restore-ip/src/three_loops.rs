//! The depth is fixed, so a loop for each dot can stand in for the recursion.

pub fn addresses(digits: &str) -> Vec<String> {
    let places_after = |dot: usize| dot + 1..digits.len().min(dot + 4);
    let mut found = Vec::new();
    for first in places_after(0) {
        for second in places_after(first) {
            for third in places_after(second) {
                let pieces = [0..first, first..second, second..third, third..digits.len()];
                let numbers = pieces.map(|piece| &digits[piece]);
                if numbers.into_iter().all(is_number) {
                    found.push(numbers.join("."));
                }
            }
        }
    }
    found
}

/// A number has no leading zero if it is written back as it was read.
fn is_number(piece: &str) -> bool {
    piece.parse::<u8>().is_ok_and(|value| value.to_string() == piece)
}
