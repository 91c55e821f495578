// passes
/// Every IPv4 address that is `digits` with three dots put in.
pub fn addresses(digits: &str) -> Vec<String> {
    let mut found = Vec::new();
    cut(digits, &mut Vec::new(), &mut found);
    found
}

fn cut<'a>(rest: &'a str, parts: &mut Vec<&'a str>, found: &mut Vec<String>) {
    if parts.len() == 4 {
        if rest.is_empty() {
            found.push(parts.join("."));
        }
        return;
    }
    for len in 1..=rest.len().min(3) {
        let (part, tail) = rest.split_at(len);
        if (len > 1 && part.starts_with('0')) || part.parse::<u8>().is_err() {
            break;
        }
        parts.push(part);
        cut(tail, parts, found);
        parts.pop();
    }
}
