// fails: wrong-check
pub fn partition(text: &str) -> Vec<Vec<String>> {
    let c: Vec<char> = text.chars().collect();
    if c.is_empty() {
        return vec![vec![]];
    }
    let mut out = vec![];
    for n in 0..c.len() {
        let p = String::from_iter(&c[n..]);
        let low = p.to_lowercase();
        if low.chars().eq(low.chars().rev()) {
            for mut w in partition(&String::from_iter(&c[..n])) {
                w.push(p.clone());
                out.push(w);
            }
        }
    }
    out
}
