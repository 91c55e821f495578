// fails: output-format,wrong-base-case
pub fn partition(text: &str) -> Vec<Vec<String>> {
    if text.is_empty() {
        return vec![vec![String::new()]];
    }
    let mut out = vec![];
    let mut p = String::new();
    for c in text.chars() {
        p.push(c);
        if p.chars().eq(p.chars().rev()) {
            for w in partition(&text[p.len()..]) {
                out.push([vec![p.clone()], w].concat());
            }
        }
    }
    out
}
