// passes
pub fn addresses(digits: &str) -> Vec<String> {
    let mut partial = vec![(String::new(), digits)];
    for _ in 0..4 {
        let mut next = vec![];
        for (head, rest) in partial {
            for n in 1..=3.min(rest.len()) {
                let p = &rest[..n];
                if (n == 1 || !p.starts_with('0')) && p.parse::<u8>().is_ok() {
                    next.push((format!("{head}{p}."), &rest[n..]));
                }
            }
        }
        partial = next;
    }
    partial.into_iter().filter(|p| p.1.is_empty()).map(|p| p.0.trim_end_matches('.').into()).collect()
}
