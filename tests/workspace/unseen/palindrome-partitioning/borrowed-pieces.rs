// fails: rust-pitfall
fn mirrored(s: &str) -> bool {
    let b = s.as_bytes();
    (0..b.len() / 2).all(|i| b[i] == b[b.len() - 1 - i])
}

fn cut<'a>(rest: &'a str, parts: &mut Vec<&'a str>, out: &mut Vec<Vec<String>>) {
    if rest.is_empty() {
        out.push(parts.iter().map(|p| p.to_string()).collect());
        return;
    }
    for end in 1..=rest.len() {
        if rest.is_char_boundary(end) && mirrored(&rest[..end]) {
            parts.push(&rest[..end]);
            cut(&rest[end..], parts, out);
            parts.pop();
        }
    }
}

pub fn partition(text: &str) -> Vec<Vec<String>> {
    let mut out = vec![];
    cut(text, &mut vec![], &mut out);
    out
}
