// fails: rust-pitfall
pub fn partition(text: &str) -> Vec<Vec<String>> {
    let c: Vec<char> = text.chars().collect();
    if c.is_empty() {
        return vec![vec![]];
    }
    let mut out = vec![];
    for n in 1..=c.len() {
        if (0..n).all(|i| c[i] as u8 == c[n - 1 - i] as u8) {
            for mut w in partition(&String::from_iter(&c[n..])) {
                w.insert(0, String::from_iter(&c[..n]));
                out.push(w);
            }
        }
    }
    out
}
