// fails: wrong-check
pub fn partition(text: &str) -> Vec<Vec<String>> {
    fn pal(p: &[char]) -> bool {
        match p {
            [_] => true,
            [a, mid @ .., b] => a == b && pal(mid),
            [] => false,
        }
    }
    fn go(c: &[char], w: Vec<String>, out: &mut Vec<Vec<String>>) {
        if c.is_empty() {
            return out.push(w);
        }
        for n in 1..=c.len() {
            if pal(&c[..n]) {
                go(&c[n..], [w.clone(), vec![c[..n].iter().collect()]].concat(), out);
            }
        }
    }
    let mut out = vec![];
    go(&text.chars().collect::<Vec<_>>(), vec![], &mut out);
    out
}
