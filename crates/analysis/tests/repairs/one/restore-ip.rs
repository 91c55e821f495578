pub fn addresses(digits: &str) -> Vec<String> {
    let mut found = Vec::new();
    split(digits, &mut Vec::new(), &mut found);
    found
}

fn is_octet(s: &str) -> bool {
    (s == "0" || !s.starts_with('0')) && s.parse::<u8>().is_ok()
}

fn split<'a>(rest: &'a str, parts: &mut Vec<&'a str>, found: &mut Vec<String>) {
    if parts.len() == 4 {
        found.push(parts.join("."));
    }
    if parts.len() == 4 || rest.is_empty() {
        return;
    }
    for len in 1..=rest.len().min(3) {
        if is_octet(&rest[..len]) {
            parts.push(&rest[..len]);
            split(&rest[len..], parts, found);
            parts.pop();
        }
    }
}
