// fails: wrong-choices
pub fn partition(text: &str) -> Vec<Vec<String>> {
    fn go(c: &[char], at: usize, w: Vec<String>, out: &mut Vec<Vec<String>>) {
        if at >= c.len() {
            return out.push(w);
        }
        for end in at + 1..=c.len() {
            let p = &c[at..end];
            if p.iter().eq(p.iter().rev()) {
                go(c, end + 1, [w.clone(), vec![p.iter().collect()]].concat(), out);
            }
        }
    }
    let mut out = vec![];
    go(&text.chars().collect::<Vec<_>>(), 0, vec![], &mut out);
    out
}
