// fails: missing-undo
pub fn partition(text: &str) -> Vec<Vec<String>> {
    fn go(c: &[char], w: &mut Vec<String>, out: &mut Vec<Vec<String>>) {
        for n in 1..=c.len() {
            if c[..n].iter().eq(c[..n].iter().rev()) {
                w.push(c[..n].iter().collect());
                if n == c.len() {
                    out.push(w.clone());
                    return;
                }
                go(&c[n..], w, out);
                w.pop();
            }
        }
    }
    let mut out = vec![];
    go(&text.chars().collect::<Vec<_>>(), &mut vec![], &mut out);
    out
}
