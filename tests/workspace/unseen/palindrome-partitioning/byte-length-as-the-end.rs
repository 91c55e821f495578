// fails: rust-pitfall
pub fn partition(text: &str) -> Vec<Vec<String>> {
    fn go(text: &str, at: usize, w: Vec<String>, out: &mut Vec<Vec<String>>) {
        if at == text.len() {
            return out.push(w);
        }
        let mut p = String::new();
        for (i, c) in text.chars().enumerate().skip(at) {
            p.push(c);
            if p.chars().eq(p.chars().rev()) {
                go(text, i + 1, [w.clone(), vec![p.clone()]].concat(), out);
            }
        }
    }
    let mut out = vec![];
    go(text, 0, vec![], &mut out);
    out
}
