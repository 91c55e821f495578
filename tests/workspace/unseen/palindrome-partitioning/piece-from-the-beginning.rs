// fails: wrong-choices,output-format
pub fn partition(text: &str) -> Vec<Vec<String>> {
    fn go(c: &[char], at: usize, w: Vec<String>, out: &mut Vec<Vec<String>>) {
        if at == c.len() {
            return out.push(w);
        }
        for end in at + 1..=c.len() {
            if c[at..end].iter().eq(c[at..end].iter().rev()) {
                go(c, end, [w.clone(), vec![c[..end].iter().collect()]].concat(), out);
            }
        }
    }
    let mut out = vec![];
    go(&text.chars().collect::<Vec<_>>(), 0, vec![], &mut out);
    out
}
