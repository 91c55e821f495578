// fails: wrong-check
pub fn expressions(digits: &str, target: i64) -> Vec<String> {
    let mut found = Vec::new();
    for (number, rest) in numbers(digits) {
        extend(rest, target, number, number, number.to_string(), &mut found);
    }
    found
}

fn numbers(digits: &str) -> impl Iterator<Item = (i64, &str)> {
    let longest = if digits.starts_with('0') {
        1
    } else {
        digits.len()
    };
    (1..=longest).map(|len| (digits[..len].parse().unwrap(), &digits[len..]))
}

fn extend(rest: &str, target: i64, value: i64, term: i64, text: String, found: &mut Vec<String>) {
    if rest.is_empty() {
        if value == target {
            found.push(text);
        }
        return;
    }
    let reach = term.abs().max(1) * rest.parse::<i64>().unwrap().max(2);
    if (target - value).abs() > reach {
        return;
    }
    for (number, tail) in numbers(rest) {
        for (sign, value, term) in [
            ('+', value + number, number),
            ('-', value - number, -number),
            ('*', value - term + term * number, term * number),
        ] {
            extend(
                tail,
                target,
                value,
                term,
                format!("{text}{sign}{number}"),
                found,
            );
        }
    }
}
