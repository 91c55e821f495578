//! Fill each gap in one of four ways, and read the finished text for its value.

pub fn expressions(digits: &str, target: i64) -> Vec<String> {
    let mut found = Vec::new();
    let (first, rest) = digits.split_at(1);
    fill(rest, &mut first.to_owned(), target, &mut found);
    found
}

fn fill(rest: &str, text: &mut String, target: i64, found: &mut Vec<String>) {
    let Some((digit, after)) = rest.split_at_checked(1) else {
        if value_of(text) == target {
            found.push(text.clone());
        }
        return;
    };
    let mark = text.len();
    let ends_with_the_number_zero = text.rsplit(['+', '-', '*']).next() == Some("0");
    for gap in ["+", "-", "*", ""] {
        if gap.is_empty() && ends_with_the_number_zero {
            continue;
        }
        text.push_str(gap);
        text.push_str(digit);
        fill(after, text, target, found);
        text.truncate(mark);
    }
}

fn value_of(text: &str) -> i64 {
    let (mut sum, mut factor, mut number) = (0, 1, 0);
    for symbol in text.bytes() {
        (sum, factor, number) = match symbol {
            b'+' => (sum + factor * number, 1, 0),
            b'-' => (sum + factor * number, -1, 0),
            b'*' => (sum, factor * number, 0),
            digit => (sum, factor, 10 * number + i64::from(digit - b'0')),
        };
    }
    sum + factor * number
}
