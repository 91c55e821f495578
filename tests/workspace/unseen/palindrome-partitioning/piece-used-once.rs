// fails: duplicates,wrong-check
pub fn partition(text: &str) -> Vec<Vec<String>> {
    fn go(c: &[char], w: Vec<String>, out: &mut Vec<Vec<String>>) {
        if c.is_empty() {
            return out.push(w);
        }
        for n in 1..=c.len() {
            let p = String::from_iter(&c[..n]);
            if !w.contains(&p) && p.chars().eq(p.chars().rev()) {
                go(&c[n..], [w.clone(), vec![p]].concat(), out);
            }
        }
    }
    let mut out = vec![];
    go(&text.chars().collect::<Vec<_>>(), vec![], &mut out);
    out
}
