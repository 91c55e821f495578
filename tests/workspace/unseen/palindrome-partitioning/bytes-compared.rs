// fails: rust-pitfall
pub fn partition(text: &str) -> Vec<Vec<String>> {
    if text.is_empty() {
        return vec![vec![]];
    }
    let mut out = vec![];
    for (i, c) in text.char_indices() {
        let (p, rest) = text.split_at(i + c.len_utf8());
        if p.bytes().eq(p.bytes().rev()) {
            for mut w in partition(rest) {
                w.insert(0, p.into());
                out.push(w);
            }
        }
    }
    out
}
